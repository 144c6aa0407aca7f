"""The optimal strategy for the classic game, as `python -m tools.book` wrote it down."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from game.coach.symmetry import find_renaming
from game.engine.rules import CLASSIC, Clue

BOOK_PATH = Path(__file__).with_name("book.json")


def book_key(clues: Sequence[Clue]) -> str:
    """The replies alone name a position, since they decided the guesses."""
    return " ".join(f"{bulls}{cows}" for _, bulls, cows in clues)


@cache
def _book() -> dict[str, str]:
    book: dict[str, str] = json.loads(BOOK_PATH.read_bytes())
    return book


def book_guess(clues: Sequence[Clue]) -> str | None:
    """The book's next guess, if the guesses so far are the book's under some renaming."""
    book = _book()
    guess = book.get(book_key(clues))
    if guess is None:
        return None
    line = [book[book_key(clues[:row])] for row in range(len(clues))]
    renaming = find_renaming(line, [played for played, _, _ in clues], CLASSIC)
    return renaming.apply(guess) if renaming else None
