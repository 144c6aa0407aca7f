"""Finding notes that the rows refute, and rows that contradict each other."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.coach.position import check_clue, start
from game.coach.reasoning.evidence import Evidence, essential, rows_to_cite
from game.coach.reasoning.reasoner import Reasoner
from game.coach.work import Meter, Work
from game.engine.notes import Fact
from game.engine.rules import CLASSIC, Clue, Rules

CODES_LISTED = 12
# Rows that ruled nothing out may make a shorter proof. They are tried up to so many rows in all.
_ROWS_TRIED = 30


class Mistake(NamedTuple):
    """No code fits the rows and all of these notes. With no rows, no code at all does."""

    notes: tuple[Fact, ...]
    rows: tuple[int, ...]
    # The notes among them that the rows don't prove.
    doubtful: tuple[Fact, ...]


class Survey(NamedTuple):
    count: int  # type: ignore[assignment]
    # Every code that fits, if there are at most CODES_LISTED.
    codes: tuple[str, ...]
    # If no code fits, rows that can't all be right.
    clash: tuple[int, ...]


def find_mistake(notes: Sequence[Fact], reasoner: Reasoner) -> Work[Mistake | None]:
    """One note that the rows refute, or else some that can't all be true."""
    grid, evidence, telling = reasoner.grid, reasoner.evidence, reasoner.position.rows
    code_set, bits = evidence.code_set, grid.bits(notes)
    if grid.codes_where(bits, reasoner.position.code_set) & reasoner.position.group:
        return None
    rows = rows_to_cite(evidence.clues, telling, _ROWS_TRIED)
    fitting = yield from evidence.each(rows)
    if refuted := grid.facts(bits & grid.opposite(reasoner.certain)):
        proofs = {}
        for note in refuted:
            proofs[note] = yield from essential(
                grid.codes_where(grid.bits([note]), code_set), fitting, code_set
            )
        wrong: tuple[Fact, ...] = (min(proofs, key=lambda note: len(proofs[note])),)
    else:
        groups = {n: grid.codes_where(grid.bits([note]), code_set) for n, note in enumerate(notes)}
        # Notes that clash among themselves need no rows.
        cited = telling if grid.codes_where(bits, code_set) else ()
        kept = yield from essential(evidence.fitting(cited, code_set.everything), groups, code_set)
        wrong = tuple(notes[number] for number in kept)
    proof = yield from evidence.fewest_rows(grid.codes_where(grid.bits(wrong), code_set), rows)
    return Mistake(wrong, proof, grid.facts(grid.bits(wrong) & ~reasoner.certain))


def survey(clues: Iterable[Clue], rules: Rules = CLASSIC) -> Work[Survey]:
    """How many codes fit, which they are if few do, and which rows clash if none does."""
    checked = [check_clue(clue, rules) for clue in clues]
    position, meter = (yield from start(rules)), Meter()
    code_set = position.code_set
    for row, clue in enumerate(checked):
        yield from meter.spend(position.code_set.split_effort)
        position = yield from position.after(clue, row)
        if not position.group:
            rows = rows_to_cite(checked, position.rows, _ROWS_TRIED)
            clash = yield from Evidence(checked, code_set).fewest_rows(code_set.everything, rows)
            return Survey(0, (), clash)
    few = position.size <= CODES_LISTED
    return Survey(position.size, tuple(position.code_set.codes(position.group)) if few else (), ())
