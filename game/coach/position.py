"""A position: the codes that still fit some clues."""

from collections.abc import Iterable
from typing import NamedTuple

from game.coach.code_set import CodeSet, all_codes, make_code_set
from game.coach.work import Meter, Work
from game.engine.rules import CLASSIC, Clue, Fault, Rules

# Once this few codes are left they get a CodeSet of their own, since shorter integers are faster.
OWN_SET = 5000


class NoCodeFitsError(ValueError):
    """The clues contradict each other."""


class Position(NamedTuple):
    code_set: CodeSet
    # The codes that still fit.
    group: int
    # Only the clues that ruled something out, and the row of each.
    clues: tuple[Clue, ...] = ()
    rows: tuple[int, ...] = ()

    @property
    def rules(self) -> Rules:
        return self.code_set.rules

    @property
    def size(self) -> int:
        return self.group.bit_count()

    @property
    def unguessed(self) -> str:
        guessed = "".join(guess for guess, _, _ in self.clues)
        return "".join(digit for digit in self.rules.digits if digit not in guessed)

    def after(self, clue: Clue, row: int) -> Work["Position"]:
        """The position after one more clue. It is `self` if the clue rules nothing out."""
        code_set, group = self.code_set, self.code_set.fitting(clue, self.group)
        if group == self.group:
            return self
        if 0 < group.bit_count() <= OWN_SET:
            code_set = yield from make_code_set(
                "".join(code_set.sample(group, OWN_SET)), self.rules
            )
            group = code_set.everything
        return Position(code_set, group, (*self.clues, clue), (*self.rows, row))


def start(rules: Rules) -> Work[Position]:
    code_set = yield from all_codes(rules)
    return Position(code_set, code_set.everything)


def reach(clues: Iterable[Clue], rules: Rules) -> Work[Position]:
    """The position after the clues, in which at least one code fits."""
    checked = [check_clue(clue, rules) for clue in clues]
    position, meter = (yield from start(rules)), Meter()
    for row, clue in enumerate(checked):
        yield from meter.spend(position.code_set.split_effort)
        position = yield from position.after(clue, row)
        if not position.group:
            raise NoCodeFitsError(f"no code fits the clues up to {clue!r}")
    return position


def count_codes(clues: Iterable[Clue], rules: Rules = CLASSIC) -> Work[int]:
    """How many codes fit the clues."""
    try:
        return (yield from reach(clues, rules)).size
    except NoCodeFitsError:
        return 0


def check_code(code: object, rules: Rules) -> str:
    if isinstance(code, str):
        fault = rules.fault(code)
        if fault is None:
            return code
        if fault is Fault.LEADING_ZERO:
            raise ValueError(f"{code!r} begins with 0, but the rules allow no leading 0")
        if fault is Fault.BARRED_DIGIT:
            barred = next(digit for digit in code if digit not in rules.digits)
            raise ValueError(f"{code!r} has a {barred}, but the rules allow only {rules.digits}")
    kind = "digits" if rules.repeats else "different digits"
    raise ValueError(f"{code!r} is not a string of {rules.length} {kind}")


def check_clue(clue: object, rules: Rules) -> Clue:
    match clue:
        case (guess, int(bulls), int(cows)):
            if min(bulls, cows) < 0:
                raise ValueError(f"{clue!r} has a negative count")
            if bulls + cows > rules.length:
                raise ValueError(f"{clue!r} has more bulls and cows than digits")
            return check_code(guess, rules), bulls, cows
    raise ValueError(f"{clue!r} is not a guess with whole numbers of bulls and cows")
