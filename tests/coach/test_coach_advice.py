from random import Random

import pytest

from game.coach import advice, advise, code_set, finish, next_guess, rank_guesses
from game.coach.position import reach
from game.coach.search import UNLIMITED, Search
from game.coach.work import Meter
from game.engine.rules import CLASSIC, RULE_SETS


def test_repeating_a_guess_changes_no_advice():
    clue = ("5813", 0, 2)
    assert finish(advise([clue, clue])) == finish(advise([clue]))


def test_exact_search_agrees_with_brute_force(small, plain):
    random = Random(1)
    for _ in range(12):
        code, *guesses = random.sample(plain.codes(small), random.choice([2, 3]))
        clues = plain.clues(code, guesses)
        codes, given = plain.fitting(clues, small), finish(advise(clues, small))
        assert given.exact
        assert plain.cost(given.guess, codes, small) == plain.least_cost(codes, small)


def test_search_cost_of_any_group_agrees_with_brute_force(small, plain):
    random, full = Random(2), finish(code_set.all_codes(small))
    for size in range(1, 17):
        group = sum(1 << bit for bit in random.sample(range(full.size), size))
        plan = finish(Search(full, full, Meter()).best(group, unguessed=""))
        assert plan.cost == plain.least_cost(tuple(full.codes(group)), small)


def test_exact_classic_advice_agrees_with_brute_force(plain):
    # Only the last digit is open, and trying one digit at a time is slow.
    clues = plain.clues("0139", ["0132", "0142", "2103", "0134"])
    codes, given = plain.fitting(clues, CLASSIC), finish(advise(clues))
    assert given.exact
    assert given.guess not in codes
    assert plain.cost(given.guess, codes, CLASSIC) == plain.least_cost(codes, CLASSIC)


@pytest.mark.parametrize(
    ("name", "code", "guesses"),
    [
        ("3n", "109", ["102", "103", "145"]),
        ("3n", "790", ["123", "456", "178"]),
        ("3z", "129", ["123", "124"]),
        ("3rn", "100", ["234", "567", "889"]),
        ("3rz", "119", ["112", "345"]),
        ("3sn", "790", ["123", "456"]),
        ("4n", "1039", ["1032", "1042", "2130", "1034"]),
        ("4z", "1239", ["1234", "1245", "4213", "1235"]),
    ],
)
def test_exact_advice_under_house_rules_agrees_with_brute_force(name, code, guesses, plain):
    rules, clues = RULE_SETS[name], plain.clues(code, guesses)
    codes, given = plain.fitting(clues, rules), finish(advise(clues, rules))
    assert len(codes) > 3
    assert given.exact
    assert plain.cost(given.guess, codes, rules) == plain.least_cost(codes, rules)


def test_an_opening_is_exact_only_if_all_are_alike_or_all_were_searched(rules):
    alike = rules.leading_zero and not rules.repeats
    assert finish(advise([], rules)).exact == (alike or rules.name == "3n")


def test_search_keeps_to_the_turns_allowed():
    position, full = finish(reach([("0123", 3, 0)], CLASSIC)), finish(code_set.all_codes(CLASSIC))
    search = Search(position.code_set, full, Meter())
    assert finish(search.best(position.group, position.unguessed, turns=2)).cost >= UNLIMITED
    assert finish(search.best(position.group, position.unguessed, turns=4)).cost == 73


@pytest.mark.parametrize("name", ["3", "3r", "3s", "3rs", "3n", "3rn", "3rsn", "4", "4n"])
def test_beyond_the_budget_advice_is_larmouths_choice(name, plain, monkeypatch):
    monkeypatch.setattr(advice, "SEARCH_BUDGET", 0)
    rules = RULE_SETS[name]
    clues = plain.clues("7514"[: rules.length], ["1023"[: rules.length], "4596"[: rules.length]])
    allowed = plain.fitting(clues, rules) if rules.strict else plain.codes(rules)
    assert finish(advise(clues, rules)) == (finish(rank_guesses(clues, allowed, rules))[0], False)


def test_coach_wins_under_every_rule_set(rules, plain):
    code, guesses = Random(rules.name).choice(plain.codes(rules)), []
    while code not in guesses:
        clues = plain.clues(code, guesses)
        guess = next_guess(clues, rules)
        assert rules.allows(guess)
        assert guess not in guesses
        assert not rules.strict or plain.clues(guess, guesses) == clues
        guesses.append(guess)
    assert len(guesses) <= 10
    assert next_guess(plain.clues(code, guesses), rules) == code


def test_advice_is_the_same_with_cold_and_warm_tables(monkeypatch):
    monkeypatch.setattr(code_set, "_all_codes_by_rules", {})
    rules, clues = RULE_SETS["5r"], [("01234", 1, 1), ("56789", 0, 2)]
    cold, warm = advise(clues, rules), advise(clues, rules)
    # The pauses that list every code come only the first time.
    assert len(list(cold)) > len(list(warm)) > 1
    given = finish(advise(clues, rules))
    code_set._all_codes_by_rules.clear()
    assert finish(advise(clues, rules)) == given


def test_only_a_few_tables_are_kept():
    for name in "3", "3r", "3s", "4":
        next_guess([], RULE_SETS[name])
    assert len(code_set._all_codes_by_rules) == 2
