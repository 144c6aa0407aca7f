"""Names a release after its content, and gives it the service worker that caches it."""

import lzma
import re

from tools.command.publishing import WORKER, integrity
from tools.site.steps import Files, bundle, cached, digest

_STAMP = re.compile(rb'data-release="\w*"')


def released(files: Files) -> Files:
    """Stamps each page, and adds the worker. A change in any file changes the stamp."""
    unnamed = _stamped(files, "") | {WORKER: bundle("js/sw.js", "iife", RELEASE=None)}
    parts = (part for path in sorted(unnamed) for part in (path.encode(), unnamed[path]))
    name = digest(*parts)[:12]
    files = _stamped(files, name)
    # Only other sites ask for the link preview.
    kept = sorted(path for path in files if path != WORKER and not path.endswith("/preview.png"))
    release = {
        "name": name,
        "files": {path: integrity(files[path]) for path in kept},
        "unpacked": {path: _unpacked_integrity(files[path]) for path in kept if path[-3:] == ".xz"},
    }
    return files | {WORKER: bundle("js/sw.js", "iife", RELEASE=release)}


def _stamped(files: Files, name: str) -> Files:
    stamp = f'data-release="{name}"'.encode()
    pages = {path: data for path, data in files.items() if path.endswith("index.html")}
    return files | {path: _STAMP.sub(stamp, data, count=1) for path, data in pages.items()}


def _unpacked_integrity(data: bytes) -> str:
    return cached("unpacked", [data], lambda: integrity(lzma.decompress(data)).encode()).decode()
