"""Choosing the next guess: from the book, by exact search, or by Larmouth's rule."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from game.coach.book import book_guess
from game.coach.code_set import CodeSet, all_codes
from game.coach.position import Position, reach
from game.coach.ranking import rank
from game.coach.search import Search
from game.coach.symmetry import absent_digits, distinct_guesses
from game.coach.work import Meter, OverBudgetError, Work, finish
from game.engine.rules import CLASSIC, Clue, Rules

SEARCH_BUDGET = 400_000
RANKING_BUDGET = 600_000

# With more codes than this, the search hardly ever ends within its budget.
_MOST_CODES_SEARCHED = 40
# The search stores the reply for every pair of a code and a guess. This many pairs take 4 MB.
_MOST_PAIRS = 1_600_000


class Advice(NamedTuple):
    guess: str
    # Whether it is proven that no guess needs fewer guesses on average.
    exact: bool


def next_guess(clues: Iterable[Clue], rules: Rules = CLASSIC) -> str:
    """The coach's guess after clues like `[("0123", 0, 1)]`."""
    return finish(advise(clues, rules)).guess


def advise(clues: Iterable[Clue], rules: Rules = CLASSIC) -> Work[Advice]:
    position = yield from reach(clues, rules)
    return (yield from advise_at(position))


def advise_at(position: Position) -> Work[Advice]:
    if guess := book_guess(position.clues, position.rules):
        return Advice(guess, exact=True)
    if search := (yield from budgeted_search(position, SEARCH_BUDGET)):
        with suppress(OverBudgetError):
            strategy = yield from search.best(position.group, position.unguessed)
            return Advice(strategy.guess, exact=True)
    ranked = yield from rank(position, (yield from _shortlist(position)))
    # If only one opening was worth ranking, all openings are alike and none can be better.
    return Advice(ranked[0], exact=not position.clues and len(ranked) == 1)


def budgeted_search(position: Position, budget: int) -> Work[Search | None]:
    """None if the position is too large to try."""
    guesses = yield from _allowed_guesses(position)
    if position.size > min(_MOST_CODES_SEARCHED, _MOST_PAIRS // guesses.size):
        return None
    return Search(position.code_set, guesses, Meter(budget))


def _allowed_guesses(position: Position) -> Work[CodeSet]:
    return position.code_set if position.rules.strict else (yield from all_codes(position.rules))


def _shortlist(position: Position) -> Work[set[str]]:
    """Every distinct guess, or as many as the budget can rank."""
    code_set, guesses = position.code_set, (yield from _allowed_guesses(position))
    alike = position.unguessed, absent_digits(code_set, position.group)
    fitting = distinct_guesses(code_set, *alike) & position.group
    allowed = fitting if position.rules.strict else distinct_guesses(guesses, *alike)
    room = RANKING_BUDGET // code_set.split_effort
    yield
    if position.rules.strict or allowed.bit_count() <= room:
        return set(guesses.sample(allowed, room))
    # `rank` reuses work between similar guesses. A sample has few of those, so it costs double.
    room //= 2
    # A sample of all guesses could miss the few that can win, so sample those separately.
    chosen = code_set.sample(fitting, room // 2)
    yield
    return {*chosen, *guesses.sample(allowed, room - len(chosen))}
