"""Compiles every module in /job/in.zip, without docstrings or assertions."""

import marshal
import zipfile
from importlib.util import MAGIC_NUMBER

# Flags for "never compare with the source", and an unused source hash.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


async def main() -> None:
    with zipfile.ZipFile("/job/in.zip") as sources, zipfile.ZipFile("/job/out", "w") as compiled:
        for name in sources.namelist():
            code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=2)
            compiled.writestr(zipfile.ZipInfo(f"{name}c"), _HEADER + marshal.dumps(code))
