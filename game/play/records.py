"""Recording a round, and what follows from the records."""

from game.core import mode as modes
from game.core.game import PAST, Game
from game.core.moment import Moment
from game.core.save import Save, merge_results
from game.engine.kind import Phase
from game.engine.results import Outcome, Result, Results
from game.engine.rules import Rules
from game.modes.challenge.tokens import read_token, salt_of

# Ten thousand years on, so that adding a second can never make a result unreadable.
_LATEST = 10**12 - 1


def outcome_of(game: Game) -> Outcome:
    """How the round counts if it ends as it stands."""
    phase = game.round.phase
    if phase is Phase.WON:
        return Outcome.HINTED if game.hinted else Outcome.WON
    return Outcome.DRAWN if phase is Phase.DRAWN else game.mode.loss


def result_of(game: Game, ended: int = 0, outcome: Outcome | None = None) -> Result:
    outcome = outcome or outcome_of(game)
    return Result(game.id, game.mode.name, game.rules.name, ended, game.round.tries, outcome)


def record(save: Save, game: Game, now: Moment, outcome: Outcome | None = None) -> Save:
    """A round counts once, however often it ends."""
    known = save.results.get(game.id)
    # A second ending is the later one, even if the clock was set back.
    result = result_of(game, min(now.after(known.ended if known else 0), _LATEST), outcome)
    same = known and (known.outcome, known.guesses) == (result.outcome, result.guesses)
    if same or not game.mode.recorded:
        return save
    result = result._replace(tags="".join(f" {tag}" for tag in _tags(game, now) if tag))
    return save._replace(results=merge_results(save.results, {game.id: result}))


def _tags(game: Game, now: Moment) -> list[str]:
    if game.day:
        return ["late" * game.late, f"{now.zone:+d}"]
    if game.mode is modes.CLASSIC:
        # By its code, the round is known again when it comes back as a challenge.
        return [game.round.revealed]
    return [game.key * game.mode.random]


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


def first_attempt(save: Save, game: Game) -> Result | None:
    """The player's earliest result for this very code, under whatever link it came."""
    if not game.mode.one_attempt:
        return None
    sent = read_token(game.id)
    if game.id in save.results or sent is None:
        return save.results.get(game.id)
    kept = {each.id: each.round.revealed for each in save.games.values()}

    def same_code(result: Result) -> bool:
        if result.mode == modes.CHALLENGE.name:
            other = read_token(result.id)
            return other is not None and other._replace(to_beat=0) == sent._replace(to_beat=0)
        found = sent.code in result.tags or kept.get(result.id) == sent.code
        return found and result.mode == modes.CLASSIC.name and salt_of(result.id) == sent.salt

    name = sent.rules.name
    earlier = (each for each in save.results.values() if each.rules == name and same_code(each))
    return min(earlier, key=lambda result: result.ended, default=None)


def kept_game(save: Save, round_id: str) -> Game | None:
    """The rows of a recorded round, if they are still kept."""
    copies = [game for game in save.games.values() if game.id == round_id and not game.blank]
    return max(copies, key=lambda game: game.deal, default=None)


def put_aside(save: Save, game: Game) -> Game | None:
    """The round that New code took away for this one, until it is recorded as left."""
    old = save.games.get(f"{game.shelf}{PAST}{game.follows}")
    known = save.results.get(game.follows)
    return old if old and old.under_way and (not known or known.outcome == Outcome.UNDONE) else None


def record_result(save: Save, game: Game, now: Moment) -> Save:
    """Bring the records into line with the round as it stands."""
    old = put_aside(save, game)
    if old and old.round.tries and game.round.moves:
        save = record(save, old, now)
    if game.over:
        return record(save, game, now)
    if game.mode.stands == "last" and game.id in save.results:
        return record(save, game, now, Outcome.UNDONE)
    return save
