"""The numbered puzzles. A number is a link, so a puzzle never changes once it is released."""

from enum import StrEnum, auto
from functools import cache
from pkgutil import get_data

from game.engine.rules import Clue

COUNT = 300


class Level(StrEnum):
    LESSON = auto()
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    FIENDISH = auto()


LEVELS: dict[Level, range] = {
    Level.LESSON: range(1, 13),
    Level.EASY: range(13, 85),
    Level.MEDIUM: range(85, 157),
    Level.HARD: range(157, 229),
    Level.FIENDISH: range(229, 301),
}


def level_of(number: int) -> Level:
    return next(level for level, numbers in LEVELS.items() if number in numbers)


def puzzle_clues(number: int) -> tuple[Clue, ...]:
    """The rules are `Rules(length)`, for the length of the guesses."""
    if not 1 <= number <= COUNT:
        raise ValueError(f"there is no puzzle {number}: they are numbered from 1 to {COUNT}")
    return tuple((row[:-2], int(row[-2]), int(row[-1])) for row in _lines()[number - 1].split())


@cache
def _lines() -> list[str]:
    """A line for each puzzle. A row is its guess, then a digit for bulls and one for cows."""
    return (get_data(__name__, "puzzles.txt") or b"").decode().splitlines()
