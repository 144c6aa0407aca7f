import pytest
from hypothesis import given
from support.table import Table, every_rule_set, steps, take_step

from game.app.actions import Coached
from game.app.early import EarlyInput, replay
from game.app.links import Link
from game.app.records import best
from game.app.save import Save, Settings
from game.app.save_format import Reading, decode, encode
from game.app.state import Answer
from game.engine.rules import CLASSIC, RULE_SETS
from tools.samples import result, save_with, wrong_guesses


@given(every_rule_set, steps)
def test_whatever_is_pressed_the_game_stays_sound(rules, script):
    table = Table(Save(settings=Settings(1, rules.name)))
    for step in script:
        before = table.state
        take_step(table, *step)
        sheet = table.sheet
        assert len(set(sheet.round.guesses)) == len(sheet.round.guesses)
        assert all(map(sheet.rules.allows, sheet.round.guesses))
        assert before.save.results.keys() <= table.save.results.keys()
        assert (best(table.save.results, rules) or 99) <= (best(before.save.results, rules) or 99)
        assert not sheet.over or sheet.id in table.save.results
        assert decode(encode(table.save)) == Reading(table.save)


@pytest.mark.parametrize(
    ("typed", "entry", "reason", "rows"),
    [
        ("121", "12", "1 is already in the entry. The digits must all differ.", ()),
        ("123G", "123", "Fill all four slots first.", ()),
        ("4567G", "4567", "You tried 4567 in guess 2: 1 bull, 1 cow.", (1,)),
        ("12345", "1234", "Every slot is filled. Press Guess, or Delete to change it.", ()),
    ],
)
def test_a_refusal_keeps_the_entry_and_counts_nothing(typed, entry, reason, rows):
    table = Table(save_with("4710", ["0123", "4567"]))
    for key in typed:
        table.press("guess") if key == "G" else table.type(key)
    assert table.state.status == (reason, "refusal", rows)
    assert (table.sheet.draft.entry, table.sheet.tries) == (entry, 2)
    assert table.press("delete").said == ""


@pytest.mark.parametrize(
    ("earlier", "verdict", "fewest"),
    [
        ([], "A new best!", 2),
        ([result(1, 3)], "A new best!", 2),
        ([result(1, 2)], "That equals your best.", 2),
        ([result(1, 1)], "Your best is 1.", 1),
        ([result(1, 1, "hinted"), result(2, 1, "left")], "A new best!", 2),
        ([result(1, 1, mode="challenge"), result(2, 1, mode="computer")], "A new best!", 2),
        ([result(1, 1, rules="3")], "A new best!", 2),
    ],
)
def test_best_changes_only_for_a_shorter_unaided_win(earlier, verdict, fewest):
    table = Table(save_with(results=earlier)).guess("0123", "4710")
    assert table.said == Table(table.save).said == f"You found 4710 in 2 guesses. {verdict}"
    assert best(table.save.results, CLASSIC) == fewest


def test_new_code_tells_the_old_one_and_records_it_as_left():
    table = Table(save_with("0395", ["0123"])).press("new")
    assert table.said == "The code was 0395. A new one is hidden."
    assert [each.outcome for each in table.save.results.values()] == ["left"]
    assert len(table.press("new").save.results) == 1


def test_enter_starts_the_next_round_only_after_a_pause():
    table = Table(save_with()).win()
    assert table.press("guess").sheet.won
    assert table.wait(seconds=1).press("guess").sheet.blank


def test_places_fill_in_any_order_and_delete_takes_the_last():
    table = Table().press("slot", "3").type("7").press("slot", "1").type("5")
    assert table.sheet.draft.entry == "_5_7"
    assert table.type("1").press("delete").sheet.draft.entry == "15"
    assert table.press("slot", "0").press("delete").sheet.draft.entry == "_5"


@pytest.mark.parametrize("text", ["1234", "1 2 3 4", " 1234\r\n", "1-2-3-4", "１２３４"])  # noqa: RUF001
def test_pasting_fills_the_entry(text):
    assert Table().type("9").press("paste", text).sheet.draft.entry == "1234"


