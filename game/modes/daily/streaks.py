"""Runs of daily codes found."""

from datetime import date, timedelta
from typing import NamedTuple

from game.core.moment import Moment
from game.core.save import Save
from game.engine.results import WINS, Result
from game.play.dated import read_day

_DAY = timedelta(1)
# After a flight west the last day played can lie ahead. Any further, and the clock was wrong.
_AHEAD = timedelta(2)
# Clocks jump forward by more than this many minutes only across the date line.
_DATE_LINE = 12 * 60
_SHORTEST_DAY = 23 * 3600


class Streaks(NamedTuple):
    current: int
    longest: int


def unfinished_days(save: Save) -> list[date]:
    """Days begun on time, which still count once they are found."""
    games = (game for game in save.games.values() if game.mode.name == "daily" and not game.late)
    unfinished = (game for game in games if game.under_way and game.id not in save.results)
    return sorted(date.fromisoformat(game.which) for game in unfinished)


def streaks(save: Save, now: Moment) -> Streaks:
    """A day that can still be found, today included, neither adds to a run nor breaks it."""
    days: dict[date, Result | None] = dict.fromkeys([*unfinished_days(save), now.today])
    for result in save.results.values():
        if result.mode == "daily" and not result.late and (day := read_day(result.id)):
            days[day] = result
    runs: dict[date, int] = {}
    for day, played in sorted(days.items()):
        before = day - _DAY
        when = (played.ended, played.zone) if played else (now.seconds, now.zone)
        if before not in days and _skipped_by_travel(days.get(before - _DAY), *when):
            before -= _DAY
        run = runs.get(before, 0)
        runs[day] = run if played is None else run + 1 if played.outcome in WINS else 0
    last = max(day for day in runs if day <= now.today + _AHEAD)
    return Streaks(runs[last], max(runs.values()))


def _skipped_by_travel(last: Result | None, seconds: float, zone: int | None) -> bool:
    """Whether the date after `last` never came for this player."""
    if last is None:
        return False
    if last.zone is None or zone is None:
        # A result from save format 1 has no zone, but a whole date can't pass in less than a day.
        return 0 <= seconds - last.ended < _SHORTEST_DAY
    return zone - last.zone >= _DATE_LINE
