"""What an embedded game tells its host. docs/embedding.md describes the messages."""

from collections.abc import Iterator

from game.core import mode as modes
from game.core.state import State
from game.engine.duel import Duel
from game.engine.kind import Phase
from game.engine.round import Round

Post = dict[str, object]

# Hosts were promised that `guess` and `win` come from these alone.
_REPORTED = (modes.CLASSIC, modes.DAILY, modes.CHALLENGE)


def posts(before: State, after: State) -> Iterator[Post]:
    """For one action of this page's own. A code goes out only as the guess that found it."""
    old, game = before.game, after.game
    if old.id != game.id or after.recalled:
        return
    if game.mode in _REPORTED:
        played, seen = game.round_as(Round), old.round.tries
        common = {"mode": game.mode.name, "rules": game.rules.name}
        yield from _guesses(played, seen, {"type": "guess", **common})
        if played.won and not old.over:
            yield {"type": "win", **common, "guesses": played.tries, "hinted": game.hinted}
    elif game.mode is modes.DUEL:
        yield from _duel(old.round_as(Duel), game.round_as(Duel))


def _guesses(played: Round, seen: int, common: Post) -> Iterator[Post]:
    for number, (guess, bulls, cows) in enumerate(played.clues(seen), seen + 1):
        yield {**common, "number": number, "guess": guess, "bulls": bulls, "cows": cows}


def _duel(old: Duel, duel: Duel) -> Iterator[Post]:
    common = {"rival": str(duel.rival), "rules": duel.rules.name}
    if duel.phase is Phase.CHOOSING:
        return
    if old.phase is Phase.CHOOSING:
        yield {"type": "duel-start", **common}
    for side in (old.turn, 1 - old.turn):
        post: Post = {"type": "duel-guess", **common, "side": ("player", "rival")[side]}
        yield from _guesses(duel.side(side), old.side(side).tries, post)
    if duel.phase.over and not old.phase.over:
        yield {"type": "duel-end", **common, "outcome": str(duel.phase)}
