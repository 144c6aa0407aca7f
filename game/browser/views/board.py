"""The bar, the scores, the notice and the foot of the board."""

from datetime import date
from math import ceil

from game.app import wording
from game.app.modes import Mode
from game.app.records import best
from game.app.state import Notice, State
from game.browser import dom
from game.engine.results import Results
from game.engine.rules import Rules


def draw(state: State, seconds_to_midnight: float | None) -> None:
    sheet = state.sheet
    _bar(sheet.mode, sheet.rules, sheet.day, sheet.over)
    _guesses(sheet.tries)
    _best(state.save.results, sheet.rules)
    _notice(state.notice)
    _countdown(None if seconds_to_midnight is None else ceil(seconds_to_midnight / 60))


@dom.on_change
def _bar(mode: Mode, rules: Rules, day: date | None, over: bool) -> None:
    dom.mark(dom.one("#board"), data_mode=mode.name)
    parts = [mode.title, wording.day(day) if day else "", wording.rules(rules)]
    dom.one("#mode").textContent = " · ".join(filter(None, parts))
    dom.show("#new", mode.rolled)
    dom.show("#give-up", not mode.rolled and not over)
    dom.show("#other-days", day and over)
    dom.show("#best-label", mode.player_guesses)


@dom.on_change
def _guesses(count: int) -> None:
    dom.one("#guesses").textContent = str(count)


@dom.on_change
def _best(results: Results, rules: Rules) -> None:
    dom.one("#best").textContent = str(best(results, rules) or wording.NONE)


@dom.on_change
def _notice(notice: Notice | None) -> None:
    dom.show("#notice", notice)
    dom.one("#notice-text").textContent = notice.text if notice else ""
    for action in ("reload", "today"):
        dom.show(f'#notice [data-action="{action}"]', notice and notice.action == action)


@dom.on_change
def _countdown(minutes: int | None) -> None:
    dom.show("#countdown", minutes is not None)
    hours, minutes = divmod(minutes or 0, 60)
    dom.one("#countdown").textContent = wording.NEXT_DAILY.format(hours=hours, minutes=minutes)
