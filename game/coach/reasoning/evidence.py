"""Which codes fit which rows. It tells the reasoning what to prove, and finds rows to cite."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from game.coach.code_set import CodeSet
from game.coach.proof import Prover
from game.coach.work import Meter, OverBudgetError, Work
from game.engine.rules import Clue


class Evidence:
    def __init__(self, clues: Sequence[Clue], code_set: CodeSet) -> None:
        self.clues, self.code_set = clues, code_set
        self._fitting: dict[int, int] = {}

    def fitting(self, rows: Iterable[int], group: int) -> int:
        """The codes of the group that fit all these rows."""
        for row in rows:
            if row not in self._fitting:
                self._fitting[row] = self.code_set.fitting(
                    self.clues[row], self.code_set.everything
                )
            group &= self._fitting[row]
        return group

    def each(self, rows: Iterable[int]) -> Work[dict[int, int]]:
        """The codes that fit each row alone."""
        meter, groups = Meter(), {}
        for row in rows:
            yield from meter.spend(self.code_set.split_effort)
            groups[row] = self.fitting([row], self.code_set.everything)
        return groups

    def fewest_rows(self, group: int, rows: Iterable[int]) -> Work[tuple[int, ...]]:
        """The rows rule out the whole group. Find as few of them as the budget allows that do."""
        groups = yield from self.each(rows)
        best = yield from essential(group, groups, self.code_set)
        prover = Prover(self.code_set, groups)
        with suppress(OverBudgetError):
            for count in range(1, len(best)):
                if proof := (yield from prover.prove(group, count)):
                    return proof
        return best


def essential(group: int, groups: dict[int, int], code_set: CodeSet) -> Work[tuple[int, ...]]:
    """The keys of groups that together exclude all of `group`, with every needless one dropped."""
    meter, left = Meter(), [group]
    for other in groups.values():
        yield from meter.spend(int(5 * code_set.effort))
        left.append(left[-1] & other)
    kept, later = [], code_set.everything
    for key, earlier in reversed(list(zip(groups, left, strict=False))):
        yield from meter.spend(int(5 * code_set.effort))
        if earlier & later:
            kept.append(key)
            later &= groups[key]
    return tuple(sorted(kept))


def rows_to_cite(clues: Sequence[Clue], telling: Sequence[int], room: int) -> list[int]:
    """The rows that ruled something out and, while there is room, others that may be plainer."""
    first_rows: dict[Clue, int] = {}
    for row, clue in enumerate(clues):
        first_rows.setdefault(clue, row)
    spare = sorted(set(first_rows.values()).difference(telling))
    return sorted([*telling, *spare[: max(0, room - len(telling))]])
