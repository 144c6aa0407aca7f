"""Codes as the bits of an integer, so that one operation scores a guess against them all.

A *group* is such an integer: some of the codes of one `CodeSet`. The first code is the
highest bit.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate, count, islice
from math import gcd
from operator import add

from game.coach.work import Meter, Work
from game.engine.rules import DIGITS, Clue, Rules

_BITS_PER_UNIT = 2500
_LISTED_AT_ONCE = 5000
_SETS_KEPT = 2
# For each digit, the table that turns it into a 1 and every other digit into a 0.
_ONLY = {digit: (b"0" * ord(digit) + b"1").ljust(256, b"0") for digit in DIGITS}

_all_codes_by_rules: dict[Rules, "CodeSet"] = {}


class CodeSet:
    """Codes in order, with a group for every digit at every place. Made by `make_code_set`."""

    def __init__(self, rules: Rules, text: str, at: list[dict[str, int]]) -> None:
        self.rules = rules
        self.size = len(text) // rules.length
        self.everything = (1 << self.size) - 1
        # One string for all the codes: a list of 100,000 would take ten times the memory.
        self._text = text
        # at[place][digit]: the codes with that digit at that place.
        self.at = at
        # holding[digit][n]: the codes with more than n of that digit.
        self.holding = {digit: self._holding(digit) for digit in rules.digits}
        # (bulls, bulls + cows) for every reply, the win last. All bulls but one cow can't happen.
        self.replies = [
            (bulls, shared)
            for shared in range(rules.length + 1)
            for bulls in range(shared + 1)
            if (bulls, shared) != (rules.length - 1, rules.length)
        ]
        # The units of work in one operation on a group, and in one split.
        self.effort = 1 + self.size / _BITS_PER_UNIT
        self.split_effort = int(7 * len(self.replies) * self.effort)

    def _holding(self, digit: str) -> list[int]:
        more_than = [0] * self.rules.length
        for place, groups in enumerate(self.at):
            for copies in range(place if self.rules.repeats else 0, 0, -1):
                more_than[copies] |= more_than[copies - 1] & groups[digit]
            more_than[0] |= groups[digit]
        return more_than

    def codes(self, group: int) -> Iterator[str]:
        """In ascending order, one at a time. For many codes at once `sample` is faster."""
        length = self.rules.length
        while group:
            bit = group.bit_length()
            start = (self.size - bit) * length
            yield self._text[start : start + length]
            group ^= 1 << (bit - 1)

    def code_at(self, group: int, number: int) -> str:
        """The code at that position of `codes(group)`, counting from 0 and wrapping round."""
        number %= group.bit_count()
        # Bisect for the shortest start of the list that holds more than `number` of the codes.
        low, high = 0, self.size
        while high - low > 1:
            middle = (low + high) // 2
            if (group >> (self.size - middle)).bit_count() > number:
                high = middle
            else:
                low = middle
        return self._text[low * self.rules.length : high * self.rules.length]

    def sample(self, group: int, most: int) -> list[str]:
        """Every code of the group, or an evenly spaced choice if there are more than `most`."""
        length = self.rules.length
        step = max(1, -(-group.bit_count() // most))
        # A step with a factor in common with the number of digits would skip some last digits.
        while gcd(step, len(self.rules.digits)) > 1:
            step += 1
        # A code's number is the zeros before its bit, plus the ones before it.
        zeros = accumulate(map(len, f"{group:0{self.size}b}".split("1")[:-1]))
        numbers = map(add, islice(zeros, 0, None, step), count(0, step))
        return [self._text[number * length : (number + 1) * length] for number in numbers]

    def by_bulls(self, guess: str, group: int) -> list[int]:
        """The group divided by number of bulls. The guess may be just its first few digits."""
        return count_groups([group], [at[digit] for at, digit in zip(self.at, guess, strict=False)])

    def by_shared(self, guess: str, group: int) -> list[int]:
        """The group divided by bulls plus cows."""
        # The second 7 of a guess is answered only by codes that hold two.
        answered = [self.holding[d][guess.count(d, 0, place)] for place, d in enumerate(guess)]
        return count_groups([group], answered)

    def split(self, guess: str, group: int) -> list[int]:
        """The group divided by reply, in the order of `replies`. Some parts may be empty."""
        by_bulls, by_shared = self.by_bulls(guess, group), self.by_shared(guess, group)
        return [by_bulls[bulls] & by_shared[shared] for bulls, shared in self.replies]

    def fitting(self, clue: Clue, group: int) -> int:
        guess, bulls, cows = clue
        return self.by_shared(guess, self.by_bulls(guess, group)[bulls])[bulls + cows]


def count_groups(parts: list[int], groups: Iterable[int]) -> list[int]:
    """Move each code from part n to part n + 1, once for each of the groups that it is in."""
    for group in groups:
        moved, below = [], 0
        for part in parts:
            inside = part & group
            moved.append(part ^ inside | below)
            below = inside
        moved.append(below)
        parts = moved
    return parts


def make_code_set(text: str, rules: Rules) -> Work[CodeSet]:
    """The text is all the codes written one after another, with nothing between them."""
    meter, at = Meter(), []
    for place in range(rules.length):
        column = text[place :: rules.length].encode()
        yield from meter.spend(len(column))
        at.append({digit: int(column.translate(_ONLY[digit]), 2) for digit in rules.digits})
    return CodeSet(rules, text, at)


def all_codes(rules: Rules) -> Work[CodeSet]:
    """Every code that the rules allow. Building it counts against no budget."""
    if rules in _all_codes_by_rules:
        return _all_codes_by_rules[rules]
    codes, meter, pieces = rules.codes(), Meter(), []
    while piece := "".join(islice(codes, _LISTED_AT_ONCE)):
        pieces.append(piece)
        yield from meter.spend(len(piece))
    code_set = yield from make_code_set("".join(pieces), rules)
    _all_codes_by_rules[rules] = code_set
    if len(_all_codes_by_rules) > _SETS_KEPT:
        del _all_codes_by_rules[next(iter(_all_codes_by_rules))]
    return code_set
