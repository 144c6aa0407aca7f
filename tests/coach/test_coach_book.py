from collections import Counter
from random import Random

import pytest

from game.coach import advise, count_codes, finish, next_guess
from game.coach.advice import advise_at
from game.coach.book import BOOKS, book_for, book_guess, read_book
from game.coach.code_set import all_codes
from game.coach.position import reach
from game.engine.rules import CLASSIC, RULE_SETS, score
from tools import book as tool


def guesses_needed(codes, guess, clues=(), rules=CLASSIC):
    """Play all the codes at once: how many are found by the first guess, by the second..."""
    return play_on(codes, guess, finish(reach(clues, rules)), len(clues))


def play_on(codes, guess, position, row):
    parts, needed = {}, Counter()
    for code in codes:
        parts.setdefault(score(code, guess), []).append(code)
    for reply, part in parts.items():
        if part == [guess]:
            needed[row + 1] += 1
        else:
            following = finish(position.after((guess, *reply), row))
            needed += play_on(part, finish(advise_at(following)).guess, following, row + 1)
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


@pytest.mark.parametrize(
    ("name", "opening", "least"),
    [("3", "805", 3575), ("3z", "947", 2337), ("3n", "519", 3151), ("3n", "740", 3178)],
)
def test_all_three_digit_codes_in_the_least_number_of_guesses(name, opening, least, plain):
    rules = RULE_SETS[name]
    assert total(guesses_needed(plain.codes(rules), opening, rules=rules)) == least
    assert book_for(opening, rules).total == least


@pytest.mark.parametrize("name", BOOKS)
def test_every_opening_has_a_book_and_the_coach_opens_with_the_best(name, plain):
    rules = RULE_SETS[name]
    books = {book_for(opening, rules) for opening in plain.codes(rules)[::7]}
    assert books == set(BOOKS[name])
    assert next_guess([], rules) == min(books, key=lambda book: book.total).opening


@pytest.mark.parametrize("name", BOOKS)
def test_any_opening_stays_in_the_book(name, plain):
    random, rules = Random(5), RULE_SETS[name]
    for _ in range(30):
        code, *guesses = random.sample(plain.codes(rules), 2)
        while code not in guesses:
            clues = plain.clues(code, guesses)
            given = finish(advise(clues, rules))
            assert given.exact
            assert given.guess == book_guess(clues, rules) or finish(count_codes(clues, rules)) <= 2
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


@pytest.mark.slow
def test_book_tool_reproduces_a_classic_branch():
    lines, cost = tool.branch(finish(reach([("0123", 1, 2)], CLASSIC)), finish(all_codes(CLASSIC)))
    assert cost == 804
    written = read_book(BOOKS["4"][0])
    assert lines == {key: guess for key, guess in written.items() if key.startswith("12")}


@pytest.mark.slow
def test_book_tool_reproduces_a_whole_book(tmp_path, monkeypatch):
    written = (tool.FOLDER / "book-3z.json").read_text()
    monkeypatch.setattr(tool, "FOLDER", tmp_path)
    tool.main(["3z"])
    assert (tmp_path / "book-3z.json").read_text() == written


def test_book_tool_writes_the_classic_book_unless_told_otherwise(monkeypatch, capsys):
    written = []
    monkeypatch.setattr(tool, "write", lambda book, rules: written.append((book.file, rules)))
    tool.main([])
    with pytest.raises(SystemExit):
        tool.main(["3", "5r"])
    assert "no book for '5r'" in capsys.readouterr().err
    assert written == [("book.json", CLASSIC)]
