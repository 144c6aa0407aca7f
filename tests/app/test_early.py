import json

import pytest
from support.english import english
from support.table import Table

from game.app.actions import Early
from game.app.moves.early import board_mark
from game.app.moves.opening import address
from game.app.update import reopened
from game.views.parts import Page, Scene
from game.views.snapshot import snapshot
from tools.samples import computer_save, duel_save, save_with

ENTER = ("guess", "")


def lines(*typed, name="line"):
    return tuple(step for line in typed for step in ((name, line), ENTER))


def early(table, steps, shown=None):
    return table.do(Early(steps, board_mark(table.state) if shown is None else shown))


@pytest.mark.parametrize(("earlier", "shown"), [((), "4"), ((), ""), (("9876",), None)])
def test_lines_are_played_in_order_on_a_board_that_was_seen_or_is_empty(earlier, shown):
    table = early(
        Table(save_with(guesses=earlier)), (*lines("0123", "4567"), ("line", "89")), shown
    )
    assert (table.round.guesses, table.entry) == ((*earlier, "0123", "4567"), "89")


def test_typing_carries_on_from_the_entry_on_show():
    table = Table(save_with()).type("47").reload()
    assert early(table, (("line", "479"),)).entry == "479"
    assert early(table, (("line", "4_9"),)).entry == "4_9"


@pytest.mark.parametrize(
    ("save", "link", "shown"),
    [
        (save_with(guesses=["9876"]), "", "4"),
        (save_with(guesses=["9876"]), "", "0badcafe"),
        (save_with(), "", "0badcafe"),
        (save_with(guesses=["4710"]), "", None),
        (save_with(), "#c=broken", ""),
        (save_with(), "?rules=5", "4"),
        (save_with(), "?mode=puzzle&n=200", ""),
        (computer_save("0123"), "?mode=computer", ""),
    ],
)
def test_on_any_other_board_nothing_is_played_and_nothing_dropped(save, link, shown):
    table = Table(save, link)
    before = table.round
    assert (early(table, lines("0123", "4567"), shown).round, table.held) == (
        before,
        ["0123", "4567"],
    )
    assert "hasn’t been played" in table.shows("#aside")


def test_each_held_line_can_be_taken_or_left():
    table = early(Table(save_with(guesses=["4710"])), lines("0123", "4567", "8901", name="keys"))
    table.press("leave-line", "0").press("take-line", "1")
    assert (table.round.guesses, table.entry, table.held) == ((), "8901", ["4567"])
    assert (table.press("take-line", "0").entry, table.held) == ("4567", ["8901"])


def test_a_refused_line_is_held_with_its_reason_and_does_not_run_into_the_next():
    table = early(Table(save_with()), lines("1123", "4567"))
    assert table.round.guesses == ("4567",)
    assert table.shows("#held").startswith("1123 1 is there already.")


@pytest.mark.parametrize("steps", [lines("1123"), (("line", "9"), ("paste", "1123"))])
def test_a_last_refusal_stands_as_in_the_running_game(steps):
    running = Table(save_with())
    for name, value in steps:
        running.type(value) if name == "line" else running.press(name, value)
    table = early(Table(save_with()), steps)
    assert (table.entry, table.said) == (running.entry, running.said)


def test_lines_after_the_win_are_held():
    table = early(Table(save_with()), lines("4710", "0123"))
    assert (table.round.guesses, table.held) == (("4710",), ["0123"])


@pytest.mark.parametrize("press", [("again", ""), ("new", ""), ("open", "daily")])
def test_a_press_takes_effect_and_typing_goes_to_the_round_that_it_brings(press):
    table = early(Table(save_with(guesses=["4710"])), (press, *lines("0123", name="keys")))
    assert table.round.guesses == ("0123",)


def test_only_the_answer_to_the_guess_on_show_is_given():
    table = early(Table(computer_save("0123"), "?mode=computer"), lines("11", "02", name="keys"))
    assert (table.round.answers, table.held) == ((("0123", 1, 1),), ["02"])


def picture_left(table):
    board = reopened(table.save, address(table.state), table.state.now)
    return snapshot(Scene(english, Page(), moving=False), board, [], "release")


def test_the_picture_is_the_board_as_it_will_reopen_and_holds_no_hidden_code():
    table = Table(save_with("8395", ["0123"])).type("47").press("mark", "1").press("hint").coach()
    text = picture_left(table)
    expected = json.loads(json.dumps(table.reload().picture()))
    assert json.loads(text.partition(" ")[2])["parts"] == expected
    assert "8395" not in text
    duel = Table(duel_save("friend", ("8395", "")), "?mode=duel&rival=friend").type("7642")
    assert not any(code in picture_left(duel) for code in ("8395", "7642"))


def test_a_held_line_stays_with_its_round_and_is_checked_when_taken():
    table = early(Table(computer_save("0123"), "?mode=computer"), lines("987", name="keys"), "")
    assert table.press("open", "classic").shows("#held") == ""
    table.press("open", "computer").press("take-line", "0")
    assert (table.entry, table.said) == ("", "Bulls and cows add up to 4 at most.")


def test_a_line_still_being_typed_goes_into_an_empty_entry():
    table = early(Table(save_with(guesses=["9876"])), (("keys", "5"),), "")
    assert (table.type("924").entry, table.held) == ("5924", [])
