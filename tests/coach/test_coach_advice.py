from collections import Counter
from random import Random

import pytest

from game.coach import advice, advise, finish, next_guess, rank_guesses, table
from game.coach.book import _book, book_guess
from game.coach.position import reach
from game.coach.search import UNLIMITED, Search
from game.coach.work import Meter
from game.engine.rules import CLASSIC, RULE_SETS, score
from tools.book import branch


def guesses_needed(codes, guess, clues=(), rules=CLASSIC):
    """Play all the codes at once: how many are found by the first guess, by the second..."""
    parts, needed = {}, Counter()
    for code in codes:
        parts.setdefault(score(code, guess), []).append(code)
    for reply, part in parts.items():
        following = [*clues, (guess, *reply)]
        if part == [guess]:
            needed[len(following)] += 1
        else:
            needed += guesses_needed(part, next_guess(following, rules), following, rules)
    return needed


def total(needed):
    return sum(guesses * codes for guesses, codes in needed.items())


def test_all_classic_codes_in_the_record_number_of_guesses(plain):
    needed = guesses_needed(plain.codes(CLASSIC), next_guess([]))
    assert needed == dict(enumerate((1, 7, 64, 721, 2390, 1766, 91), start=1))
    assert total(needed) == 26_274


def test_another_opening_costs_the_same_after_the_same_reply(plain):
    clues = [("8371", 1, 2)]
    needed = guesses_needed(plain.fitting(clues, CLASSIC), next_guess(clues), clues)
    assert total(needed) == 216 + 804


def test_any_opening_stays_in_the_book(plain):
    random = Random(5)
    for _ in range(40):
        code, *guesses = random.sample(plain.codes(CLASSIC), 2)
        while code not in guesses:
            given = finish(advise(plain.clues(code, guesses)))
            assert given.exact
            guesses.append(given.guess)
        assert len(guesses) <= 7


def test_book_serves_a_second_guess_that_mirrors_its_own(plain):
    clues = [("0123", 1, 0)]
    mirrored = next_guess(clues).translate(str.maketrans("0123456789", "3210987654"))[::-1]
    assert mirrored != next_guess(clues)
    needed = guesses_needed(plain.fitting(clues, CLASSIC), mirrored, clues)
    assert total(needed) == 480 + 1913
    assert book_guess([*clues, (mirrored, 0, 1)])


def test_book_is_not_used_after_a_different_guess():
    assert book_guess([("0123", 0, 1), ("4567", 0, 1)]) is None


def test_repeating_a_guess_changes_no_advice():
    clue = ("5813", 0, 2)
    assert finish(advise([clue, clue])) == finish(advise([clue]))


def test_book_tool_reproduces_a_branch():
    lines, cost = branch(
        finish(reach([("0123", 1, 2)], CLASSIC)), finish(table.full_table(CLASSIC))
    )
    assert cost == 804
    assert lines == {key: guess for key, guess in _book().items() if key.startswith("12")}


def test_exact_search_agrees_with_brute_force(small, plain):
    random = Random(1)
    for _ in range(12):
        code, *guesses = random.sample(plain.codes(small), random.choice([2, 3]))
        clues = plain.clues(code, guesses)
        codes, given = plain.fitting(clues, small), finish(advise(clues, small))
        assert given.exact
        assert plain.cost(given.guess, codes, small) == plain.least_cost(codes, small)


def test_search_cost_of_any_group_agrees_with_brute_force(small, plain):
    random, full = Random(2), finish(table.full_table(small))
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


def test_an_opening_is_exact_only_if_all_are_alike(rules):
    assert finish(advise([], rules)).exact == (rules.leading_zero and not rules.repeats)


def test_search_keeps_to_the_turns_allowed():
    position, full = finish(reach([("0123", 3, 0)], CLASSIC)), finish(table.full_table(CLASSIC))
    search = Search(position.table, full, Meter())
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
    monkeypatch.setattr(table, "_full_tables", {})
    rules, clues = RULE_SETS["5r"], [("01234", 1, 1), ("56789", 0, 2)]
    cold, warm = advise(clues, rules), advise(clues, rules)
    # The pauses that build the table come only the first time.
    assert len(list(cold)) > len(list(warm)) > 1
    given = finish(advise(clues, rules))
    table._full_tables.clear()
    assert finish(advise(clues, rules)) == given


def test_only_a_few_tables_are_kept():
    for name in "3", "3r", "3s", "4":
        next_guess([], RULE_SETS[name])
    assert len(table._full_tables) == 2
