"""What the solver says about rows that were read from a text, in the page and in the command."""

from typing import NamedTuple

from game.coach.advice import advise
from game.coach.position import count_codes
from game.coach.reasoning.mistakes import survey
from game.coach.work import Work
from game.engine.reading import Reading
from game.engine.rules import can_earn


class Verdict(NamedTuple):
    fitting: int
    # The codes that fit, if there are few.
    codes: tuple[str, ...] = ()
    # If several fit: the coach's next guess.
    guess: str = ""
    # If none fits: rows that can't all be right, and what would make a code fit.
    clash: tuple[int, ...] = ()
    as_totals: Reading | None = None
    fits_with_repeats: bool = False


def judge(reading: Reading) -> Work[Verdict]:
    """Raises ValueError if a row was not understood."""
    clues, rules = reading.clues, reading.rules
    clash = _impossible_rows(reading)[:1]
    if not clash:
        found = yield from survey(clues, rules)
        if found.count:
            guess = (yield from advise(clues, rules)).guess if found.count > 1 else ""
            return Verdict(found.count, found.codes, guess)
        clash = found.clash
    totals, repeating = reading.as_totals(), reading._replace(rules=rules._replace(repeats=True))
    return Verdict(
        0,
        clash=clash,
        as_totals=totals if totals and (yield from _any_fits(totals)) else None,
        fits_with_repeats=not rules.repeats and (yield from _any_fits(repeating)),
    )


def _impossible_rows(reading: Reading) -> tuple[int, ...]:
    return tuple(row for row, clue in enumerate(reading.clues) if not can_earn(*clue))


def _any_fits(reading: Reading) -> Work[bool]:
    if _impossible_rows(reading):
        return False
    return (yield from count_codes(reading.clues, reading.rules)) > 0
