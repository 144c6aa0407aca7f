"""The fewest rows that, between them, rule out every code of a group."""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate
from operator import and_

from game.coach.code_set import CodeSet
from game.coach.work import Meter, Work

PROOF_BUDGET = 500_000


class Prover:
    """`fitting` has, for each row that may be cited, the codes that fit that row alone."""

    def __init__(self, code_set: CodeSet, fitting: dict[int, int]) -> None:
        self._fitting = fitting
        self._rows = sorted(fitting)
        self._groups = [fitting[row] for row in self._rows]
        # The codes that fit each row and all the rows after it.
        self._fitting_rest = list(accumulate(reversed(self._groups), and_))[::-1]
        self._effort = code_set.effort
        self._meter = Meter(PROOF_BUDGET)
        self._unbudgeted = Meter()

    def prove(self, group: int, count: int, first: int = 0) -> Work[tuple[int, ...] | None]:
        """The earliest `count` rows that rule out the group, if any. Raises OverBudgetError."""
        yield from self._meter.spend(int(15 + (len(self._rows) - first) * self._effort))
        for index in range(first, len(self._rows) - count + 1):
            left = group & self._groups[index]
            if count == 1:
                if not left:
                    return (self._rows[index],)
            elif left & self._fitting_rest[index + 1]:
                yield from self._meter.spend(int(5 + self._effort))
            elif rest := (yield from self.prove(left, count - 1, index + 1)):
                return (self._rows[index], *rest)
        return None

    def trim(self, group: int, rows: Sequence[int]) -> Work[tuple[int, ...]]:
        """From rows that rule out the group, drop each row that isn't needed."""
        kept = tuple(rows)
        for row in reversed(rows):
            yield from self._unbudgeted.spend(int(2 * len(kept) * self._effort))
            others = tuple(other for other in kept if other != row)
            if not reduce(and_, map(self._fitting.__getitem__, others), group):
                kept = others
        return kept
