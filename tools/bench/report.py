"""Runs every measurement and prints the table."""

import os
import platform
from collections.abc import Iterator
from pathlib import Path

from tools.bench.coach import coaching
from tools.bench.figure import Figure
from tools.bench.link import linked
from tools.bench.play import memory, playing
from tools.bench.solver import solving
from tools.bench.start import start_up
from tools.bench.visit import visitor
from tools.browsers import provide


def report(site: Path, runs: int) -> None:
    provide("chromium")
    print(f"{platform.machine()}, {os.cpu_count()} cores, medians of {runs} runs\n")
    print("| Figure | Measured | Target | From |\n|---|---|---|---|")
    for figure in _figures(site, runs):
        print(figure.row(), flush=True)


def _figures(site: Path, runs: int) -> Iterator[Figure]:
    yield from start_up(site, runs)
    with linked(site) as link, visitor(link.url) as page:
        yield from playing(page, runs)
        yield from memory(page)
        yield from solving(page, min(runs, 3))
        yield from coaching(page, min(runs, 3))
