from inspect import signature
from random import Random
from statistics import mean

import pytest

from game.coach import NoCodeFitsError, finish, next_guess, rivals
from game.coach.rivals import LEVELS, rival_guess
from game.engine.rules import CLASSIC, RULE_SETS, rows_against
from tools.rivals import lengths, main, play


def test_a_rival_is_given_only_its_clues():
    assert list(signature(rival_guess).parameters) == ["level", "clues", "seed", "rules"]


def test_the_dice_are_splitmix64():
    rolls = [rivals._roll(0, turn) for turn in range(3)]
    assert rolls == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]


@pytest.mark.parametrize(
    ("level", "name", "guesses"),
    [
        ("easy", "4", "6813 5417 0514 7015 0475 4710"),
        ("medium", "4", "6813 5417 0514 7015 4710"),
        ("hard", "4", "1390 4306 7348 4710"),
        ("easy", "4s", "6813 5417 4857 4510 4710"),
        ("hard", "4n", "1284 4319 4623 4170 4710"),
    ],
)
def test_a_saved_duel_goes_on_as_it_would_have(level, name, guesses):
    rows = play(level, "4710", 1, RULE_SETS[name])
    assert [guess for guess, _, _ in rows] == guesses.split()


def check_round(level, rules):
    random = Random(rules.name + level)
    rows = play(level, rules.code_at(random.randrange(rules.size)), random.getrandbits(70), rules)
    guesses = [guess for guess, _, _ in rows]
    assert all(map(rules.allows, guesses))
    assert len(set(guesses)) == len(guesses) <= 16
    if rules.strict:
        assert not any(rows_against(guess, rows[:row]) for row, guess in enumerate(guesses))


def test_the_weaker_rivals_finish_within_the_rules(rules):
    check_round("easy", rules)
    check_round("medium", rules)


def test_the_hard_rival_finishes_within_the_rules(covering):
    check_round("hard", covering)


@pytest.mark.slow
@pytest.mark.parametrize(("level", "memory", "average"), [("easy", 3, 7.3), ("medium", 4, 5.9)])
def test_the_weaker_rivals_err_only_by_forgetting(level, memory, average):
    rounds = [play(level, CLASSIC.code_at(41 * seed), seed, CLASSIC) for seed in range(120)]
    ages = {
        row - against
        for rows in rounds
        for row, (guess, _, _) in enumerate(rows)
        for against in rows_against(guess, rows[:row])
    }
    assert min(ages) == memory + 1
    assert all(len({guess for guess, _, _ in rows}) == len(rows) for rows in rounds)
    assert mean(map(len, rounds)) == pytest.approx(average, abs=0.4)


def test_after_twelve_rows_a_rival_reads_them_all(plain):
    # Only the first four rows place the digits.
    guesses = ["4701", "7410", "4170", "1740", "2356", "2358", "2359", "2368", "2369", "2389"]
    clues = plain.clues("4710", [*guesses, "2568", "2569"])
    assert finish(rival_guess("easy", clues[:11], 1)) != "4710"
    assert {finish(rival_guess("easy", clues, seed)) for seed in range(5)} == {"4710"}


def test_under_strict_rules_the_easy_rival_shies_from_new_digits():
    def new_digits(level):
        work = (rival_guess(level, [("1123", 0, 2)], seed, RULE_SETS["4rs"]) for seed in range(20))
        return {len(set(guess) - set("123")) for guess in map(finish, work)}

    assert new_digits("easy") == {0}
    assert max(new_digits("medium")) == 2


@pytest.mark.parametrize("name", ["4", "3n"])
def test_the_hard_rival_is_the_coach_from_any_opening(name, plain):
    rules = RULE_SETS[name]

    def cost(choose, clues, codes):
        guess, parts = choose(clues), {}
        for code in set(codes) - {guess}:
            parts.setdefault(plain.clues(code, [guess])[0], []).append(code)
        return len(codes) + sum(cost(choose, [*clues, c], part) for c, part in parts.items())

    def cost_of_one_branch(choose):
        clues = [(choose([]), 2, 1) if name == "4" else (choose([]), 1, 1)]
        return cost(choose, clues, plain.fitting(clues, rules))

    least = cost_of_one_branch(lambda clues: next_guess(clues, rules))
    for seed in 1, -2:
        assert least == cost_of_one_branch(
            lambda clues, seed=seed: finish(rival_guess("hard", clues, seed, rules))
        )


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ["3n", "4", "4sz"])
def test_the_opening_varies_with_the_seed(level, name):
    openings = {finish(rival_guess(level, [], seed, RULE_SETS[name])) for seed in range(20)}
    assert len(openings) >= 17


@pytest.mark.parametrize("level", LEVELS)
def test_bad_clues_name_the_cause(level):
    with pytest.raises(NoCodeFitsError, match="4567"):
        finish(rival_guess(level, [("0123", 0, 0), ("4567", 0, 0)], 1))
    with pytest.raises(ValueError, match="no leading 0"):
        finish(rival_guess(level, [("0123", 0, 0)], 1, RULE_SETS["4n"]))
    with pytest.raises(ValueError, match="already found"):
        finish(rival_guess(level, [("0123", 4, 0)], 1))


def test_an_unknown_level():
    with pytest.raises(ValueError, match="'friend' is not a rival"):
        finish(rival_guess("friend", [], 1))


def test_the_tool_reports_each_rival(capsys):
    main(["3z", "--codes", "4"])
    lines = capsys.readouterr().out.splitlines()
    for line, level in zip(lines, LEVELS, strict=True):
        assert line.startswith(f"3z {level}: {mean(lengths(level, RULE_SETS['3z'], 4)):.2f} ± ")
