"""Every code of a rule set as one bit, so that a test can try a claim on all of them at once.

It shares nothing with the coach. A set of codes is an integer, and `&` is "and".
"""

from functools import cache
from itertools import permutations, product


class Codes:
    def __init__(self, length, digits, repeats, leading_zero):
        every = product(digits, repeat=length) if repeats else permutations(digits, length)
        self.list = ["".join(code) for code in every if leading_zero or code[0] != "0"]
        self.length, self.digits, self.all = length, digits, (1 << len(self.list)) - 1
        text = "".join(reversed(self.list))
        only = {digit: {ord(d): "1" if d == digit else "0" for d in digits} for digit in digits}
        self._at = {
            (digit, place): int(text[place::length].translate(only[digit]), 2)
            for digit in digits
            for place in range(length)
        }
        self._copies = {
            digit: self.by_count(self._at[digit, place] for place in range(length))
            for digit in digits
        }

    def by_count(self, sets):
        """The codes that are in none of the sets, in exactly one, in exactly two and so on."""
        counts = [self.all]
        for each in sets:
            counts = [
                same & ~each | fewer & each
                for same, fewer in zip([*counts, 0], [0, *counts], strict=True)
            ]
        return counts

    def counts(self, sets, among):
        """The numbers of these sets that a code of `among` can be in."""
        return {count for count, codes in enumerate(self.by_count(sets)) if codes & among}

    def where(self, digit, place=None, holds=True, copy=1):
        having = sum(self._copies[digit][copy:]) if place is None else self._at[digit, place]
        return having if holds else self.all ^ having

    def where_all(self, claims):
        codes = self.all
        for claim in claims:
            codes &= self.where(*claim)
        return codes

    def digits_of(self, guess):
        """For each digit of the guess, the codes in which it is a bull or a cow."""
        return [self.where(d, copy=guess.count(d, 0, place + 1)) for place, d in enumerate(guess)]

    def bulls_of(self, guess):
        return [self.where(digit, place) for place, digit in enumerate(guess)]

    def fitting(self, guess, bulls=None, cows=None, total=None):
        """The codes that give the guess whichever of these counts are given."""
        by_total, by_bulls = map(self.by_count, (self.digits_of(guess), self.bulls_of(guess)))
        return sum(
            by_total[t] & by_bulls[b]
            for t in range(self.length + 1)
            for b in range(t + 1)
            if bulls in (None, b) and cows in (None, t - b) and total in (None, t)
        )

    def fitting_all(self, clues):
        codes = self.all
        for clue in clues:
            codes &= self.fitting(*clue)
        return codes

    def named(self, codes):
        return [
            code for code, bit in zip(self.list, f"{codes:b}"[::-1], strict=False) if bit == "1"
        ]


_made = cache(Codes)


def codes_of(rules):
    return _made(rules.length, rules.digits, rules.repeats, rules.leading_zero)
