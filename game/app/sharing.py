"""A finished round as text that gives nothing away."""

from collections.abc import Callable

from game.core.links import Link, write_link
from game.core.mode import CHALLENGE
from game.core.state import State
from game.engine.duel import Duel, Rival
from game.engine.puzzle import Puzzle
from game.engine.results import Outcome
from game.engine.round import Round
from game.engine.rules import CLASSIC, Clue
from game.modes.challenge.tokens import Challenge, salt_of, write_token
from game.modes.duel import moves as duelling
from game.text import phrases
from game.text.message import Message, msg
from game.text.translator import Translator

_NAME = msg("Bulls and Cows")


def share_text(state: State, home: str, translator: Translator) -> str:
    """`home` is the game's own address, without query or fragment."""
    game = state.game
    title, lines, link = _SHARES[type(game.round)](state)
    heading = " · ".join(map(translator, [_NAME, title, *phrases.rule_names(game.rules)]))
    return "\n".join([heading, *map(translator, lines), home + write_link(link)])


def invitation(link: str) -> Message:
    return msg("I hid a code for you in Bulls and Cows. Can you find it?\n{link}", link=link)


Share = tuple[Message, list[Message | str], Link]


def _marks(clue: Clue) -> str:
    """Bulls first whatever their places, and all of one width, so that rows line up."""
    guess, bulls, cows = clue
    return "🟢" * bulls + "🟡" * cows + "⚪" * (len(guess) - bulls - cows)


def _round(state: State) -> Share:
    game, result = state.game, state.result
    lines: list[Message | str] = [phrases.score(result), *map(_marks, game.round.clues())]
    if day := game.day:
        title = phrases.daily_title(day)
        return title, lines, Link(game.mode, game.key)
    to_beat = result.guesses if result.outcome == Outcome.WON else 0
    sent = Challenge(game.rules, game.round.revealed, to_beat, salt_of(game.id))
    return game.mode.title, lines, Link(CHALLENGE, write_token(sent))


def _puzzle(state: State) -> Share:
    game = state.game
    title = phrases.puzzle_title(game.key) if game.key.isdigit() else msg("A puzzle")
    lines: list[Message | str] = [phrases.solved(state.result)] if game.over else []
    return title, [*lines, msg("Can you find a code that fits?")], Link(game.mode, game.key)


def _duel(state: State) -> Share:
    game, duel = state.game, state.game.round_as(Duel)
    ours, theirs = ([*map(_marks, duel.side(side).clues())] for side in (0, 1))
    rows = [f"{one}  {other}" for one, other in zip(ours, theirs, strict=False)]
    title = phrases.duel_title(duel.rival)
    ending = phrases.DUEL_ENDINGS[state.result.outcome]
    if duel.rival is Rival.FRIEND:
        ending = duelling.outcome(game)
    return (
        title,
        [ending, *rows],
        Link(game.mode, game.key, None if duel.rules == CLASSIC else duel.rules),
    )


_SHARES: dict[type, Callable[[State], Share]] = {Round: _round, Puzzle: _puzzle, Duel: _duel}
