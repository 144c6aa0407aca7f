"""Recording a round, and the Best that follows from the records."""

from game.app.actions import Moment
from game.app.modes import MODES
from game.app.save import Save, merge_results
from game.app.sheet import Sheet
from game.engine.results import Result, Results
from game.engine.rules import Rules


def record(save: Save, sheet: Sheet, now: Moment) -> Save:
    """A round counts once, however often it ends."""
    outcome = "left" if not sheet.won else "hinted" if sheet.hinted else "won"
    known = save.results.get(sheet.id)
    if known and (known.outcome, known.guesses) == (outcome, sheet.tries):
        return save
    # A second ending is the later one, even if the clock was set back.
    ended = max(known.ended + 1 if known else 0, int(now.seconds))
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
