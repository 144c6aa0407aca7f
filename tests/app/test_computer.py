import random

import pytest
from support.table import Table

from game.app.links import Link
from game.app.save import Save, Settings
from game.engine.codes import code_at
from game.engine.rules import CLASSIC, RULE_SETS, score
from tools.samples import save_with

COMPUTER = Link("computer")


def answer_truly(table, code):
    bulls, cows = score(code, table.state.asked)
    return table.guess(f"{bulls}{cows}").coach()


def opening_with(guess, rules=CLASSIC):
    return Table(save_with(guess, rules=rules, slot="computer"), COMPUTER)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_it_finds_the_code_under_every_set(rules):
    classic = rules._replace(strict=False) == CLASSIC
    for seed in range(40 if classic else 2):
        code = code_at(rules, random.Random(seed).getrandbits(32))
        table = Table(Save(settings=Settings(1, rules.name)), COMPUTER, seed=seed)
        while not table.sheet.over:
            assert answer_truly(table, code).sheet.tries <= (7 if classic else 11)
        assert (table.sheet.won, table.sheet.revealed) == (True, code)


def test_the_opening_varies():
    table = Table(link=COMPUTER)
    assert len({table.press("new").state.asked for _ in range(10)}) > 5


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("31", "the cow has nowhere to go"), ("23", "four at most"), ("1", "then the cows")],
)
def test_an_impossible_reply_is_turned_away(typed, reason):
    table = opening_with("0123").guess(typed)
    assert reason in table.said
    assert (table.sheet.tries, table.sheet.draft.entry) == (0, typed)


def test_any_answer_can_be_taken_back():
    table, asked = opening_with("0123"), []
    for _ in range(3):
        asked.append(table.state.asked)
        answer_truly(table, "9527")
    assert table.press("undo").coach().state.asked == asked[2]
    assert table.press("undo", "0").coach().state.asked == asked[0]


def test_a_contradiction_asks_for_the_code_and_shows_the_wrong_reply():
    table = opening_with("0123").guess("00").coach()
    while not table.state.stumped:
        answer_truly(table, "0987")
    assert table.said.startswith("No code fits")
    assert table.guess("0987").state.status.rows == (0,)
    assert (table.sheet.over, table.sheet.won) == (True, False)


def test_four_bulls_against_an_earlier_answer_is_no_win():
    save = opening_with("0123").save
    sheet = save.sheets["computer"]
    answers = (("0123", 0, 0), ("0456", 4, 0))
    table = Table(save.with_sheet(sheet.pencil(sheet.draft._replace(answers=answers))), COMPUTER)
    assert table.coach().state.stumped


def test_a_win_taken_back_gives_way_to_the_true_ending():
    def endings(table):
        return [(result.outcome, result.guesses) for result in table.save.results.values()]

    table = opening_with("0123").guess("4").press("undo")
    assert endings(Table(table.save, COMPUTER).press("new")) == [("left", 0)]
    while not table.sheet.over:
        answer_truly(table, "9527")
    assert endings(table) == [("won", table.sheet.tries)] != [("won", 1)]
