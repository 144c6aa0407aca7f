"""The computer's next guess. This imports the coach, so it is imported on first use."""

from game import coach
from game.core.state import CoachRequest, CoachResult, State
from game.modes.computer import moves


def computer_guess(request: CoachRequest) -> coach.Work[CoachResult]:
    try:
        guess = (yield from coach.advise(request.clues, request.rules)).guess
    except coach.NoCodeFitsError:
        guess = ""

    def ask(state: State) -> State:
        played = moves.answered(state.game)._replace(next_guess=guess, stumped=not guess)
        if not guess:
            # The player will now type their code, and counts typed ahead would run into it.
            state = state.keep_entry_unplayed()
        return moves.prompt(state.with_game(state.game._replace(round=played)))

    return ask
