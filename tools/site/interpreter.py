"""The interpreter and its loader, less dynamic linking. node/unlink.js makes the cut."""

import tempfile
from pathlib import Path

from tools.environment import MODULES
from tools.site.steps import HERE, Files, cached, node, read, unzipped, zipped

PYODIDE = MODULES / "pyodide"
PYSCRIPT = MODULES / "@pyscript/core/dist"
WASM, LOADER = "pyodide.asm.wasm", "pyodide.asm.mjs"


def unlinked() -> Files:
    def cut() -> bytes:
        callers = " ".join(map(read, [PYODIDE / "pyodide.mjs", *PYSCRIPT.glob("core-*.js")]))
        with tempfile.TemporaryDirectory() as folder:
            node("unlink.js", {"from": str(PYODIDE), "to": folder, "callers": callers})
            return zipped({name: Path(folder, name).read_bytes() for name in (WASM, LOADER)})

    return unzipped(cached("unlinked", [(HERE / "node/unlink.js").read_bytes()], cut))
