"""Long computations that pause often, and the meter that counts their work."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

# Each yield is a chance for the page to handle input.
Work: TypeAlias = Generator[None, None, T]

# A unit of work is about one operation on a small bit set, with the Python around it.
UNITS_PER_PAUSE = 30_000


class OverBudgetError(Exception):
    """An exhaustive search ran out of work. Its caller has a cheaper way."""


class Meter:
    """Counts work rather than time, so that every device stops at the same point."""

    def __init__(self, budget: int | None = None) -> None:
        self._budget = budget
        self._spent = 0
        self._next_pause = 0

    def spend(self, units: int) -> Work[None]:
        """The first call always pauses, since a new meter can't know when the work last did."""
        self._spent += units
        if self._budget is not None and self._spent > self._budget:
            raise OverBudgetError
        if self._spent >= self._next_pause:
            self._next_pause = self._spent + UNITS_PER_PAUSE
            yield


def finish(work: Work[T]) -> T:
    """Run the work to its end without pausing."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result
