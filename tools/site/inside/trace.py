"""Lists the library's modules that start-up loads, then those that installing the coach adds."""

import importlib
import io
import json
import sys
import traceback
from pathlib import Path

_JOB = Path("/job")
_EMPTY_MO = (0x950412DE).to_bytes(4, "little") + bytes(24)


def _load(names: list[str]) -> None:
    for name in names:
        try:
            importlib.import_module(name)
        except ImportError:
            # A name within a module, or a module that only the page provides.
            continue


def _read_messages() -> None:
    """gettext imports more as it reads a .mo file and its plural rule."""
    import gettext

    gettext.GNUTranslations(io.BytesIO(_EMPTY_MO))
    gettext.c2py("n != 1")(2)


def _loaded() -> list[str]:
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = [str(getattr(spec, "origin", "")) for spec in specs]
    return sorted({origin.partition(".zip/")[2] for origin in origins if ".zip/" in origin})


async def main() -> None:
    imports = json.loads((_JOB / "imports.json").read_text())
    _load(imports["start"])
    if "gettext" in imports["start"]:
        _read_messages()
    # Reporting an error imports modules of its own.
    try:
        raise ValueError
    except ValueError:
        traceback.format_exc()
    start = _loaded()

    _load(imports["coach"])
    sys.path.append(str(_JOB / "micropip.zip"))
    import micropip

    await micropip.install(f"emfs:{next(_JOB.glob('*.whl'))}", deps=False)
    later = sorted(set(_loaded()) - set(start))
    (_JOB / "out").write_text(json.dumps({"start": start, "coach": later}))
