"""Plans, splits and the guess that tells a few codes apart, checked against lists of codes."""

from collections import Counter
from operator import ne

import pytest

from game.coach import Idea, best_move, finish, plan, review, split_codes, tell_apart
from game.engine.rules import Rules, rows_against, score
from tools.reasoning import positions


def check_reason(found, clues, codes):
    guess, idea, digits, row, place = found
    tried = "".join(earlier for earlier, _, _ in clues)
    earlier = guess if row is None else clues[row][0]
    changed = sum(map(ne, guess, earlier))
    match idea:
        case Idea.FRESH_DIGITS | Idea.SOME_FRESH:
            assert set(digits) <= set(guess) - set(tried)
            assert (set(digits) == set(guess)) == (idea is Idea.FRESH_DIGITS)
        case Idea.SWAP_ONE | Idea.SWAP_AND_SHUFFLE:
            old, new = digits
            assert sorted(earlier.replace(old, new, 1)) == sorted(guess)
            assert new not in earlier
            assert (changed == 1) == (idea is Idea.SWAP_ONE)
        case Idea.SWAP_TWO:
            assert (changed, sorted(guess)) == (2, sorted(earlier))
            moved = {digit for digit, was in zip(guess, earlier, strict=True) if digit != was}
            assert set(digits) == moved
        case Idea.OPEN_PLACE:
            assert guess[place] == digits
            assert all(digits in code for code in codes)
            assert {code[place] == digits for code in codes} == {True, False}
            assert all(clue[0][place] != digits for clue in clues)
        case _:
            assert (guess in codes) == (idea is Idea.COULD_WIN)


def test_a_plan_is_allowed_and_its_reason_is_true(covering, plain):
    for clues in positions(covering, {3: 40, 4: 12, 5: 2}[covering.length]):
        found, codes = finish(plan(clues, covering)), plain.fitting(clues, covering)
        assert covering.allows(found.guess)
        assert not (covering.strict and rows_against(found.guess, clues))
        check_reason(found, clues, codes)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "count"), [("3", 120), ("4", 12)])
def test_the_review_never_faults_a_plan(name, count, plain):
    rules = Rules.parse(name)
    for clues in positions(rules, count, seed=3):
        guesses = [*(guess for guess, _, _ in clues), finish(plan(clues, rules)).guess]
        step = finish(review(guesses, plain.fitting(clues, rules)[0], rules)).steps[-1]
        assert step.skill in ("best", "good"), clues


@pytest.mark.parametrize(
    ("reply", "idea"),
    [((0, 1), "fresh_digits"), ((1, 2), "swap_and_shuffle"), ((2, 2), "swap_two")],
)
def test_the_second_guess_follows_the_usual_advice(reply, idea):
    assert finish(plan([("1234", *reply)])).idea == idea


def test_a_split_counts_the_codes_for_each_reply(small, plain):
    for *clues, (guess, _, _) in positions(small, 10):
        parts = finish(split_codes(clues, guess, small))
        assert dict(parts) == Counter(score(code, guess) for code in plain.fitting(clues, small))
        assert [size for _, size in parts] == sorted((size for _, size in parts), reverse=True)


@pytest.mark.parametrize("name", ["3", "3s", "3rn"])
def test_few_codes_are_told_apart_whenever_a_guess_can(name, plain):
    rules, seen = Rules.parse(name), set()
    for clues in positions(rules, 80):
        codes, found = plain.fitting(clues, rules), finish(tell_apart(clues, rules))
        assert bool(found) == (2 <= len(codes) <= 6)
        if found:
            allowed = codes if rules.strict else plain.codes(rules)
            apart = [g for g in allowed if len({score(c, g) for c in codes}) == len(codes)]
            assert found.codes == codes
            assert found.replies == tuple(score(code, found.guess) for code in codes)
            assert found.guess in (set(apart) & set(codes) or apart or allowed)
            assert found.all_differ == bool(apart)
            seen.add(found.all_differ)
    assert seen == {True, False}


def test_the_best_move_is_never_the_opening():
    assert best_move(finish(review(["0123", "3210"], "9876"))) is None
    assert best_move(finish(review(["0123", "0123", "1456"], "1789"))) == 2
