"""Start-up, against stock PyScript and a bare page, visit by visit in turn."""

import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from tools.bench.figure import Figure, in_turn, ratio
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
_SLOWDOWN = 4
# What is seen of each side, by side and name.
Seen = defaultdict[tuple[str, str], list[float]]


def first_visits(site: Path, runs: int) -> Iterator[Figure]:
    seen: Seen = defaultdict(list)
    with _servers(site) as links:
        for side in in_turn(["ours", "stock"], runs):
            with visitor(links[side].url) as page:
                if side == "stock":
                    # The bare page shares no file with the stock one, which stays a first visit.
                    page.settle()
                    page.driver.get(links[side].url + "bare.html")
                    seen["bare", "painted"].append(page.wait_for(_PAINTED))
                for name, value in _first_visit(links[side], page).items():
                    seen[side, name].append(value)
        heaviest, board = _heaviest_language(site, links["ours"])
    mid = {key: median(values) for key, values in seen.items()}
    stock = f"stock: {mid['stock', 'bytes'] / 1e6:.2f} MB"
    yield Figure("Bytes on the wire until ready", mid["ours", "bytes"] / 1e6, "MB", 3.4, stock)
    yield Figure("Bytes until ready, heaviest language", heaviest / 1e6, "MB", 3.4)
    yield Figure("Bytes to paint the board and echo keys", mid["ours", "board"] / 1e3, "kB", 45)
    yield Figure("Bytes to paint, heaviest language", board / 1e3, "kB", 45)
    painted = mid["ours", "painted"], mid["bare", "painted"]
    yield ratio("Board painted, to a bare page", *painted, 1.75)
    ready = mid["ours", "ready"], mid["stock", "ready"]
    yield ratio("Ready on a first visit, to stock", *ready, 0.45)


def later_visits(site: Path, runs: int) -> Iterator[Figure]:
    seen = _returns(site, runs, slowdown=1)
    mid = {key: median(values) for key, values in seen.items()}
    painted = mid["ours", "painted"], mid["bare", "painted"]
    yield ratio("The saved round painted on a return, to a bare page", *painted, 4)
    yield Figure("Layout shift on a return", max(seen["ours", "shift"]), "", 0)
    second = mid["ours", "second"], mid["stock", "second"]
    yield ratio("Ready on one second visit, to stock", *second, None)
    ready = mid["ours", "ready"], mid["stock", "ready"]
    yield ratio("Ready on a later visit, to stock", *ready, 0.32)


def slowed_visits(site: Path, runs: int) -> Iterator[Figure]:
    mid = {key: median(values) for key, values in _returns(site, runs, _SLOWDOWN).items()}
    yield Figure("The saved round painted on a slowed return", mid["ours", "painted"], "ms", None)
    ready = mid["ours", "ready"], mid["stock", "ready"]
    yield ratio("Ready on a slowed return, to stock", *ready, 0.32)


def _returns(site: Path, runs: int, slowdown: int) -> Seen:
    """Each side keeps a browser of its own, which rests on a blank page between its visits."""
    seen: Seen = defaultdict(list)
    with _servers(site) as links, ExitStack() as stack:
        pages = {side: stack.enter_context(visitor(link.url)) for side, link in links.items()}
        for side, page in pages.items():
            with links[side].unthrottled():
                page.open()
                page.wait_until_kept()
            # A round to come back to. The stock page ignores the keys.
            page.type("0123\n4567\n8901\n23")
            seen[side, "second"].append(page.open())
            page.open()
            page.leave()
        for side in in_turn(list(pages), runs):
            page = pages[side]
            page.slow_down(slowdown)
            seen[side, "ready"].append(page.open())
            page.slow_down(1)
            seen[side, "painted"].append(page.wait_for(_PAINTED))
            seen[side, "shift"].append(page.ask("probe.shift"))
            page.leave()
            if side == "stock":
                page.driver.get(page.url + "bare.html")
                seen["bare", "painted"].append(page.wait_for(_PAINTED))
                page.leave()
    return seen


def _first_visit(link: Link, page: Visitor) -> dict[str, float]:
    link.sent.clear()
    cold = page.open()
    ready_at = (page.ask("performance.timeOrigin") + cold) / 1000
    sent = [(path, size) for when, path, size in link.sent if when <= ready_at]
    return {
        "ready": cold,
        "painted": page.wait_for(_PAINTED),
        "bytes": sum(size for _, size in sent),
        "board": sum(size for path, size in sent if path.endswith(_FOR_THE_BOARD)),
    }


def _heaviest_language(site: Path, link: Link) -> tuple[float, float]:
    """The most bytes until ready, and the most to paint."""
    board, messages = {}, {}
    with link.unthrottled():
        with visitor(link.url) as page:
            for file in site.glob("assets/*/messages.*.mo.xz"):
                language = file.name.split(".")[1]
                page.driver.execute_cdp_cmd("Network.clearBrowserCache", {})
                link.sent.clear()
                # A lazy embed paints the board, and fetches no Python.
                page.driver.get(f"{link.url}{language}/?embed&lazy")
                page.ask("document.fonts.ready.then(() => true)")
                sent = [(path.partition("?")[0], size) for _, path, size in link.sent]
                board[language] = sum(size for path, size in sent if path.endswith(_FOR_THE_BOARD))
                messages[language] = file.stat().st_size
        heaviest = max(board, key=lambda language: board[language] + messages[language])
        with visitor(f"{link.url}{heaviest}/") as page:
            return _first_visit(link, page)["bytes"], max(board.values())


@contextmanager
def _servers(site: Path) -> Iterator[dict[str, Link]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        linked(site) as ours,
        linked(_write_peers(Path(folder))) as stock,
    ):
        yield {"ours": ours, "stock": stock}


def _write_peers(folder: Path) -> Path:
    shutil.copytree(PYSCRIPT, folder / "pyscript")
    shutil.copytree(PYODIDE, folder / "pyodide")
    for name, text in (("index.html", _STOCK), ("bare.html", _BARE), ("bare.css", "p{margin:2em}")):
        (folder / name).write_text(text, encoding="utf-8")
    return folder
