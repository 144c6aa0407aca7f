"""Solver, hints and review. While a round is open it is given clues, never the code."""

from game.coach.advice import Advice, advise, next_guess
from game.coach.deduction import Deduction, Kind, anything_certain, deduce
from game.coach.grading import Luck, Skill
from game.coach.position import NoCodeFitsError, count_codes
from game.coach.ranking import rank_guesses
from game.coach.reasoning.inference import Inference, Tally, Technique
from game.coach.reasoning.mistakes import Mistake, Survey, survey
from game.coach.reasoning.reasoner import explain
from game.coach.reasoning.teaching import next_step, overlooked, solve
from game.coach.replay import Review, Step, review
from game.coach.work import Work, finish
from game.engine.notes import Fact

__all__ = [
    "Advice",
    "Deduction",
    "Fact",
    "Inference",
    "Kind",
    "Luck",
    "Mistake",
    "NoCodeFitsError",
    "Review",
    "Skill",
    "Step",
    "Survey",
    "Tally",
    "Technique",
    "Work",
    "advise",
    "anything_certain",
    "count_codes",
    "deduce",
    "explain",
    "finish",
    "next_guess",
    "next_step",
    "overlooked",
    "rank_guesses",
    "review",
    "solve",
    "survey",
]
