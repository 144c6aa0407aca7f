import json
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from support.app import NOON, TODAY, App, played, steps
from support.english import english
from support.saves import decode, read_backup

from game.app.actions import Import
from game.engine.rules import CLASSIC
from game.modes import MODES
from game.modes.daily.streaks import streaks
from game.play.records import best
from game.saves.backup import MOST_BYTES
from game.saves.format import encode
from tools.samples import computer_save, result, save_with

SAMPLE = (Path(__file__).parents[1] / "fixtures/backup-v1.json").read_text()


def exported(app):
    return read_backup(encode(app.save).encode())


def daily(*guesses, days_late=0):
    app = App(address=f"?mode=daily&day={TODAY}", at=NOON + timedelta(days_late))
    return app.guess(*guesses)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_a_backup_survives_an_editor(encoding):
    resaved = json.dumps(json.loads(SAMPLE), indent="\t", sort_keys=True).replace("\n", "\r\n")
    assert read_backup(resaved.encode(encoding)) == decode(SAMPLE).save


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "isn’t a Bulls and Cows backup"),
        (b'{"version": 7}', "isn’t a Bulls and Cows backup"),
        (SAMPLE[:300].encode(), "damaged or cut short"),
        (SAMPLE.replace('"results"', '"resulds"').encode(), "damaged"),
        (SAMPLE.replace('"rounds"', '"roumds"').encode(), "damaged"),
        (SAMPLE.replace('"settings"', '"settimgs"').encode(), "damaged"),
        (SAMPLE.replace("3 won", "3 wom").encode(), "damaged"),
        (SAMPLE.replace('"version":1', '"version":3').encode(), "newer version"),
        (b" " * (MOST_BYTES + 1), "over 25 MB"),
    ],
    ids=range(10),
)
def test_any_other_file_is_refused_with_the_cause(data, cause):
    assert cause in english(read_backup(data))


@settings(max_examples=40)
@given(steps, steps)
def test_an_import_leaves_no_round_or_result_worse_off_and_a_second_changes_nothing(here, there):
    app, backup = played(here), exported(played(there, seed=1))
    before = app.save
    once = app.do(Import(backup)).save
    for round_id, known in before.results.items():
        assert known.outcome == "undone" or once.results[round_id] == known
    for shelf, game in before.games.items():
        if game.under_way and not game.archived:
            moves = game.round.moves
            assert (once.games[shelf].id, once.games[shelf].round.moves[: len(moves)]) == (
                game.id,
                moves,
            )
    again = app.do(Import(backup)).save
    assert (again.results, again.settings) == (once.results, once.settings)
    assert exported(app) == again


@pytest.mark.parametrize("later", [0, 60])
def test_where_both_finished_one_daily_this_devices_result_stays(later):
    given_up = daily("0123").wait(seconds=30).press("give-up")
    app = daily("0123", "4567").wait(seconds=later).win().do(Import(exported(given_up)))
    assert (app.outcomes, best(app.save.results, CLASSIC, MODES)) == ([("won", 3)], 3)
    assert (streaks(app.save, app.state.now).current, app.state.phase) == (1, "won")
    assert app.said == "Where a round went differently in the backup, this device’s was kept."


@pytest.mark.parametrize("theirs", [("0123", "give-up"), ("5678", "8921"), ("5678", "2345")])
def test_a_daily_under_way_is_not_ended_or_added_to_by_another_attempt(theirs):
    other = daily(theirs[0])
    other.press("give-up") if theirs[1] == "give-up" else other.guess(theirs[1])
    app = daily("0123").do(Import(exported(other)))
    assert (app.round.guesses, app.state.phase, app.outcomes) == (("0123",), "playing", [])
    assert "went differently" in app.said


def test_the_same_attempt_carried_further_is_taken():
    app = daily("0123").do(Import(exported(daily("0123", "4567").win())))
    assert (app.round.tries, app.outcomes) == (3, [("won", 3)])


def test_a_daily_only_looked_at_does_not_make_the_other_late():
    begun, looked = daily("0123"), daily(days_late=1)
    backup = exported(looked)
    for app in (looked.do(Import(exported(begun))), begun.do(Import(backup))):
        assert (app.round.guesses, app.game.late) == (("0123",), False)


def test_more_edits_do_not_roll_back_a_computer_round():
    here, there = (App(computer_save("0123"), "?mode=computer") for _ in range(2))
    for _ in range(5):
        there.guess("11").press("undo")
    here.guess("11").coach().guess("02").do(Import(exported(there.guess("11"))))
    assert here.round.tries == 2


def test_erasing_then_importing_brings_back_rules_and_best():
    app = App().press("rules", "5").win().press("again")
    backup = exported(app)
    app.press("erase").press("panel", "settings").do(Import(backup))
    assert (app.game.rules.length, app.shows("#best")) == (5, "1")
    assert "erased" not in app.shows("#status")
    assert app.said == (
        "Backup imported. It brought 1 more finished round. "
        "Its settings, such as rules and theme, replaced yours."
    )
    assert app.do(Import(backup)).said == "Nothing new in that backup."


def test_the_account_names_what_was_left_out():
    app = App().wait(days=9).press("theme", "light").guess("9876")
    app.do(Import(decode(SAMPLE).save))
    assert (app.round.guesses, app.save.settings.theme) == (("9876",), "light")
    for words in ("4 more finished", "1 unfinished", "Your round here was kept", "settings here"):
        assert words in app.said


def test_counters_at_their_limit_do_not_spoil_the_next_export():
    huge = SAMPLE.replace("1798000300,", f"{10**15 - 1},").replace(":17,", f":{10**15 - 1},")
    app = App(decode(huge).save).press("delete").press("theme", "light")
    assert exported(app) == app.save
    assert (app.entry, app.save.settings.theme) == ("03", "light")


def test_a_save_larger_than_the_store_can_still_be_imported():
    text = encode(save_with(results=(result(number) for number in range(115_000))))
    assert (len(text) > 5_200_000, len(read_backup(text.encode()).results)) == (True, 115_000)
