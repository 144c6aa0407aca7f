"""Search for the classic game's optimal strategy and write the coach's book.

Run `python -m tools.book`. It takes some minutes and is no part of the ordinary build.
"""

import json
from collections.abc import Iterable, Iterator
from itertools import islice

from game.coach.book import BOOK_PATH, book_key
from game.coach.position import Position, start
from game.coach.ranking import measure, rank
from game.coach.search import UNLIMITED, Search
from game.coach.symmetry import distinct_guesses, find_renaming
from game.coach.table import Table
from game.coach.work import Meter, finish
from game.engine.codes import code_at
from game.engine.rules import CLASSIC

# Tetsuro Tanaka (1996) proved that no strategy does better, so a search that gets here is done.
RECORD = 26_274
MOST_GUESSES = 7

# How many guesses are tried, likeliest first: as the second guess, and as each later one.
SECOND_GUESSES = 2
WIDTH = 200

_EXHAUSTIVE_UP_TO = 14
_SHORTLISTED_UP_TO = 100


class Beam(Search):
    """The coach's search, trying only the likeliest guesses for a large group."""

    def options(self, group: int, unguessed: str, limit: int) -> Iterable[tuple[int, str]]:
        size, options = group.bit_count(), super().options(group, unguessed, limit)
        if size <= _EXHAUSTIVE_UP_TO:
            return options
        # They come with the most replies first, a fair guide until nearly all get every reply.
        shortlist = list(islice(options, 4 * WIDTH if size <= _SHORTLISTED_UP_TO else None))
        guesses: dict[frozenset[int], str] = {}
        for _, guess in shortlist:
            if guess:
                guesses.setdefault(frozenset(self.parts(guess, group)), guess)

        def promise(parts: frozenset[int]) -> int:
            sizes = [part.bit_count() for part in parts]
            return measure([*sizes, size - sum(sizes)])

        return [(0, guesses[parts]) for parts in sorted(guesses, key=promise)[:WIDTH]] or shortlist


def replies(position: Position, guess: str) -> Iterator[Position]:
    """The position after each reply that the guess can get, except the win."""
    for bulls, shared in position.table.replies[:-1]:
        clue = guess, bulls, shared - bulls
        if position.table.fitting(clue, position.group):
            yield finish(position.after(clue, len(position.clues)))


def second_guess(search: Search, position: Position) -> str:
    opening = position.clues[0][0]
    distinct: list[str] = []
    for guess in search.guesses.codes(distinct_guesses(search.guesses, position.unguessed, "")):
        if not any(find_renaming([opening, guess], [opening, old], CLASSIC) for old in distinct):
            distinct.append(guess)
    best, least = "", UNLIMITED
    for guess in finish(rank(position, distinct))[:SECOND_GUESSES]:
        work = search.cost(guess, position.group, position.unguessed, least, MOST_GUESSES - 1)
        if (cost := finish(work)) < least:
            best, least = guess, cost
    return best


def write_down(search: Search, position: Position, guess: str, book: dict[str, str]) -> int:
    """Add the guess and all that follows from it to the book, and return the cost."""
    # With one or two codes left the coach needs no book.
    if position.size > 2:
        book[book_key(position.clues)] = guess
    cost = position.size
    for following in replies(position, guess):
        group = search.codes.everything
        for clue in following.clues:
            group = search.codes.fitting(clue, group)
        turns = MOST_GUESSES - len(following.clues)
        plan = finish(search.best(group, following.unguessed, turns=turns))
        cost += write_down(search, following, plan.guess, book)
    return cost


def branch(position: Position, guesses: Table) -> tuple[dict[str, str], int]:
    """The part of the book that follows one reply to the opening, and its cost."""
    book: dict[str, str] = {}
    search = Beam(position.table, guesses, Meter())
    return book, write_down(search, position, second_guess(search, position), book)


def main() -> None:
    root, opening = finish(start(CLASSIC)), code_at(CLASSIC, 0)
    book, total = {book_key(root.clues): opening}, root.size
    for position in replies(root, opening):
        lines, cost = branch(position, root.table)
        book |= lines
        total += cost
        print(f"{position.clues[0]}: {position.size} codes, {cost} further guesses", flush=True)
    if total != RECORD:
        raise SystemExit(f"{total} guesses in all, not {RECORD}: the book is left as it was")
    BOOK_PATH.write_text(json.dumps(book, indent=0, sort_keys=True) + "\n", encoding="ascii")
    print(f"{total} guesses in all; wrote {len(book)} positions to {BOOK_PATH}")


if __name__ == "__main__":
    main()
