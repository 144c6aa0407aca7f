from collections import Counter
from datetime import date, timedelta
from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.codes import code_at, daily_code
from game.engine.notes import Notes
from game.engine.round import Refusal, Round, can_earn
from game.engine.rules import CLASSIC, RULE_SETS, Reply, roles, score

CODES = ["".join(code) for code in permutations("0123456789", 4)]
each_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


def cross_off(code, guess):
    """Scores as a person does on paper, sharing nothing with the engine."""
    code, guess, bulls, cows = list(code), list(guess), 0, 0
    for place in range(len(code)):
        if code[place] == guess[place]:
            bulls, code[place], guess[place] = bulls + 1, "x", "y"
    for digit in guess:
        if digit in code:
            cows, code[code.index(digit)] = cows + 1, "x"
    return bulls, cows


@each_rule_set
@given(st.integers(0, 10**5), st.integers(0, 10**5))
def test_scoring_agrees_with_crossing_off(rules, first, second):
    code, guess = code_at(rules, first), code_at(rules, second)
    marks = roles(code, guess)
    assert score(code, guess) == cross_off(code, guess) == (marks.count("bull"), marks.count("cow"))


def test_the_known_reply_counts():
    assert Counter(score(code, "0123") for code in CODES) == {
        (0, 0): 360, (0, 1): 1440, (0, 2): 1260, (0, 3): 264, (0, 4): 9,
        (1, 0): 480, (1, 1): 720, (1, 2): 216, (1, 3): 8,
        (2, 0): 180, (2, 1): 72, (2, 2): 6, (3, 0): 24, (4, 0): 1,
    }  # fmt: skip


def test_a_repeated_digit_answers_once_and_bulls_come_first():
    assert score("1123", "1211") == (1, 2)
    assert roles("1123", "1211") == ["bull", "cow", "cow", "absent"]


@each_rule_set
def test_every_code_has_exactly_one_number(rules):
    every = ("".join(code) for code in product(rules.digits, repeat=rules.length))
    allowed = [code for code in every if rules.repeats or len(set(code)) == len(code)]
    assert [code_at(rules, number) for number in range(rules.size)] == allowed
    assert all(map(rules.allows, allowed))


@pytest.mark.parametrize("text", ["123", "12345", "1123", "12a4", "1 23", "１２３４", ""])  # noqa: RUF001
def test_what_is_no_classic_code(text):
    assert not CLASSIC.allows(text)


@pytest.mark.parametrize("guess", ["012", "0123", "1111", "1112", "1122", "1123", "11122"])
def test_the_replies_that_a_guess_can_earn(guess):
    earned = {score("".join(code), guess) for code in product("01239", repeat=len(guess))}
    replies = (Reply(*reply) for reply in product(range(7), repeat=2))
    assert {reply for reply in replies if can_earn(guess, reply)} == earned


def test_refusals():
    started = Round(CLASSIC, "4710", ("0123", "4567"))
    assert started.play("12") == started.play("1_23") == Refusal("short")
    assert started.play("1123") == Refusal("repeated digit")
    assert started.play("4567") == Refusal("already made", 1)
    assert started.play("8901").guesses[-1] == "8901"
    assert started._replace(rules=RULE_SETS["4s"]).play("8901") == Refusal("contradicts", 1)


def test_the_daily_codes_never_change():
    pinned = {
        "2026-01-01": "0631",
        "2026-12-25": "8921",
        "2028-02-29": "1653",
        "2039-10-19": "7916",
        "2039-10-20": "0631",
    }
    assert {day: daily_code(date.fromisoformat(day)) for day in pinned} == pinned


@pytest.mark.parametrize("first", [date(2026, 1, 1), date(2031, 7, 9)])
def test_no_daily_code_repeats_within_5040_days(first):
    assert sorted(daily_code(first + timedelta(days)) for days in range(5040)) == CODES


def test_a_note_cycles_and_a_digit_has_one_mark():
    out = Notes().cycle("7")
    assert [out, out.cycle("7"), out.cycle("7").cycle("7")] == [Notes("7"), Notes("", "7"), Notes()]
    placed = out.pin("7", 2, repeats=False)
    assert placed == Notes(placed=((2, "7"),))
    assert [placed.mark("7", place) for place in (None, 2, 0)] == ["placed", "placed", "in"]
    assert placed.pin("7", 0, repeats=False).places("7") == [0]
    assert placed.pin("7", 0, repeats=True).places("7") == [0, 2]
    assert placed.pin("7", 2, repeats=False) == Notes()
