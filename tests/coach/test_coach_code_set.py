from collections import Counter
from math import log
from random import Random

import pytest

from game.coach import (
    NoCodeFitsError,
    advise,
    count_codes,
    deduce,
    finish,
    next_guess,
    rank_guesses,
)
from game.coach.code_set import all_codes
from game.engine.notes import Notes
from game.engine.rules import CLASSIC, RULE_SETS, score


def test_table_lists_every_code_in_order(rules, plain):
    code_set = finish(all_codes(rules))
    assert code_set.sample(code_set.everything, rules.size) == plain.codes(rules)


def test_a_code_is_picked_from_a_group_by_its_position():
    code_set = finish(all_codes(CLASSIC))
    group = code_set.fitting(("0123", 2, 1), code_set.everything) | 1 | 1 << (code_set.size - 1)
    codes = list(code_set.codes(group))
    assert [code_set.code_at(group, number) for number in range(2 * len(codes))] == codes * 2


def test_split_agrees_with_the_engine(covering):
    rules = covering
    random, code_set = Random(rules.name), finish(all_codes(rules))
    numbers = random.sample(range(rules.size), 400)
    guesses = [rules.code_at(number) for number in (0, 11, rules.size - 1, *numbers[:6])]
    group = sum(1 << number for number in numbers)
    for guess in guesses:
        parts = code_set.split(guess, group)
        assert sum(parts) == group
        for (bulls, shared), part in zip(code_set.replies, parts, strict=True):
            assert {score(code, guess) for code in code_set.codes(part)} <= {
                (bulls, shared - bulls)
            }
            assert code_set.fitting((guess, bulls, shared - bulls), group) == part


def test_count_agrees_with_the_engine(covering, plain):
    rules = covering
    code, *guesses = Random(rules.name).sample(plain.codes(rules), 3)
    clues = plain.clues(code, guesses)
    assert finish(count_codes([], rules)) == rules.size
    assert finish(count_codes(clues, rules)) == len(plain.fitting(clues, rules))


def test_ranking_follows_larmouths_measure(covering, plain):
    rules = covering
    random = Random(rules.name)
    code, *played = random.sample(plain.codes(rules), rules.length - 1)
    clues = plain.clues(code, played)
    codes = plain.fitting(clues, rules)
    guesses = [*random.sample(plain.codes(rules), 6), *codes[:2]]

    def larmouth(guess):
        sizes = Counter(score(other, guess) for other in codes).values()
        return sum(n * log(n) for n in sizes) - 2 * log(2) * (guess in codes)

    ranked = finish(rank_guesses(clues, guesses, rules))
    expected = sorted(map(larmouth, guesses))
    assert list(map(larmouth, ranked)) == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize(
    "clues",
    [
        [("0123", 3, 1)],
        [("0123", 0, 0), ("4567", 0, 0)],
        [("0123", 1, 0), ("0123", 0, 1)],
        [("0123", 4, 0), ("4567", 0, 1)],
    ],
)
def test_clues_that_no_code_fits(clues):
    assert finish(count_codes(clues, CLASSIC)) == 0
    for work in advise(clues, CLASSIC), deduce(clues, Notes(), CLASSIC):
        with pytest.raises(NoCodeFitsError):
            finish(work)


@pytest.mark.parametrize(
    ("clue", "cause"),
    [
        (("012", 0, 1), "4 different digits"),
        (("0113", 0, 1), "4 different digits"),
        (("0a23", 0, 1), "4 different digits"),
        ((1234, 0, 1), "not a string"),
        (("0123", -1, 1), "negative"),
        (("0123", 3, 2), "more bulls and cows than digits"),
        (("0123", "0", 1), "whole numbers"),
        (("0123", 0.0, 1), "whole numbers"),
        (("0123", 1), "whole numbers"),
        (None, "whole numbers"),
    ],
)
def test_malformed_clue_names_the_cause(clue, cause):
    for call in next_guess, lambda clues: finish(count_codes(clues)):
        with pytest.raises(ValueError, match=cause) as caught:
            call([clue])
        assert not isinstance(caught.value, NoCodeFitsError)


@pytest.mark.parametrize(
    ("name", "guess", "cause"),
    [
        ("4n", "0123", "'0123' begins with 0, but the rules allow no leading 0"),
        ("3rn", "000", "no leading 0"),
        ("4z", "1230", "'1230' has a 0, but the rules allow only 123456789"),
        ("4z", "1123", "4 different digits"),
    ],
)
def test_a_guess_against_a_house_rule_names_the_rule(name, guess, cause):
    with pytest.raises(ValueError, match=cause):
        next_guess([(guess, 0, 1)], RULE_SETS[name])


def test_clues_may_be_lists_as_json_gives_them():
    assert next_guess([["0123", 0, 1]]) == next_guess([("0123", 0, 1)])
