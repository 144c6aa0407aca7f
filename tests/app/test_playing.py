import pytest
from hypothesis import given, settings
from support.table import Table, every_rule_set, steps, take_step

from game.app.rounds.records import best
from game.app.saves.format import Reading, decode, encode
from game.app.saves.save import Save, Settings
from game.browser.keys import press_for
from game.engine.rules import CLASSIC, RULE_SETS, Rules
from game.views.board import board
from game.views.parts import Scene
from tools.samples import result, save_with, wrong_guesses


def settled(picture):
    """Without the mark that makes a new row slide in."""
    return repr(picture).replace("'data-arrives': True, ", "")


@settings(max_examples=150)
@given(every_rule_set, steps)
def test_whatever_is_pressed_the_game_stays_sound(rules, script):
    table = Table(Save(settings=Settings(1, rules.name)))
    for step in script:
        before = table.state
        sheet = take_step(table, *step).sheet
        assert all(sheet.rules.allows(guess) for guess, _, _ in sheet.round.clues())
        assert before.save.results.keys() <= table.save.results.keys()
        assert (best(table.save.results, rules) or 99) <= (best(before.save.results, rules) or 99)
        assert not (sheet.over and sheet.mode.recorded) or sheet.id in table.save.results
        assert decode(encode(table.save)) == Reading(table.save)
        # What the views remember from earlier states must not show.
        afresh = board(Scene(table.scene.voice, table.scene.page), table.state)
        kept = table.picture()
        assert settled({name: kept[name] for name in afresh}) == settled(afresh)


@pytest.mark.parametrize(
    ("rules", "typed", "entry", "reason", "rows"),
    [
        ("4", "121", "12", "1 is there already. The digits must all differ.", ()),
        ("4", "1123G", "123", "1 is there already. The digits must all differ.", ()),
        ("4", "123G", "123", "Fill all four slots first.", ()),
        ("4", "4567G", "4567", "You tried 4567 in row 2: 1 bull, 1 cow.", (1,)),
        ("4", "12345", "1234", "Every slot is filled. Press Delete to change one.", ()),
        ("4n", "0", "", "These rules allow no leading 0. Begin with another digit.", ()),
        ("4n", "0123G", "123", "These rules allow no leading 0. Begin with another digit.", ()),
        ("4z", "120", "12", "These rules use the digits 1 to 9, so there is no 0.", ()),
    ],
)
def test_a_refusal_keeps_the_entry_and_counts_nothing(rules, typed, entry, reason, rows):
    table = Table(save_with("4719", ["8123", "4567"], Rules.parse(rules)))
    for key in typed:
        table.press("guess") if key == "G" else table.type(key)
    assert (table.said, table.state.status[1:3]) == (reason, ("refusal", rows))
    assert (table.entry, table.round.tries) == (entry, 2)
    assert table.press("delete").said == ""


@pytest.mark.parametrize(
    ("earlier", "verdict", "fewest"),
    [
        ([], " A new best!", 2),
        ([result(1, 3)], " A new best!", 2),
        ([result(1, 2)], " That equals your best.", 2),
        ([result(1, 1)], "", 1),
        ([result(1, 1, "hinted"), result(2, 1, "left")], " A new best!", 2),
        ([result(1, 1, mode="challenge"), result(2, 1, mode="duel")], " A new best!", 2),
        ([result(1, 1, rules="4n")], " A new best!", 2),
    ],
)
def test_best_changes_only_for_a_shorter_unaided_win(earlier, verdict, fewest):
    table = Table(save_with(results=earlier)).guess("0123", "4710")
    assert table.said == table.reload().said == f"You found 4710 in 2 guesses.{verdict}"
    assert table.shows("#best") == str(fewest)


def test_the_result_card_has_the_coachs_count_after_a_reload_too():
    table = Table(save_with()).guess("0123", "4710").coach().reload()
    assert (table.state.job, table.shows("#result-title")) == (None, "Found in 2 guesses")
    assert table.shows("#result-facts") == f"The coach took {table.sheet.par}"
    assert 2 < table.sheet.par <= 7


def test_new_code_can_be_undone_across_a_reload_and_a_second_press():
    table = Table(save_with("0395", ["0123"])).type("45").press("new")
    assert (table.sheet.blank, "0395" in repr(table.picture())) == (True, False)
    table = table.type("7").press("new").reload().press("restore")
    assert (table.round.guesses, table.entry, table.outcomes) == (("0123",), "45", [])


