"""Recording a round, and the Best that follows from the records."""

from game.app.actions import Moment
from game.app.modes import MODES
from game.app.save import Save
from game.app.sheet import Sheet
from game.engine.results import Result, Results, merge_results
from game.engine.rules import Rules


def record(save: Save, sheet: Sheet, now: Moment) -> Save:
    """A round counts once: playing a set code again can't better its first result."""
    if sheet.id in save.results and not sheet.mode.rolled:
        return save
    outcome = "left" if not sheet.won else "hinted" if sheet.hinted else "won"
    if sheet.id in save.results and save.results[sheet.id].outcome == outcome:
        return save
    ended = max(0, int(now.seconds))
    result = Result(
        sheet.id, sheet.mode.name, sheet.rules.name, ended, sheet.tries, outcome, sheet.late
    )
    return save._replace(results=merge_results(save.results, {sheet.id: result}))


def best(results: Results, rules: Rules, without: str = "") -> int | None:
    """The fewest guesses in an unhinted win under these rules."""
    name = rules.name
    modes = {mode.name for mode in MODES.values() if mode.sets_best}
    return min(
        [
            guesses
            for round_id, mode, played, _, guesses, outcome, _ in results.values()
            if outcome == "won" and played == name and mode in modes and round_id != without
        ],
        default=None,
    )
