"""What a player has noted about the digits."""

from collections.abc import Iterable
from typing import NamedTuple

# A place, counting from 0, and a digit.
Cell = tuple[int, str]


class Fact(NamedTuple):
    """That a digit is, or is not, at a place. With no place: in the code."""

    digit: str
    place: int | None
    holds: bool


class Notes(NamedTuple):
    """A grid of digits by places. Every field is kept sorted."""

    out: str = ""
    present: str = ""
    # A placed digit is in the code, whether or not it is also in `present`.
    placed: tuple[Cell, ...] = ()
    # Where a digit is known not to stand.
    barred: tuple[Cell, ...] = ()

    def mark(self, digit: str, place: int | None = None) -> str:
        """One of "out", "in", "placed" and "". At another place a placed digit is just "in"."""
        places = self.places(digit)
        if places:
            return "placed" if place is None or place in places else "in"
        return "out" if digit in self.out else "in" if digit in self.present else ""

    def places(self, digit: str) -> list[int]:
        return [place for place, other in self.placed if other == digit]

    def facts(self) -> list[Fact]:
        """The marks as the player made them, without what follows from them."""
        return [
            *(Fact(digit, None, False) for digit in self.out),
            *(Fact(digit, None, True) for digit in self.present),
            *(Fact(digit, place, True) for place, digit in self.placed),
            *(Fact(digit, place, False) for place, digit in self.barred),
        ]

    def cycle(self, digit: str) -> "Notes":
        """No mark, out, in, and no mark again."""
        mark, rest = self.mark(digit), self._without(digit)
        if mark in ("", "out"):
            return rest.with_fact(Fact(digit, None, bool(mark)), repeats=True)
        return rest

    def cycle_cell(self, digit: str, place: int, *, repeats: bool) -> "Notes":
        """No mark, not at this place, at this place, and no mark again."""
        if (place, digit) in self.placed:
            return self.without_fact(Fact(digit, place, True))
        return self.with_fact(Fact(digit, place, (place, digit) in self.barred), repeats=repeats)

    def pin(self, digit: str, place: int, *, repeats: bool) -> "Notes":
        """Mark the digit as certain at the place, or erase that mark if it is there."""
        fact = Fact(digit, place, True)
        if (place, digit) in self.placed:
            return self.without_fact(fact)
        notes = self.with_fact(fact, repeats=repeats)
        return notes._replace(present=notes.present.replace(digit, ""))

    def with_fact(self, fact: Fact, *, repeats: bool) -> "Notes":
        """Write the fact down, erasing only the marks that contradict it."""
        digit, place, holds = fact
        notes = self.without_fact(fact._replace(holds=not holds))
        if place is None:
            if holds:
                return notes._replace(present=_with(notes.present, digit))
            return notes._without(digit)._replace(out=_with(notes.out, digit))
        if not holds:
            return notes._replace(barred=tuple(sorted({*notes.barred, (place, digit)})))
        kept = {(p, d) for p, d in notes.placed if p != place and (repeats or d != digit)}
        # The digit that stood here has lost its place, but is still in the code.
        displaced = "".join(d for p, d in notes.placed if p == place and d != digit)
        return notes._replace(
            out=notes.out.replace(digit, ""),
            present=_with(notes.present, displaced),
            placed=tuple(sorted({*kept, (place, digit)})),
        )

    def with_facts(self, facts: Iterable[Fact], *, repeats: bool) -> "Notes":
        notes = self
        for fact in facts:
            notes = notes.with_fact(fact, repeats=repeats)
        return notes

    def without_fact(self, fact: Fact) -> "Notes":
        digit, place, holds = fact
        if place is None:
            if holds:
                return self._replace(present=self.present.replace(digit, ""))
            return self._replace(out=self.out.replace(digit, ""))
        if holds:
            return self._replace(placed=tuple(c for c in self.placed if c != (place, digit)))
        return self._replace(barred=tuple(c for c in self.barred if c != (place, digit)))

    def _without(self, digit: str) -> "Notes":
        return self._replace(
            out=self.out.replace(digit, ""),
            present=self.present.replace(digit, ""),
            placed=tuple(pin for pin in self.placed if pin[1] != digit),
        )


def _with(digits: str, more: str) -> str:
    return "".join(sorted({*digits, *more}))