def test_the_next_guess_ends_the_undo_and_records_the_old_round_as_left():
    table = Table(save_with("0395", ["0123"])).press("new")
    table.guess(*wrong_guesses(1, table.round.code))
    assert (table.shows("#put-aside"), table.outcomes) == (None, [("left", 1)])
    assert table.press("restore").round.code != "0395"


def test_the_other_choice_shows_the_old_code_and_its_review():
    table = Table(save_with("0395", ["0123"])).press("new").press("reveal")
    assert (table.said, table.state.phase) == ("The code was 0395.", "lost")
    assert len(table.press("review").coach().state.panel.review.rows) == 1


def test_enter_starts_the_next_round_only_after_a_pause():
    table = Table(save_with()).win()
    assert table.press("guess").round.won
    assert table.wait(seconds=1).press("guess").sheet.blank


def test_places_fill_in_any_order_and_delete_takes_the_last():
    table = Table().press("slot", "3").type("7").press("slot", "1").type("5")
    assert table.entry == "_5_7"
    assert table.type("1").press("delete").entry == "15"
    assert table.press("slot", "0").press("delete").entry == "_5"


@pytest.mark.parametrize("text", ["1234", "1 2 3 4", " 1234\r\n", "1-2-3-4", "１２３４"])  # noqa: RUF001
def test_pasting_fills_the_entry(text):
    assert Table().type("9").press("paste", text).entry == "1234"


@pytest.mark.parametrize("text", ["12345", "1123", "<b>1</b>", "", "1²", "1" + " " * 200 + "x"])
def test_a_bad_paste_keeps_the_entry(text):
    table = Table().type("9").press("paste", text)
    assert (table.entry, table.state.status.tone) == ("9", "refusal")


@pytest.mark.parametrize(
    ("key", "code", "press"),
    [
        ("ArrowLeft", "Numpad4", ("digit", "4")),
        ("Process", "Numpad7", ("digit", "7")),
        ("Process", "NumpadEnter", ("guess", "")),
        ("é", "Digit2", ("digit", "2")),
        ("т", "KeyN", ("notes", "")),
        ("ArrowLeft", "ArrowLeft", ("step", "-1")),
        ("+", "NumpadAdd", None),
        ("", "", None),
    ],
)
def test_keys_on_any_layout(key, code, press):
    assert press_for(key, code) == press


def test_strict_play_names_the_row():
    table = Table(save_with("4710", ["0123"], RULE_SETS["4s"])).guess("4567")
    assert table.state.status.rows == (0,)
    assert "row 1 earned 0 bulls, 2 cows, but the code 4567 would give 0 bulls, 0" in table.said


def test_rules_apply_at_once_to_an_untouched_round_and_otherwise_to_the_next():
    assert Table().press("rules", "3z").shows("#mode") == "3 digits · 1 to 9"
    table = Table(save_with(guesses=["0123"])).press("panel", "rules").press("rules", "5")
    assert "keeps its rules" in table.shows("#rules-next")
    assert table.press("apply-rules").sheet.rules.name == "5"
    assert table.press("restore").sheet.rules == CLASSIC


def test_rules_changed_from_the_daily_lead_to_classic():
    table = Table(address="?mode=daily").press("panel", "rules").press("rules", "4n")
    assert "next code in Classic" in table.shows("#rules-next")
    assert (table.press("apply-rules").state.shelf, table.sheet.rules.name) == ("classic", "4n")


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_example_follows_the_rules(rules):
    table = Table().press("rules", rules.name)
    code = table.shows("#example-code").split()[4].strip(",")
    guess = "".join(table.shows("#example-row").partition(":")[0].split())
    assert (rules.allows(code), rules.allows(guess)) == (True, True)


def test_a_round_has_no_limit():
    table = Table(save_with(guesses=wrong_guesses(1000))).win()
    assert Table(decode(encode(table.save)).save).said.startswith("You found 4710 in 1,001")


def test_a_round_with_no_guess_can_be_brought_back_but_not_given_up():
    table = Table(save_with()).type("1").press("new")
    assert table.shows('#put-aside [data-action="reveal"]') is None
    assert (table.press("reveal").save.results, table.press("restore").entry) == ({}, "1")
