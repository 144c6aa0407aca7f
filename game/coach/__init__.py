"""Solver, hints and review. While a round is open it is given clues, never the code."""

from game.coach.advice import Advice, advise, next_guess
from game.coach.deduction import Deduction, Kind, anything_certain, deduce
from game.coach.grading import Luck, Skill
from game.coach.position import NoCodeFitsError, count_codes
from game.coach.ranking import rank_guesses
from game.coach.replay import Review, Step, review
from game.coach.work import Work, finish

__all__ = [
    "Advice",
    "Deduction",
    "Kind",
    "Luck",
    "NoCodeFitsError",
    "Review",
    "Skill",
    "Step",
    "Work",
    "advise",
    "anything_certain",
    "count_codes",
    "deduce",
    "finish",
    "next_guess",
    "rank_guesses",
    "review",
]
