import pytest
from support.table import Table

from game.app.actions import Coached, Merge
from game.app.rounds.statistics import statistics
from game.engine.rules import DIGITS, Rules, score
from game.views.pad import key
from tools.samples import computer_save

COMPUTER = "?mode=computer"


def answer_truly(table, code):
    bulls, cows = score(code, table.round.asked)
    return table.guess(f"{bulls}{cows}").coach()


def opening_with(guess, answers=()):
    return Table(computer_save(guess, answers), COMPUTER)


@pytest.mark.parametrize("name", ["3", "3z", "3rn", "4", "4s", "4n", "4rz", "5n"])
def test_it_finds_the_code(name):
    rules = Rules.parse(name)
    for seed in range(20 if name == "4" else 2):
        code, table = (
            rules.code_at(seed * 7919 + 99),
            Table(None, f"{COMPUTER}&rules={name}", seed=seed),
        )
        while not table.sheet.over:
            assert rules.allows(table.round.asked)
            assert answer_truly(table, code).round.tries <= (7 if name in ("4", "4s") else 11)
        assert (table.state.phase, table.round.revealed) == ("won", code)


def test_the_opening_varies():
    table = Table(address=COMPUTER)
    assert len({table.press("new").round.asked for _ in range(10)}) > 5


@pytest.mark.parametrize(("typed", "keys"), [("", "01234"), ("2", "012"), ("3", "0"), ("21", "")])
def test_only_counts_that_can_be_given_are_offered(typed, keys):
    picture = opening_with("0123").type(typed).picture()
    assert "".join(digit for digit in DIGITS if not picture[key(digit)]["hidden"]) == keys


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("31", "nowhere to go"), ("23", "4 at most"), ("1", "then the cows")],
)
def test_an_impossible_reply_is_turned_away(typed, reason):
    table = opening_with("0123").guess(typed)
    assert (reason in table.said, table.round.tries) == (True, 0)


def test_any_answer_can_be_taken_back():
    table, asked = opening_with("0123"), []
    for _ in range(3):
        asked.append(table.round.asked)
        answer_truly(table, "9527")
    assert table.press("undo").round.asked == asked[2]
    assert table.press("undo", "0").round.asked == asked[0]


def test_a_contradiction_asks_for_the_code_and_shows_the_wrong_reply():
    table = opening_with("0123").guess("00").coach()
    while not table.round.stumped:
        answer_truly(table, "0987")
    assert table.said.startswith("No code fits")
    assert (table.guess("0987").state.status.rows, table.state.phase) == ((0,), "lost")


def test_four_bulls_against_an_earlier_answer_is_no_win():
    assert opening_with("0123", [("0123", 0, 0), ("0456", 4, 0)]).coach().round.stumped


def test_a_win_taken_back_leaves_the_statistics_for_good():
    table = opening_with("0123").guess("4")
    mistaken = table.save
    table.press("undo").do(Merge(mistaken))
    assert statistics(table.save.results, "computer", "4").rounds == 0
    while not table.sheet.over:
        answer_truly(table, "9527")
    assert table.outcomes == [("won", table.round.tries)] != [("won", 1)]


def test_a_failed_download_stays_an_error_until_it_is_tried_again():
    table = opening_with("0123").guess("11")
    table.do(Coached(table.state.job, None)).type("1").press("delete")
    assert ("couldn’t be loaded" in table.said, table.state.job) == (True, None)
    assert table.press("guess").coach().said.endswith("How many bulls?")
