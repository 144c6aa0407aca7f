"""The stock of daily puzzles, and the puzzles that dates make of it."""

from calendar import FRIDAY, MONDAY, THURSDAY, TUESDAY, WEDNESDAY
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path

import pytest

from game.coach import Technique, count_codes, finish
from game.engine.codes import FIRST_DAY
from game.engine.pack import COUNT, puzzle_clues
from game.engine.rules import CLASSIC, rows_against
from game.modes.daily_puzzle import stock as method
from game.modes.daily_puzzle.stock import WEEKS, daily_clues, stock
from tools.puzzles import Puzzle, shape

ONE_ROW = {technique for technique in Technique if technique.level == 1}
TWO_ROWS = {technique for technique in Technique if technique.level <= 2} - {Technique.WEIGH_ROWS}
WEIGHING = TWO_ROWS | {Technique.WEIGH_ROWS}
SUPPOSING = WEIGHING | {Technique.SUPPOSE}
# From Monday: the techniques that aren't enough, and those that the worked solution keeps to.
LEVELS = [
    *[(set(), ONE_ROW)] * 2,
    *[(ONE_ROW, TWO_ROWS)] * 3,
    (TWO_ROWS, WEIGHING),
    (WEIGHING, SUPPOSING),
]
TEN_YEARS = [FIRST_DAY + timedelta(days) for days in range(3653)]


def check(clues, weekday):
    puzzle, (too_few, enough) = Puzzle.of(clues), LEVELS[weekday]
    assert all(CLASSIC.allows(guess) and bulls < 4 for guess, bulls, _ in clues)
    assert finish(count_codes(clues, CLASSIC)) == 1
    for row in range(len(clues)):
        assert finish(count_codes(clues[:row] + clues[row + 1 :], CLASSIC)) > 1
    assert set(puzzle.techniques) <= enough
    assert not puzzle.yields_to(too_few)
    placed = {f.place: f.digit for step in puzzle.solution for f in step.facts if f.holds}
    assert not rows_against("".join(placed[place] for place in range(4)), clues)
    return puzzle


@pytest.mark.slow
def test_the_whole_stock_has_one_answer_no_spare_row_and_rises_through_the_week():
    puzzles = [check(clues, number % 7) for number, clues in enumerate(stock())]
    # Days with the same techniques differ in how much of them it takes.
    efforts = [sum(puzzle.effort for puzzle in puzzles[weekday::7]) for weekday in range(7)]
    assert efforts[MONDAY] < efforts[TUESDAY]
    assert efforts[WEDNESDAY] < efforts[THURSDAY] < efforts[FRIDAY]


@pytest.mark.slow
def test_so_does_each_puzzle_of_the_stock_as_some_date_renames_it():
    # 19 shares no factor with the stock's size, so these dates meet each of its puzzles once.
    days = TEN_YEARS[::19][: 7 * WEEKS]
    assert len({shape(check(daily_clues(day), day.weekday()).clues) for day in days}) == 7 * WEEKS


def test_no_puzzle_is_a_twin_of_another_or_of_a_numbered_one():
    numbered = {shape(puzzle_clues(number)) for number in range(1, COUNT + 1)}
    assert len(set(map(shape, stock())) - numbered) == len(stock()) == 7 * WEEKS


def test_none_comes_back_within_ten_years_and_they_never_run_out():
    assert len({frozenset(daily_clues(day)) for day in TEN_YEARS}) == len(TEN_YEARS)
    check(daily_clues(date.max), date.max.weekday())


def test_the_method_never_changes():
    text = Path(method.__file__).with_name("stock.txt").read_text()
    assert sha256(text.encode()).hexdigest() == (
        "64d17c387315674e0604ddb8de85e9fbf9a4b364698ef35957433bc4e7f825b7"
    )
    frozen = {
        "2026-01-01": "4502-1-0 3576-0-2 6198-1-1 2734-0-2 0153-0-2",
        "2026-12-25": "9654-0-3 6802-1-0 0864-0-2 5846-0-2 3127-1-0",
        "2028-02-29": "6139-0-0 9842-1-2 0198-0-2 3865-1-0 1240-0-3",
        "2035-12-30": "5612-0-3 9875-0-1 6254-0-2 1246-1-1 8392-0-0",
    }
    for day, rows in frozen.items():
        clues = daily_clues(date.fromisoformat(day))
        assert " ".join(f"{guess}-{bulls}-{cows}" for guess, bulls, cows in clues) == rows
