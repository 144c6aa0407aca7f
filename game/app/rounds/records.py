"""Recording a round, and what follows from the records."""

from game.app.moment import Moment
from game.app.rounds import modes
from game.app.rounds.sheet import PAST, Sheet
from game.app.rounds.tokens import read_token, salt_of
from game.app.saves.save import Save, merge_results
from game.engine.kind import Phase
from game.engine.results import Outcome, Result, Results
from game.engine.rules import Rules

# Ten thousand years on, so that adding a second can never make a result unreadable.
_LATEST = 10**12 - 1


def outcome_of(sheet: Sheet) -> Outcome:
    """How the round counts if it ends as it stands."""
    phase = sheet.round.phase
    if phase is Phase.WON:
        return Outcome.HINTED if sheet.hinted else Outcome.WON
    return Outcome.DRAWN if phase is Phase.DRAWN else sheet.mode.loss


def result_of(sheet: Sheet, ended: int = 0, outcome: Outcome | None = None) -> Result:
    outcome = outcome or outcome_of(sheet)
    return Result(sheet.id, sheet.mode.name, sheet.rules.name, ended, sheet.round.tries, outcome)


def record(save: Save, sheet: Sheet, now: Moment, outcome: Outcome | None = None) -> Save:
    """A round counts once, however often it ends."""
    known = save.results.get(sheet.id)
    # A second ending is the later one, even if the clock was set back.
    result = result_of(sheet, min(now.after(known.ended if known else 0), _LATEST), outcome)
    same = known and (known.outcome, known.guesses) == (result.outcome, result.guesses)
    if same or not sheet.mode.recorded:
        return save
    result = result._replace(tags="".join(f" {tag}" for tag in _tags(sheet, now) if tag))
    return save._replace(results=merge_results(save.results, {sheet.id: result}))


def _tags(sheet: Sheet, now: Moment) -> list[str]:
    if sheet.day:
        return ["late" * sheet.late, f"{now.zone:+d}"]
    if sheet.mode is modes.CLASSIC:
        # By its code, the round is known again when it comes back as a challenge.
        return [sheet.round.revealed]
    return [sheet.key * sheet.mode.rolled]


def best(results: Results, rules: Rules, without: str = "") -> int | None:
    """The fewest guesses in an unhinted win under these rules."""
    name, won = rules.name, str(Outcome.WON)
    counted = {mode.name for mode in modes.MODES.values() if mode.sets_best}
    return min(
        [
            guesses
            for round_id, mode, played, _, guesses, outcome, _ in results.values()
            if outcome == won and played == name and mode in counted and round_id != without
        ],
        default=None,
    )


def first_attempt(save: Save, sheet: Sheet) -> Result | None:
    """The player's earliest result for this very code, under whatever link it came."""
    if not sheet.mode.one_attempt:
        return None
    sent = read_token(sheet.id)
    if sheet.id in save.results or sent is None:
        return save.results.get(sheet.id)
    kept = {each.id: each.round.revealed for each in save.sheets.values()}

    def same_code(result: Result) -> bool:
        if result.mode == modes.CHALLENGE.name:
            other = read_token(result.id)
            return other is not None and other._replace(to_beat=0) == sent._replace(to_beat=0)
        found = sent.code in result.tags or kept.get(result.id) == sent.code
        return found and result.mode == modes.CLASSIC.name and salt_of(result.id) == sent.salt

    name = sent.rules.name
    earlier = (each for each in save.results.values() if each.rules == name and same_code(each))
    return min(earlier, key=lambda result: result.ended, default=None)


def kept_sheet(save: Save, round_id: str) -> Sheet | None:
    """The rows of a recorded round, if they are still kept."""
    copies = [sheet for sheet in save.sheets.values() if sheet.id == round_id and not sheet.blank]
    return max(copies, key=lambda sheet: sheet.deal, default=None)


def put_aside(save: Save, sheet: Sheet) -> Sheet | None:
    """The round that New code took away for this one, until it is recorded as left."""
    old = save.sheets.get(f"{sheet.shelf}{PAST}{sheet.follows}")
    known = save.results.get(sheet.follows)
    return old if old and old.under_way and (not known or known.outcome == Outcome.UNDONE) else None


def settle(save: Save, sheet: Sheet, now: Moment) -> Save:
    """Bring the records into line with the round as it stands."""
    old = put_aside(save, sheet)
    if old and old.round.tries and sheet.round.moves:
        save = record(save, old, now)
    if sheet.over:
        return record(save, sheet, now)
    if sheet.mode.stands == "last" and sheet.id in save.results:
        return record(save, sheet, now, Outcome.UNDONE)
    return save
