"""Puts the app's questions to the coach. Imported on first use, like the coach itself."""

from collections.abc import Callable

from game.app.actions import CoachResult
from game.coach import Work
from game.core.state import CoachRequest, Question
from game.modes.duel import coaching as opponents
from game.teaching import hints, review

_WORK: dict[Question, Callable[[CoachRequest], Work[CoachResult]]] = {
    Question.HINT: hints.hint,
    Question.SUGGESTION: hints.suggestion,
    Question.SOLUTION: hints.solution,
    Question.SURVEY: hints.survey_puzzle,
    Question.CHECK_CLUES: hints.check_clues,
    Question.REVIEW: review.review,
    Question.PAR: review.par,
    Question.COMPUTER_GUESS: opponents.computer_guess,
    Question.RIVAL_GUESS: opponents.rival_guess,
    Question.CODES_LEFT: opponents.codes_left,
}


def work_on(request: CoachRequest) -> Work[CoachResult]:
    return _WORK[request.question](request)
