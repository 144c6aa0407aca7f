"""Plain, slow ways to the same answers, for the coach's tests to compare with."""

from functools import cache
from itertools import permutations, product

import pytest
from support.brute import codes_of

from game.engine.rules import RULE_SETS, Rules, score

# Every two options meet in at least one of these, for tests too slow to run under all the sets.
COVERING = ["3", "3rsn", "3rz", "4rs", "4n", "4sz", "5r", "5sn", "5z"]

# Games small enough to solve by brute force.
SMALL = [
    Rules(3, repeats, strict, digits, leading_zero)
    for repeats, digits, leading_zero in (
        (False, "012345", True),
        (True, "0123", True),
        (False, "012345", False),
        (True, "0123", False),
        (False, "12345", True),
    )
    for strict in (False, True)
]


class Plain:
    @staticmethod
    @cache
    def codes(rules):
        digits, length = rules.digits, rules.length
        every = product(digits, repeat=length) if rules.repeats else permutations(digits, length)
        return ["".join(code) for code in every if rules.leading_zero or code[0] != "0"]

    @staticmethod
    def clues(code, guesses):
        return [(guess, *score(code, guess)) for guess in guesses]

    def fitting(self, clues, rules):
        codes = codes_of(rules)
        return tuple(codes.named(codes.fitting_all(clues)))

    def cost(self, guess, codes, rules):
        """The guesses needed over all the codes, with this one first and the best play after."""
        parts = {}
        for code in codes:
            if code != guess:
                parts.setdefault(cached_score(code, guess), []).append(code)
        if [list(codes)] == list(parts.values()):
            return float("inf")
        return len(codes) + sum(self.least_cost(tuple(part), rules) for part in parts.values())

    def least_cost(self, codes, rules):
        return least_cost(codes, rules)


cached_score = cache(score)


@cache
def least_cost(codes, rules):
    least = min(Plain().cost(guess, codes, rules) for guess in codes)
    # A guess that can't win leaves every code needing two guesses at least.
    if rules.strict or least <= 2 * len(codes):
        return least
    return min(Plain().cost(guess, codes, rules) for guess in Plain.codes(rules))


@pytest.fixture(scope="session")
def plain():
    return Plain()


@pytest.fixture(params=RULE_SETS)
def rules(request):
    return RULE_SETS[request.param]


@pytest.fixture(params=COVERING)
def covering(request):
    return RULE_SETS[request.param]


@pytest.fixture(params=SMALL, ids=lambda rules: rules.name)
def small(request):
    return request.param
