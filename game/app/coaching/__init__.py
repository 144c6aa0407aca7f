"""Puts the app's questions to the coach. Imported on first use, like the coach itself."""

from collections.abc import Callable

from game.app.actions import Finding
from game.app.coaching import hints, opponents, review
from game.app.state import Job, Question
from game.coach import Work

_WORK: dict[Question, Callable[[Job], Work[Finding]]] = {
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


def work_on(job: Job) -> Work[Finding]:
    return _WORK[job.question](job)
