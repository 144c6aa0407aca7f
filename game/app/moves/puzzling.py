"""A puzzle: the clues are given, and an attempt either fits them or is wrong."""

from game.app.buttons import Button
from game.app.moves import entry, hinting, noting, opening, renewing
from game.app.moves.play import Moves, Play
from game.app.rounds import modes
from game.app.rounds.links import Link
from game.app.state import Job, Question, State, Status
from game.app.text import phrases
from game.app.text.message import say
from game.engine import pack
from game.engine.kind import Refusal
from game.engine.puzzle import Puzzle
from game.engine.rules import rows_against, score


def attempt(state: State, _: str) -> State:
    puzzle, typed = state.sheet.round_as(Puzzle), state.sheet.draft.entry
    played = puzzle.play(typed)
    if isinstance(played, Refusal) and played.row is None:
        return entry.refuse(state, played)
    after = state if isinstance(played, Refusal) else state.with_round(played)
    if after.sheet.over:
        return after
    row = rows_against(typed, puzzle.given)[0]
    clue, bulls, cows = puzzle.given[row]
    message = say(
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
    job = state.job
    if job and job.question is Question.SUGGESTION and not job.rules.strict:
        return state._replace(job=job._replace(rules=job.rules._replace(strict=True)))
    return state


def solution(state: State, _: str) -> State:
    return hinting.ask(state._replace(panel=None), Question.SOLUTION)


def next_puzzle(state: State, _: str) -> State:
    if state.sheet.mode is not modes.PUZZLE:
        return opening.visit(state, Link(modes.PUZZLE))
    number = opening.next_puzzle(state, after=int(state.sheet.key))
    return opening.visit(state, Link(modes.PUZZLE, str(number)))


_OVER: Moves = {
    **renewing.when_over(next_puzzle),
    **hinting.CARD,
    Button.CANCEL: hinting.close,
    Button.SOLUTION: solution,
}


def _moves(state: State) -> Moves:
    if state.phase.over:
        return _OVER
    playing = {Button.GUESS: attempt, Button.HINT: hint, Button.SOLUTION: solution}
    return {**noting.moves(state), **hinting.HINTS, **playing}


def _narrate(state: State) -> Status:
    sheet = state.sheet
    if sheet.over:
        return Status((say("{code} fits every row.", code=sheet.round.revealed),))
    if sheet.id in state.save.results:
        return Status((say("You have solved this one before, and that result stands."),))
    if sheet.mode is modes.OWN_PUZZLE:
        return Status((say("Find a code that fits every row."),))
    if int(sheet.key) in pack.LEVELS[pack.Level.LESSON][1:]:
        return Status((say("Tap a digit in a row to cross it out, and again to mark it in."),))
    return Status((say("Exactly one code fits every row. Its digits all differ."),))


def _due(state: State) -> Job | None:
    """A puzzle from a link may have no answer, or many."""
    sheet = state.sheet
    if sheet.mode is not modes.OWN_PUZZLE or state.surveyed or sheet.over:
        return None
    return Job(Question.SURVEY, sheet.rules, sheet.round.clues())


PLAY = Play(_moves, _narrate, _due)
