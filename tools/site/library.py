"""Edits Python's library, so that start-up doesn't import what playing never runs.

The build ships only the modules that start-up imports, so each edit saves both bytes and time.
A module whose import is put off is there once the coach has been fetched, if micropip needs it.
"""

import re
import sys

from tools.site.steps import Files

# A pattern and what replaces it.
Edit = tuple[str, str]


def _imported_on_use(module: str) -> list[Edit]:
    """Import the module wherever it is used, and no longer at the top of the file."""
    return [
        (rf"^import {module}$", ""),
        (rf"(?<![\w.]){module}\.(?=\w)", f"__import__('{module}')."),
    ]


_NETWORK = "base_events|graph|protocols|streams|subprocess|transports|unix_events"
_THREAD_FUTURES_ON_USE = (r"(?<= )concurrent\.futures", "__import__('concurrent.futures').futures")

_EDITS: dict[str, list[Edit]] = {
    # The page has its own event loop, and neither sockets, processes nor threads.
    "asyncio/__init__.py": [
        (rf"from \.({_NETWORK}) import \*", "pass"),
        (rf"\b({_NETWORK})\.__all__", "()"),
        (r"unix_events\._DefaultEventLoopPolicy", "events._BaseDefaultEventLoopPolicy"),
    ],
    "asyncio/events.py": [
        (r"^import (socket|subprocess)$", ""),
        # These are the defaults of abstract methods.
        (r"=(socket|subprocess)\.[A-Z_]+", "=None"),
    ],
    "asyncio/futures.py": [
        (r"^import (concurrent\.futures|logging)$", ""),
        (r"logging\.DEBUG", "10"),
        _THREAD_FUTURES_ON_USE,
    ],
    "asyncio/tasks.py": [
        (r"^import concurrent\.futures$", ""),
        (r"concurrent\.futures\.(\w+_(COMPLETED|EXCEPTION))", r"'\1'"),
        _THREAD_FUTURES_ON_USE,
    ],
    # Only micropip unpacks an archive, and that is a wheel, which is a zip.
    "pyodide/_package_loader.py": [
        (r"^if IN_PYODIDE:\n    shutil\.register_archive_format.*\n(    .*\n)+", ""),
        (r"extract_path, format\)", "extract_path, 'zip')"),
        *_imported_on_use("shutil"),
        (r"^from (tempfile|zipfile) import \w+$", ""),
        (r"\bNamedTemporaryFile\(", r"__import__('tempfile').\g<0>"),
        (r"\bZipFile\(", r"__import__('zipfile').\g<0>"),
    ],
    "pyodide/common.py": _imported_on_use("shutil"),
    # The game fetches with pyfetch, and never with XMLHttpRequest.
    "pyodide/http/__init__.py": [(r"^from \. import pyxhr$", "")],
    # The game never calls display().
    "pyscript/display.py": [
        (r"^import base64,html,io$", "import io"),
        (r"\b(base64|html)\.(?=b64encode|escape)", r"__import__('\1')."),
    ],
    # Making its colour themes is slow, and only reporting an error needs them.
    "traceback.py": _imported_on_use("_colorize"),
}


def edited(library: Files) -> Files:
    """Stops the build if an edit no longer finds its place, as after an upgrade."""
    changed = {}
    for path, edits in _EDITS.items():
        source = library.get(path, b"").decode()
        for pattern, replacement in edits:
            source, count = re.subn(pattern, replacement, source, flags=re.MULTILINE)
            if not count:
                sys.exit(f"{path} has nothing like {pattern}. Update tools/site/library.py.")
        changed[path] = source.encode()
    return library | changed
