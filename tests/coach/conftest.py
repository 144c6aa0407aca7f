"""Plain, slow ways to the same answers, for the coach's tests to compare with."""

from functools import cache
from itertools import product

import pytest

from game.engine.rules import RULE_SETS, score


class Plain:
    @staticmethod
    @cache
    def codes(rules):
        every = map("".join, product(rules.digits, repeat=rules.length))
        return [code for code in every if rules.allows(code)]

    @staticmethod
    def clues(code, guesses):
        return [(guess, *score(code, guess)) for guess in guesses]

    def fitting(self, clues, rules):
        codes = self.codes(rules)
        for guess, *reply in clues:
            codes = [code for code in codes if list(score(code, guess)) == reply]
        return tuple(codes)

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
