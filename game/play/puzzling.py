"""A puzzle: the clues are given, and an attempt either fits them or is wrong."""

from game.core import mode as modes
from game.core.buttons import Button
from game.core.links import Link
from game.core.state import CoachRequest, Question, State, Status
from game.engine import pack
from game.engine.kind import Refusal
from game.engine.puzzle import Puzzle
from game.engine.rules import rows_against, score
from game.play import entry, hinting, noting, opening, renewing
from game.play.play import Handlers, Play
from game.text import phrases
from game.text.message import msg


def attempt(state: State, _: str) -> State:
    puzzle, typed = state.game.round_as(Puzzle), state.game.draft.entry
    played = puzzle.play(typed)
    if isinstance(played, Refusal) and played.row is None:
        return entry.refuse(state, played)
    after = state if isinstance(played, Refusal) else state.with_round(played)
    if after.game.over:
        return after
    row = rows_against(typed, puzzle.given)[0]
    clue, bulls, cows = puzzle.given[row]
    message = msg(
        "{guess} breaks row {row}, which has {reply} but would earn {other}.",
        guess=typed,
        row=row + 1,
        reply=phrases.reply(bulls, cows),
        other=phrases.reply(*score(typed, clue)),
    )
    return after.refuse(message, rows=(row,))


def hint(state: State, value: str) -> State:
    """A puzzle earns no reply, so the coach must suggest a code that fits, as in strict play."""
    state = hinting.hint(state, value)
    request = state.request
    if request and request.question is Question.SUGGESTION and not request.rules.strict:
        return state._replace(request=request._replace(rules=request.rules._replace(strict=True)))
    return state


def solution(state: State, _: str) -> State:
    return hinting.ask(state._replace(panel=None), Question.SOLUTION)


def next_puzzle(state: State, _: str) -> State:
    if state.game.mode is not modes.PUZZLE:
        return opening.visit(state, Link(modes.PUZZLE))
    number = opening.next_puzzle(state, after=int(state.game.key))
    return opening.visit(state, Link(modes.PUZZLE, str(number)))


_OVER: Handlers = {
    **renewing.when_over(next_puzzle),
    **hinting.CARD,
    Button.CANCEL: hinting.close,
    Button.SOLUTION: solution,
}


def _moves(state: State) -> Handlers:
    if state.phase.over:
        return _OVER
    playing = {Button.GUESS: attempt, Button.HINT: hint, Button.SOLUTION: solution}
    return {**noting.moves(state), **hinting.HINTS, **playing}


def _narrate(state: State) -> Status:
    game = state.game
    if game.over:
        return Status((msg("{code} fits every row.", code=game.round.revealed),))
    if game.id in state.save.results:
        return Status((msg("You have solved this one before, and that result stands."),))
    if game.mode is modes.OWN_PUZZLE:
        return Status((msg("Find a code that fits every row."),))
    if int(game.key) in pack.LEVELS[pack.Level.LESSON][1:]:
        return Status((msg("Tap a digit in a row to cross it out, and again to mark it in."),))
    return Status((msg("Exactly one code fits every row. Its digits all differ."),))


def _due(state: State) -> CoachRequest | None:
    """A puzzle from a link may have no answer, or many."""
    game = state.game
    if game.mode is not modes.OWN_PUZZLE or state.surveyed or game.over:
        return None
    return CoachRequest(Question.SURVEY, game.rules, game.round.clues())


PLAY = Play(_moves, _narrate, _due)
