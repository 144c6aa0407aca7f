"""A finished round as text that gives nothing away."""

from collections.abc import Callable

from game.app.moves import duelling
from game.app.rounds.links import Link, write_link
from game.app.rounds.modes import CHALLENGE
from game.app.rounds.tokens import Challenge, salt_of, write_token
from game.app.state import State
from game.app.text import phrases
from game.app.text.message import Message, say
from game.app.text.voice import Voice
from game.engine.duel import Duel, Rival
from game.engine.puzzle import Puzzle
from game.engine.results import Outcome
from game.engine.round import Round
from game.engine.rules import CLASSIC, Clue

_NAME = say("Bulls and Cows")


def share_text(state: State, home: str, voice: Voice) -> str:
    """`home` is the game's own address, without query or fragment."""
    sheet = state.sheet
    title, lines, link = _SHARES[type(sheet.round)](state)
    heading = " · ".join(map(voice, [_NAME, title, *phrases.rule_names(sheet.rules)]))
    return "\n".join([heading, *map(voice, lines), home + write_link(link)])


def invitation(link: str) -> Message:
    return say("I hid a code for you in Bulls and Cows. Can you find it?\n{link}", link=link)


Share = tuple[Message, list[Message | str], Link]


def _marks(clue: Clue) -> str:
    """Bulls first whatever their places, and all of one width, so that rows line up."""
    guess, bulls, cows = clue
    return "🟢" * bulls + "🟡" * cows + "⚪" * (len(guess) - bulls - cows)


def _round(state: State) -> Share:
    sheet, result = state.sheet, state.result
    lines: list[Message | str] = [phrases.score(result), *map(_marks, sheet.round.clues())]
    if day := sheet.day:
        title = phrases.daily_title(day)
        return title, lines, Link(sheet.mode, sheet.key)
    to_beat = result.guesses if result.outcome == Outcome.WON else 0
    sent = Challenge(sheet.rules, sheet.round.revealed, to_beat, salt_of(sheet.id))
    return sheet.mode.title, lines, Link(CHALLENGE, write_token(sent))


def _puzzle(state: State) -> Share:
    sheet = state.sheet
    title = phrases.puzzle_title(sheet.key) if sheet.key.isdigit() else say("A puzzle")
    lines: list[Message | str] = [phrases.solved(state.result)] if sheet.over else []
    return title, [*lines, say("Can you find a code that fits?")], Link(sheet.mode, sheet.key)


def _duel(state: State) -> Share:
    sheet, duel = state.sheet, state.sheet.round_as(Duel)
    ours, theirs = ([*map(_marks, duel.side(side).clues())] for side in (0, 1))
    rows = [f"{one}  {other}" for one, other in zip(ours, theirs, strict=False)]
    title = phrases.duel_title(duel.rival)
    ending = phrases.DUEL_ENDINGS[state.result.outcome]
    if duel.rival is Rival.FRIEND:
        ending = duelling.outcome(sheet)
    return (
        title,
        [ending, *rows],
        Link(sheet.mode, sheet.key, None if duel.rules == CLASSIC else duel.rules),
    )


_SHARES: dict[type, Callable[[State], Share]] = {Round: _round, Puzzle: _puzzle, Duel: _duel}
