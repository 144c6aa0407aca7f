"""Start-up, against stock PyScript and a bare page, visit by visit in turn."""

import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from tools.bench.figure import Figure, ratio
from tools.bench.link import Link, linked
from tools.bench.visit import visitor
from tools.site.assemble import PYSCRIPT
from tools.site.python import PYODIDE

_STOCK = """<!doctype html><title>Stock</title><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script><p>Loading
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document; document.documentElement.dataset.state = "ready"
</script>"""
_BARE = """<!doctype html><html data-state="loading"><title>Bare</title>
<link rel="icon" href="data:,"><link rel="stylesheet" href="bare.css"><p>Bulls and Cows"""

_PAINTED = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
_FOR_THE_BOARD = ("/", "styles.css", "boot.js", "font.woff2")
_READY = {"first visit": 0.55, "second visit": 0.3, "later visit": 0.3, "reload": 0.3}


def start_up(site: Path, runs: int) -> Iterator[Figure]:
    seen: defaultdict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, linked(site) as ours:
        peers = _write_peers(Path(folder))
        with linked(peers) as theirs:
            # The first lap only fills the servers' gzip caches.
            for lap in range(runs + 1):
                for name, link in (("ours", ours), ("stock", theirs)):
                    for key, value in _visits(link).items():
                        seen[f"{name} {key}"] += [value] * bool(lap)
                with visitor(theirs.url + "bare.html") as bare:
                    bare.arrive()
                    seen["bare painted"] += [bare.wait_for(_PAINTED)] * bool(lap)
    mid = {key: median(values) for key, values in seen.items()}
    stock = f"stock: {mid['stock bytes'] / 1e6:.2f} MB"
    yield Figure("Bytes on the wire until ready", mid["ours bytes"] / 1e6, "MB", 4.1, stock)
    yield Figure("Bytes to paint the board and echo keys", mid["ours board"] / 1e3, "kB", 40)
    yield ratio("Board painted, to a bare page", mid["ours painted"], mid["bare painted"], 1.5)
    for visit, target in _READY.items():
        ours_ms, stock_ms = mid[f"ours {visit}"], mid[f"stock {visit}"]
        yield ratio(f"Ready on a {visit}, to stock", ours_ms, stock_ms, target)


def _visits(link: Link) -> dict[str, float]:
    link.sent.clear()
    with visitor(link.url) as page:
        cold = page.open()
        ready_at = (page.ask("performance.timeOrigin") + cold) / 1000
        painted = page.wait_for(_PAINTED)
        page.wait_until_kept()
        second = page.open()
        page.open()
        later = page.open()
        page.settle()
        page.driver.get(page.url)
        reload = page.wait_for("probe.ready")
    sent = [(path, size) for when, path, size in link.sent if when <= ready_at]
    return {
        "first visit": cold,
        "second visit": second,
        "later visit": later,
        "reload": reload,
        "painted": painted,
        "bytes": sum(size for _, size in sent),
        "board": sum(size for path, size in sent if path.endswith(_FOR_THE_BOARD)),
    }


def _write_peers(folder: Path) -> Path:
    shutil.copytree(PYSCRIPT, folder / "pyscript")
    shutil.copytree(PYODIDE, folder / "pyodide")
    for name, text in (("index.html", _STOCK), ("bare.html", _BARE), ("bare.css", "p{margin:2em}")):
        (folder / name).write_text(text, encoding="utf-8")
    return folder
