"""What is certain about single digits, and which rows show it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from game.coach.code_set import CodeSet, all_codes
from game.coach.position import Position, reach
from game.coach.proof import Prover
from game.coach.work import Meter, OverBudgetError, Work
from game.engine.notes import Notes
from game.engine.rules import CLASSIC, Clue, Rules

Kind = Literal["out", "in", "placed"]

# A row that told nothing new can still give a shorter proof. This much work goes on such rows.
SPARE_ROWS_BUDGET = 300_000


class Deduction(NamedTuple):
    kind: Kind
    digit: str
    # Counts from 0, as rows do. None unless the kind is "placed".
    place: int | None
    rows: tuple[int, ...]
    # If true, the first three fields are a note of the player's that the rows prove wrong.
    mistaken: bool
    # Whether it is proven that fewer rows won't do. Either way none of the rows can be dropped.
    fewest: bool


class _Claim(NamedTuple):
    kind: Kind
    digit: str
    place: int | None = None

    def true_of(self, code_set: CodeSet) -> int:
        if self.place is not None:
            return code_set.at[self.place][self.digit]
        holding = code_set.holding[self.digit][0]
        return holding if self.kind == "in" else code_set.everything ^ holding

    def false_of(self, code_set: CodeSet) -> int:
        return code_set.everything ^ self.true_of(code_set)

    def is_noted(self, notes: Notes) -> bool:
        mark = notes.mark(self.digit, self.place)
        return mark == self.kind or (mark, self.kind) == ("placed", "in")


def deduce(clues: Iterable[Clue], notes: Notes, rules: Rules = CLASSIC) -> Work[Deduction | None]:
    """A note that the replies contradict, or else the plainest fact not yet noted."""
    rows = list(clues)
    position = yield from reach(rows, rules)
    wrong = [c for c in _noted(notes, rules) if not c.true_of(position.code_set) & position.group]
    claims = wrong or [claim for claim in _certain(position) if not claim.is_noted(notes)]
    if not claims:
        return None
    code_set = yield from all_codes(rules)
    # The codes that a proof must rule out: those that agree with a wrong note, or those that
    # would be exceptions to a fact.
    against = {c: c.true_of(code_set) if wrong else c.false_of(code_set) for c in claims}
    for claim, group in against.items():
        # No row is needed if the rules settle it, as when a barred leading 0 is noted.
        if not group:
            return Deduction(*claim, (), bool(wrong), fewest=True)
    fitting, complete = yield from _fitting_each_row(rows, position, code_set)
    prover = Prover(code_set, fitting)
    with suppress(OverBudgetError):
        for count in range(1, len(position.rows) + 1):
            for claim, group in against.items():
                if proof := (yield from prover.prove(group, count)):
                    return Deduction(*claim, proof, bool(wrong), fewest=complete or count == 1)
    proofs = {}
    for claim, group in against.items():
        proofs[claim] = yield from prover.trim(group, position.rows)
    claim = min(proofs, key=lambda claim: len(proofs[claim]))
    return Deduction(*claim, proofs[claim], bool(wrong), fewest=False)


def anything_certain(clues: Iterable[Clue], rules: Rules = CLASSIC) -> Work[bool]:
    """When `deduce` finds nothing: True if all is noted, False if nothing is certain yet."""
    return bool(_certain((yield from reach(clues, rules))))


def _claims(rules: Rules) -> Iterator[_Claim]:
    """The simplest kind first."""
    yield from (_Claim("out", digit) for digit in rules.digits)
    yield from (_Claim("in", digit) for digit in rules.digits)
    for place in range(rules.length):
        yield from (_Claim("placed", digit, place) for digit in rules.digits)


def _certain(position: Position) -> list[_Claim]:
    return [
        c for c in _claims(position.rules) if not c.false_of(position.code_set) & position.group
    ]


def _noted(notes: Notes, rules: Rules) -> list[_Claim]:
    """The marks as the player made them: a placed digit is not also "in"."""
    return [c for c in _claims(rules) if notes.mark(c.digit, c.place) == c.kind]


def _fitting_each_row(
    clues: Sequence[Clue], position: Position, code_set: CodeSet
) -> Work[tuple[dict[int, int], bool]]:
    """The codes that fit each row worth citing, and whether there was room for every such row."""
    first_rows: dict[str, int] = {}
    for row, (guess, _, _) in enumerate(clues):
        first_rows.setdefault(guess, row)
    spare = [row for row in first_rows.values() if row not in position.rows]
    room = SPARE_ROWS_BUDGET // code_set.split_effort
    meter, fitting = Meter(), {}
    for row in (*position.rows, *spare[:room]):
        yield from meter.spend(code_set.split_effort)
        fitting[row] = code_set.fitting(clues[row], code_set.everything)
    return fitting, len(spare) <= room