@pytest.mark.parametrize("text", ["12345", "1123", "<b>1</b>", "", "1²", "1" + " " * 200 + "x"])
def test_a_bad_paste_keeps_the_entry(text):
    table = Table().type("9").press("paste", text)
    assert (table.sheet.draft.entry, table.state.status.tone) == ("9", "refusal")


def test_notes_never_block_a_guess():
    table = Table(save_with()).press("notes").type("4").press("notes").guess("4567")
    assert (table.sheet.draft.notes.out, table.sheet.tries) == ("4", 1)


def test_strict_play_names_the_row():
    table = Table(save_with("4710", ["0123"], RULE_SETS["4s"])).guess("4567")
    assert table.state.status.rows == (0,)
    assert "guess 1 earned 0 bulls, 2 cows, but code 4567 would give 0 bulls, 0 cows" in table.said


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_rules_apply_from_the_next_code_and_hints_win_under_each(rules):
    table = Table(save_with(guesses=["0123"])).press("rules", rules.name)
    assert table.sheet.rules == CLASSIC
    assert table.press("new").sheet.rules == rules
    for _ in range(12):
        for _ in range(3):
            table.press("hint").coach()
        if table.press("guess").sheet.over:
            break
    assert table.said.endswith("A hinted win doesn’t set Best.")
    assert best(table.save.results, rules) is None
    review = table.press("review").coach().state.panel.review
    assert {row.skill for row in review} <= {"Best possible", "Excellent"}
    assert (review[0].before, review[-1].after) == (rules.size, 1)


def test_each_hint_goes_a_step_further():
    table = Table(save_with("4710", ["2356"]))
    assert table.press("hint").coach().said.startswith("360 codes still fit.")
    clue = "Guess 1 rules out 2. Mark that in Notes to get a new clue next time."
    assert table.press("hint").coach().state.status == (clue, "hint", (0,))
    assert CLASSIC.allows(table.press("hint").coach().sheet.draft.entry)


def test_a_wrong_note_is_named_first():
    table = Table(save_with("4710", ["2356"])).press("notes").type("55")
    table.press("hint").coach().press("hint").coach()
    assert table.said == "You marked 5 in, but guess 1 rules it out."


def test_a_hint_that_never_arrives_costs_nothing():
    table = Table(save_with()).press("hint")
    assert not table.do(Coached(table.state.job, Answer(failed=True))).sheet.hinted
    overtaken = table.press("hint").state.job
    assert not table.guess("0123").do(Coached(overtaken, Answer(guess="4567"))).sheet.hinted


def test_the_coach_is_not_given_the_code_of_an_open_round():
    assert "4710" not in repr(Table(save_with("4710", ["0123"])).press("hint").state.job)


def early(table, guesses, entry=""):
    for action in replay(table.state, EarlyInput(guesses, entry, 4, repeats=False)):
        table.do(action)
    return table.sheet.round.guesses, table.sheet.draft.entry


def test_early_guesses_are_played_in_order_on_a_fresh_round():
    played = early(Table(save_with()), ["0123", "0123", "4567"], "89")
    assert played == (("0123", "4567"), "89")


def test_early_guesses_are_not_spent_on_a_round_that_was_not_on_show():
    assert early(Table(save_with(guesses=["9876"])), ["0123", "4567"]) == (("9876",), "0123")
    assert early(Table(save_with(guesses=["4710"])), ["0123"]) == (("4710",), "")
    assert early(Table(save_with(), Link(trouble="A bad link.")), ["0123"]) == ((), "0123")
    assert early(Table(save_with(rules=RULE_SETS["4r"])), ["0123"]) == ((), "0123")


def test_a_round_has_no_limit():
    table = Table(save_with()).guess(*wrong_guesses(1000)).win()
    assert Table(decode(encode(table.save)).save).said.startswith("You found 4710 in 1,001")
