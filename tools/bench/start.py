"""Start-up, against stock PyScript and a bare page, visit by visit in turn."""

import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from tools.bench.figure import Figure, ratio
from tools.bench.link import Link, linked
from tools.bench.visit import Visitor, visitor
from tools.site.interpreter import PYODIDE, PYSCRIPT

_STOCK = """<!doctype html><title>Stock</title><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script><p>Loading
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document; document.documentElement.dataset.state = "ready"
</script>"""
_BARE = """<!doctype html><html data-state="loading"><title>Bare</title>
<link rel="icon" href="data:,"><link rel="stylesheet" href="bare.css"><p>Bulls and Cows"""

_PAINTED = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
_FOR_THE_BOARD = ("/", "styles.css", "boot.js", ".woff2")
_READY = {"first visit": 0.55, "second visit": None, "later visit": 0.45, "slowed return": None}
_SLOWDOWN = 4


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
                    bare.arrive()
                    seen["bare repainted"] += [bare.wait_for(_PAINTED)] * bool(lap)
            languages = [
                _bytes_until_ready(ours, page.parent.name) for page in site.glob("*/index.html")
            ]
    mid = {key: median(values) for key, values in seen.items()}
    stock = f"stock: {mid['stock bytes'] / 1e6:.2f} MB"
    yield Figure("Bytes on the wire until ready", mid["ours bytes"] / 1e6, "MB", 4.1, stock)
    yield Figure("Bytes to paint the board and echo keys", mid["ours board"] / 1e3, "kB", 45)
    heaviest, board = map(max, zip(*languages, strict=True))
    yield Figure("Bytes until ready, heaviest language", heaviest / 1e6, "MB", 4.1)
    yield Figure("Bytes to paint, heaviest language", board / 1e3, "kB", 45)
    yield ratio("Board painted, to a bare page", mid["ours painted"], mid["bare painted"], 1.5)
    again = mid["ours repainted"], mid["bare repainted"]
    yield ratio("The saved round painted on a return, to a bare page", *again, 1.3)
    slowed = mid["ours slowed paint"]
    yield Figure("The same, with the processor slowed fourfold", slowed, "ms", None)
    yield Figure("Layout shift on a return", max(seen["ours shift"]), "", 0)
    for visit, target in _READY.items():
        ours_ms, stock_ms = mid[f"ours {visit}"], mid[f"stock {visit}"]
        yield ratio(f"Ready on a {visit}, to stock", ours_ms, stock_ms, target)


def _visits(link: Link) -> dict[str, float]:
    with visitor(link.url) as page:
        found = _first_visit(link, page)
        page.wait_until_kept()
        # A round to come back to. The stock page ignores the keys.
        page.type("0123\n4567\n8901\n23")
        found["second visit"] = page.open()
        page.open()
        found["later visit"] = page.open()
        found |= {"repainted": page.wait_for(_PAINTED), "shift": page.ask("probe.shift")}
        page.driver.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
        page.driver.get("about:blank")
        page.driver.get(page.url)
        found["slowed return"] = page.wait_for("probe.ready")
        return found | {"slowed paint": page.wait_for(_PAINTED)}


def _first_visit(link: Link, page: Visitor) -> dict[str, float]:
    link.sent.clear()
    cold = page.open()
    ready_at = (page.ask("performance.timeOrigin") + cold) / 1000
    sent = [(path, size) for when, path, size in link.sent if when <= ready_at]
    return {
        "first visit": cold,
        "painted": page.wait_for(_PAINTED),
        "bytes": sum(size for _, size in sent),
        "board": sum(size for path, size in sent if path.endswith(_FOR_THE_BOARD)),
    }


def _bytes_until_ready(link: Link, language: str) -> tuple[float, float]:
    with visitor(f"{link.url}{language}/") as page:
        found = _first_visit(link, page)
    return found["bytes"], found["board"]


def _write_peers(folder: Path) -> Path:
    shutil.copytree(PYSCRIPT, folder / "pyscript")
    shutil.copytree(PYODIDE, folder / "pyodide")
    for name, text in (("index.html", _STOCK), ("bare.html", _BARE), ("bare.css", "p{margin:2em}")):
        (folder / name).write_text(text, encoding="utf-8")
    return folder
