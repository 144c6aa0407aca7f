"""One row of the benchmark's table, and the order in which sides are measured."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    # None for a figure that is only reported.
    target: float | None
    # What the value was made from.
    detail: str = ""
    at_least: bool = False

    def row(self) -> str:
        digits = 0 if self.value >= 100 else 1 if self.value >= 10 else 2
        value, target = f"{self.value:.{digits}f} {self.unit}".strip(), ""
        if self.target is not None:
            met = self.value >= self.target if self.at_least else self.value <= self.target
            target = f"{'≥' if self.at_least else '≤'} {self.target:g} {self.unit}".strip()
            value += "" if met else " (missed)"
        return f"| {self.name} | {value} | {target} | {self.detail} |"


def ratio(name: str, ours: float, theirs: float, target: float | None) -> Figure:
    digits = 0 if theirs >= 100 else 1
    detail = f"{ours:.{digits}f} ms against {theirs:.{digits}f} ms"
    return Figure(name, ours / theirs, "×", target, detail)


def in_turn(sides: Sequence[str], runs: int) -> Iterator[str]:
    """Each side once a run, with the order reversed each time, so that a drift hits all alike."""
    for run in range(runs):
        yield from reversed(sides) if run % 2 else sides
