"""Figures derived from the recorded rounds."""

from collections import Counter
from datetime import date, timedelta
from typing import NamedTuple

from game.app.links import read_day
from game.app.modes import DAILY
from game.engine.results import Result, Results

# How many classic codes the coach's record strategy finds with 1, 2, 3… guesses.
OPTIMAL = (1, 7, 64, 721, 2390, 1766, 91)
OPTIMAL_AVERAGE = sum(n * codes for n, codes in enumerate(OPTIMAL, 1)) / sum(OPTIMAL)

# The last bar of the histogram holds this count and all above it.
LAST_BAR = 10
RECENT = 20
# After a flight west the last day played can lie ahead. Any further, and the clock was wrong.
_AHEAD = timedelta(2)


class Statistics(NamedTuple):
    """Average, best and histogram cover unhinted wins only."""

    rounds: int
    wins: int
    hinted: int
    left: int
    average: float | None
    best: int | None
    histogram: tuple[int, ...]
    recent: tuple[Result, ...]


def statistics(results: Results, mode: str, rules: str) -> Statistics:
    played = [result for result in results.values() if result[1:3] == (mode, rules)]
    played.sort(key=lambda result: (result.ended, result.id))
    outcomes = Counter(result.outcome for result in played)
    counts = [result.guesses for result in played if result.outcome == "won"]
    bars = Counter(min(count, LAST_BAR) for count in counts)
    return Statistics(
        rounds=len(played),
        wins=outcomes["won"] + outcomes["hinted"],
        hinted=outcomes["hinted"],
        left=outcomes["left"],
        average=sum(counts) / len(counts) if counts else None,
        best=min(counts, default=None),
        histogram=tuple(bars[count] for count in range(1, LAST_BAR + 1)),
        recent=tuple(played[-RECENT:]),
    )


def streaks(results: Results, today: date) -> tuple[int, int]:
    """The current and the longest run of daily codes found, each begun on its own day."""
    dailies = {
        day: result.outcome != "left"
        for result in results.values()
        if result.mode == DAILY.name and not result.late and (day := read_day(result.id))
    }
    runs: dict[date, int] = {}
    for day in sorted(dailies):
        runs[day] = runs.get(day - timedelta(1), 0) + 1 if dailies[day] else 0
    last = max((day for day in runs if day <= today + _AHEAD), default=date.min)
    return runs[last] if (today - last).days <= 1 else 0, max(runs.values(), default=0)
