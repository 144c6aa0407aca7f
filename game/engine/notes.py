"""What a player has noted about the digits."""

from typing import NamedTuple


class Notes(NamedTuple):
    """A digit carries one kind of mark at a time. All three fields are kept sorted."""

    out: str = ""
    present: str = ""
    # (place, digit), places counting from 0. A placed digit is not also in `present`.
    placed: tuple[tuple[int, str], ...] = ()

    def mark(self, digit: str, place: int | None = None) -> str:
        """One of "out", "in", "placed" and "". At another place a placed digit is just "in"."""
        places = self.places(digit)
        if places:
            return "placed" if place is None or place in places else "in"
        return "out" if digit in self.out else "in" if digit in self.present else ""

    def places(self, digit: str) -> list[int]:
        return [place for place, other in self.placed if other == digit]

    def cycle(self, digit: str) -> "Notes":
        """No mark, out, in, and no mark again."""
        mark, rest = self.mark(digit), self._without(digit)
        if not mark:
            return rest._replace(out=_with(rest.out, digit))
        if mark == "out":
            return rest._replace(present=_with(rest.present, digit))
        return rest

    def pin(self, digit: str, place: int, *, repeats: bool) -> "Notes":
        """Mark the digit as certain at the place, or lift that very mark."""
        placed = {p: d for p, d in self.placed if p != place and (repeats or d != digit)}
        if (place, digit) not in self.placed:
            placed[place] = digit
        return self._without(digit)._replace(placed=tuple(sorted(placed.items())))

    def _without(self, digit: str) -> "Notes":
        return Notes(
            self.out.replace(digit, ""),
            self.present.replace(digit, ""),
            tuple(pin for pin in self.placed if pin[1] != digit),
        )


def _with(digits: str, digit: str) -> str:
    return "".join(sorted(digits + digit))
