"""A round whose clues are given. An attempt earns no reply: it fits every row, or it is wrong."""

from typing import Any, NamedTuple

from game.engine.kind import Objection, Phase, Refusal
from game.engine.rules import Clue, Rules, rows_against
from game.engine.saved import Saved, need


class Puzzle(NamedTuple):
    rules: Rules
    given: tuple[Clue, ...]
    # Sorted, so that two copies merge alike in either order.
    wrong: tuple[str, ...] = ()
    solution: str = ""

    @property
    def phase(self) -> Phase:
        return Phase.WON if self.solution else Phase.PLAYING

    @property
    def moves(self) -> tuple[str, ...]:
        return (*self.wrong, self.solution) if self.solution else self.wrong

    @property
    def tries(self) -> int:
        return len(self.moves)

    @property
    def seat(self) -> int:
        return 0

    @property
    def dealt(self) -> tuple[Clue, ...]:
        return self.given

    @property
    def revealed(self) -> str:
        return self.solution

    def clues(self, start: int = 0) -> tuple[Clue, ...]:
        return self.given[start:]

    def play(self, attempt: str) -> "Puzzle | Refusal":
        if fault := self.rules.fault(attempt):
            return Refusal(fault)
        rows = rows_against(attempt, self.given)
        if not rows:
            return self._replace(solution=attempt)
        if attempt in self.wrong:
            return Refusal(Objection.ALREADY_MADE, rows[0])
        return self._replace(wrong=tuple(sorted((*self.wrong, attempt))))

    def merge(self, other: "Puzzle") -> "Puzzle":
        wrong = tuple(sorted({*self.wrong, *other.wrong}))
        return self._replace(wrong=wrong, solution=max(self.solution, other.solution))

    def saved(self, round_id: str) -> dict[str, Any]:
        return {"given": self.given, "wrong": self.wrong, "solution": self.solution}

    @classmethod
    def load(cls, saved: Saved) -> "Puzzle":
        wrong = tuple(sorted(set(saved.codes("wrong"))))
        found = cls(saved.rules, saved.clues("given"), wrong, saved.code_or_none("solution"))
        need(found.given and not (found.solution and rows_against(found.solution, found.given)))
        return found
