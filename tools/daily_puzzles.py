"""Write the stock from which each day's puzzle is made.

Run `python -m tools.daily_puzzles FILE`. It is no part of the ordinary build.
"""

import argparse
from calendar import FRIDAY, MONDAY, SATURDAY, SUNDAY, THURSDAY, TUESDAY, WEDNESDAY
from pathlib import Path
from random import Random

from game.coach import Technique
from game.engine.pack import COUNT, Level, puzzle_clues
from game.modes.daily_puzzle.stock import WEEKS, disguised
from tools.puzzles import SEED, Puzzle, line, puzzles, shape

# Monday's solution has at most this many steps, and Tuesday's has at least two more.
MONDAY_STEPS = 8
# The coach settles a tie by the digits' names, so a puzzle is graded under several disguises.
DISGUISES = 6


def weekday_of(puzzle: Puzzle) -> int | None:
    """The day that its worked solution suits, if any."""
    steps = [step.technique for step in puzzle.solution]
    if puzzle.level is Level.EASY:
        if len(steps) == MONDAY_STEPS + 1:
            return None
        return MONDAY if len(steps) <= MONDAY_STEPS else TUESDAY
    if puzzle.level is Level.MEDIUM:
        combining = sum(technique.level == 2 for technique in steps)
        return {1: WEDNESDAY, 2: THURSDAY}.get(combining, FRIDAY)
    if puzzle.level is Level.HARD:
        return {0: SATURDAY, 1: SUNDAY}.get(steps.count(Technique.SUPPOSE))
    return None


def search() -> list[Puzzle]:
    """In the stock's order. None is the twin of a numbered puzzle."""
    random = Random(SEED)
    numbered = {shape(puzzle_clues(number)) for number in range(1, COUNT + 1)}
    found: list[list[Puzzle]] = [[] for _ in range(7)]
    candidates = (each for each in puzzles(4, "daily") if shape(each.clues) not in numbered)
    while any(len(day) < WEEKS for day in found):
        puzzle = next(candidates)
        weekday = weekday_of(puzzle)
        if weekday is None or len(found[weekday]) == WEEKS:
            continue
        others = (disguised(puzzle.clues, random.getrandbits(31)) for _ in range(DISGUISES))
        if all(weekday_of(Puzzle.of(clues)) == weekday for clues in others):
            found[weekday].append(puzzle)
    return [puzzle for week in zip(*found, strict=True) for puzzle in week]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "file", type=Path, help="the released stock is game/modes/daily_puzzle/stock.txt"
    )
    path = parser.parse_args().file
    if not path.parent.is_dir():
        parser.error(f"there is no folder {path.parent}")
    path.write_text("".join(map(line, search())), newline="\n")


if __name__ == "__main__":
    main()
