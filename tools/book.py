"""Search for optimal strategies and write the coach's books. The ordinary build doesn't run this.

`python -m tools.book` writes the classic book, in some minutes. `python -m tools.book 3 3z 3n`
writes the books for three digits, in some seconds.
"""

import argparse
import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from game.coach.book import BOOKS, Book, book_key
from game.coach.code_set import CodeSet
from game.coach.position import Position, start
from game.coach.ranking import measure, rank
from game.coach.search import UNLIMITED, Search
from game.coach.symmetry import distinct_guesses, find_renaming
from game.coach.work import Meter, finish
from game.engine.rules import CLASSIC, RULE_SETS, Rules

FOLDER = Path(__file__).parent.parent / "game" / "coach"

# The classic game is too large to search in full. Tetsuro Tanaka (1996) proved its least total,
# so a narrower search that reaches that total has found an optimal strategy.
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
        # The options come with the most replies first. That picks out the good guesses, except
        # in a group so large that nearly every guess can get every reply.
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
    for bulls, shared in position.code_set.replies[:-1]:
        clue = guess, bulls, shared - bulls
        if position.code_set.fitting(clue, position.group):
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


def write_down(
    search: Search, position: Position, guess: str, book: dict[str, str], most_guesses: int
) -> int:
    """Add the guess and all that follows from it to the book, and return the cost."""
    # With one or two codes left the coach needs no book.
    if position.size > 2:
        book[book_key(position.clues)] = guess
    cost = position.size
    for following in replies(position, guess):
        group = search.codes.everything
        for clue in following.clues:
            group = search.codes.fitting(clue, group)
        turns = most_guesses - len(following.clues)
        strategy = finish(search.best(group, following.unguessed, turns=turns))
        cost += write_down(search, following, strategy.guess, book, most_guesses)
    return cost


def branch(position: Position, guesses: CodeSet) -> tuple[dict[str, str], int]:
    """The part of the book that follows one reply to the opening, and its cost."""
    book: dict[str, str] = {}
    if position.rules == CLASSIC:
        beam = Beam(position.code_set, guesses, Meter())
        return book, write_down(beam, position, second_guess(beam, position), book, MOST_GUESSES)
    # This search leaves nothing out, which proves its result the least.
    search = Search(position.code_set, guesses, Meter())
    strategy = finish(search.best(position.group, position.unguessed))
    return book, write_down(search, position, strategy.guess, book, UNLIMITED)


def write(book: Book, rules: Rules) -> None:
    root = finish(start(rules))
    guesses, total = {book_key(root.clues): book.opening}, root.size
    for position in replies(root, book.opening):
        lines, cost = branch(position, root.code_set)
        guesses |= lines
        total += cost
        print(f"{position.clues[0]}: {position.size} codes, {cost} further guesses", flush=True)
    if total != book.total:
        raise SystemExit(f"{total} guesses in all, not {book.total}: the book is left as it was")
    path = FOLDER / book.file
    path.write_text(json.dumps(guesses, indent=0, sort_keys=True) + "\n", encoding="ascii")
    print(f"{total} guesses in all; wrote {len(guesses)} positions to {path}")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.book", description=__doc__)
    parser.add_argument("rules", nargs="*", default=[CLASSIC.name], help=", ".join(BOOKS))
    names = parser.parse_args(arguments).rules
    if unknown := [name for name in names if name not in BOOKS]:
        parser.error(f"there is no book for {unknown[0]!r}: choose from {', '.join(BOOKS)}")
    for name in names:
        for book in BOOKS[name]:
            write(book, RULE_SETS[name])


if __name__ == "__main__":
    main()
