"""The computer's own guesses."""

from typing import cast

from game import coach
from game.app.actions import Finding
from game.app.moves import answering
from game.app.state import Job, State
from game.coach import rivals
from game.engine.answered import AnsweredRound
from game.engine.duel import Duel
from game.engine.kind import AnyRound, Refusal


def computer_guess(job: Job) -> coach.Work[Finding]:
    try:
        guess = (yield from coach.advise(job.clues, job.rules)).guess
    except coach.NoCodeFitsError:
        guess = ""

    def ask(state: State) -> State:
        played = state.sheet.round_as(AnsweredRound)._replace(next_guess=guess, stumped=not guess)
        # Counts typed ahead would be taken for the start of a code.
        return answering.prompt(_keeping_entry(state if guess else state.hold_entry(), played))

    return ask


def rival_guess(job: Job) -> coach.Work[Finding]:
    level, seed = job.rival
    guess = yield from rivals.rival_guess(cast(rivals.Level, level), job.clues, seed, job.rules)

    def move(state: State) -> State:
        played = state.sheet.round_as(Duel).play(guess)
        assert not isinstance(played, Refusal)
        return _keeping_entry(state, played)

    return move


def codes_left(job: Job) -> coach.Work[Finding]:
    left = len(job.clues), (yield from coach.count_codes(job.clues, job.rules))
    return lambda state: _keeping_entry(state, state.sheet.round_as(Duel)._replace(codes_left=left))


def _keeping_entry(state: State, played: AnyRound) -> State:
    return state.with_sheet(state.sheet._replace(round=played))
