"""The computer's own guesses."""

from typing import cast

from game import coach
from game.app.actions import CoachResult
from game.coach import rivals
from game.core.state import CoachRequest, State
from game.engine.answered import AnsweredRound
from game.engine.duel import Duel
from game.engine.kind import AnyRound, Refusal
from game.modes.computer import moves as answering


def computer_guess(request: CoachRequest) -> coach.Work[CoachResult]:
    try:
        guess = (yield from coach.advise(request.clues, request.rules)).guess
    except coach.NoCodeFitsError:
        guess = ""

    def ask(state: State) -> State:
        played = state.game.round_as(AnsweredRound)._replace(next_guess=guess, stumped=not guess)
        # Counts typed ahead would be taken for the start of a code.
        return answering.prompt(
            _keeping_entry(state if guess else state.keep_entry_unplayed(), played)
        )

    return ask


def rival_guess(request: CoachRequest) -> coach.Work[CoachResult]:
    level, seed = request.rival
    guess = yield from rivals.rival_guess(
        cast(rivals.Level, level), request.clues, seed, request.rules
    )

    def move(state: State) -> State:
        played = state.game.round_as(Duel).play(guess)
        assert not isinstance(played, Refusal)
        return _keeping_entry(state, played)

    return move


def codes_left(request: CoachRequest) -> coach.Work[CoachResult]:
    left = len(request.clues), (yield from coach.count_codes(request.clues, request.rules))
    return lambda state: _keeping_entry(state, state.game.round_as(Duel)._replace(codes_left=left))


def _keeping_entry(state: State, played: AnyRound) -> State:
    return state.with_game(state.game._replace(round=played))
