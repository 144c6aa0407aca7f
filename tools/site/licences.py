"""The notices of all that the site redistributes, as one text file."""

import json

from tools.environment import MODULES
from tools.site.artwork import LUCIDE
from tools.site.fonts import FONT
from tools.site.python import micropip_wheel
from tools.site.steps import STATIC, read, unzipped

_NOTICES = STATIC / "licences"


def licences() -> bytes:
    micropip = unzipped(micropip_wheel())
    mozilla = next(text for name, text in micropip.items() if name.endswith("licenses/LICENSE"))
    texts = {
        "Pyodide and micropip": mozilla.decode(),
        "packaging, within micropip": micropip["micropip/_vendored/packaging/LICENSE.BSD"].decode(),
        "Rubik": read(FONT / "LICENSE"),
        "Lucide": read(LUCIDE / "LICENSE"),
        "PyScript's TOML reader": read(
            MODULES / "@pyscript/core/src/3rd-party-licenses/toml.license.txt"
        ),
        **_package_notices("@pyscript/core"),
        **{path.stem: read(path) for path in sorted(_NOTICES.glob("*.txt"))},
    }
    opening = texts.pop("README")
    sections = [
        f"{'=' * 72}\n{name}\n{'=' * 72}\n\n{text.strip()}\n" for name, text in texts.items()
    ]
    return "\n".join([opening, *sections]).encode()


def _package_notices(name: str) -> dict[str, str]:
    """PyScript's bundle holds its dependencies, and theirs."""
    package = json.loads(read(MODULES / name / "package.json"))
    file = min((MODULES / name).glob("LICENSE*"), default=None)
    notices = {name: read(file) if file else _standard_text(package["license"], package["author"])}
    for dependency in package.get("dependencies", {}):
        notices |= _package_notices(dependency)
    return notices


def _standard_text(licence: str, author: str) -> str:
    """For a package that names its licence but ships no copy of it."""
    return f"{licence} License\n\nCopyright (c) {author}\n\n{read(_NOTICES / 'standard' / licence)}"
