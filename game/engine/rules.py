"""What counts as a code, and the reply that a guess earns."""

from math import perm
from typing import NamedTuple

# A guess with its bulls and cows.
Clue = tuple[str, int, int]


class Rules(NamedTuple):
    length: int
    repeats: bool = False
    strict: bool = False
    digits: str = "0123456789"

    @property
    def name(self) -> str:
        """The short form that saves use: "4", "5r", "3rs"."""
        return f"{self.length}{'r' * self.repeats}{'s' * self.strict}"

    @property
    def size(self) -> int:
        """How many codes there are."""
        base = len(self.digits)
        return int(base**self.length) if self.repeats else perm(base, self.length)

    def allows(self, code: str) -> bool:
        return (
            len(code) == self.length
            and not code.strip(self.digits)
            and (self.repeats or len(set(code)) == self.length)
        )


CLASSIC = Rules(length=4)

# Challenge links number the sets in this order, so new ones go at the end.
RULE_SETS = {
    rules.name: rules
    for rules in (
        Rules(length, repeats, strict)
        for length in (3, CLASSIC.length, 5)
        for repeats in (False, True)
        for strict in (False, True)
    )
}


class Reply(NamedTuple):
    bulls: int
    cows: int


def score(code: str, guess: str) -> Reply:
    """Each digit of the code answers at most one digit of the guess, bulls first."""
    bulls = sum(a == b for a, b in zip(code, guess, strict=True))
    shared = sum(min(code.count(digit), guess.count(digit)) for digit in set(guess))
    return Reply(bulls, shared - bulls)


def roles(code: str, guess: str) -> list[str]:
    """Whether each digit of the guess is a "bull", a "cow" or "absent"."""
    spare = [a for a, b in zip(code, guess, strict=True) if a != b]
    found = []
    for wanted, digit in zip(code, guess, strict=True):
        if digit == wanted:
            found.append("bull")
        elif digit in spare:
            spare.remove(digit)
            found.append("cow")
        else:
            found.append("absent")
    return found
