import json
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.table import TODAY, Table, played, steps

from game.app.actions import Merge, Restore
from game.app.backup import MOST_BYTES, read_backup
from game.app.links import Link
from game.app.records import best
from game.app.save import FINISHED_SHEETS_KEPT, Save, merge
from game.app.save_format import Reading, decode, encode, join
from game.engine.rules import CLASSIC
from tools.samples import result, save_with

SAMPLE = (Path(__file__).parents[1] / "fixtures/backup-v1.json").read_text()

any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=6,
)


@given(steps, st.lists(st.tuples(steps, st.booleans()), min_size=3, max_size=3))
def test_order_and_repetition_of_merges_do_not_matter(shared, tabs):
    common = played(shared).save
    saves = []
    for seed, (script, erases) in enumerate(tabs, 1):
        table = played(script, common, seed)
        saves.append((table.press("erase") if erases and not script else table).save)
    joined = merge(merge(saves[0], saves[1]), saves[2])
    for a, b, c in permutations(saves):
        assert merge(merge(a, b), c) == merge(a, merge(b, c)) == joined
        assert merge(joined, a) == merge(a, joined) == joined
    assert decode(encode(joined)) == Reading(joined)


def test_guesses_made_at_once_in_two_tabs_both_count_once():
    one, other = Table(save_with()).guess("5678", "0123"), Table(save_with()).guess("0123", "2345")
    assert one.do(Merge(other.save)).sheet.round.guesses == ("0123", "5678", "2345")


def test_a_stale_tab_undoes_nothing():
    stale = Table(save_with(guesses=["0123"]))
    fresh = Table(stale.save).win().press("again")
    current = fresh.sheet
    fresh.do(Merge(stale.guess("5678", "2345").win().save))
    assert (fresh.sheet, best(fresh.save.results, CLASSIC)) == (current, 2)
    assert not fresh.press("erase").do(Merge(stale.save)).save.results


def test_the_version_1_sample_opens_whole():
    save, fault = decode(SAMPLE)
    assert (fault, encode(save)) == ("", SAMPLE.strip())
    assert {sheet.mode.name for sheet in save.sheets.values()} == {
        *("classic", "daily", "challenge", "computer")
    }
    classic = save.sheets["classic"]
    assert classic.round[1:3] == ("0395", ("0123", "4567"))
    assert (classic.draft.entry, classic.draft.notes) == ("03_5", ("7", "3", ((0, "0"),)))
    assert (len(save.results), best(save.results, CLASSIC), save.settings.theme) == (4, 3, "dark")


def test_the_code_is_not_readable_in_the_save():
    assert "8395" not in encode(save_with("8395"))


def opens(text):
    save, fault = decode(text)
    assert fault in ("", "damaged", "newer", "foreign")
    assert decode(encode(save)) == Reading(save)
    for slot in save.sheets:
        assert Table(save).press("resume", slot).guess("01", "0123").said is not None
    return save, fault


@given(st.text() | any_json.map(json.dumps))
def test_any_text_is_read_or_refused_by_name(text):
    assert opens(text) == (Save(), "foreign")


@pytest.mark.parametrize("field", json.loads(SAMPLE)["rounds"][0])
@given(st.integers(0, 3), any_json | st.text("0123456789_", max_size=5))
def test_any_value_in_a_round_costs_at_most_that_round(field, index, value):
    document = json.loads(SAMPLE)
    document["rounds"][index][field] = value
    save, _ = opens(json.dumps(document))
    assert save.results == decode(SAMPLE).save.results
    assert len(save.sheets) >= 3


@given(st.sampled_from(list(json.loads(SAMPLE))), any_json)
def test_any_value_in_one_part_spares_the_others(field, value):
    save, fault = opens(json.dumps(json.loads(SAMPLE) | {field: value}))
    assert fault == "newer" or field == "results" or len(save.results) == 4


@pytest.mark.parametrize("erased", [0, 1_798_000_000])
@given(st.integers(0, 1), st.integers(0, 10**12) | any_json, st.booleans())
def test_any_erasure_time_in_one_half_costs_nothing(erased, index, value, cut):
    save = decode(SAMPLE).save._replace(erased=erased)
    halves = [encode(save, results=False), encode(save, sheets=False)]
    halves[index] = json.dumps(json.loads(halves[index]) | {"erased": value})[: -cut or None]
    readings = [decode(half) for half in halves]
    assert join(readings, None)[1:] == save[1:]
    assert not cut or join(readings, erased) == save


def test_a_save_cut_anywhere_keeps_what_came_before_the_cut():
    whole = decode(SAMPLE).save
    for end in range(len(SAMPLE.strip())):
        save, fault = decode(SAMPLE[:end])
        assert fault
        assert save.results.items() <= whole.results.items()
        assert save.sheets.items() <= whole.sheets.items()
    assert save == whole


@pytest.mark.parametrize(
    "junk",
    [
        "[" * 10**5,
        '{"a":' * 10**5,
        '["]",' * 10**5,
        "9" * 10**5,
        '"' + "\\" * 10**5,
        '{"slot"' * 10**5,
    ],
    ids=range(6),
)
def test_deep_and_huge_texts_keep_their_sound_parts(junk):
    save, fault = decode(SAMPLE.strip()[:-1] + ',"x":' + junk)
    assert (fault, len(save.results)) == ("damaged", 4)


def test_a_newer_save_is_named_as_such_even_when_cut():
    newer = SAMPLE.replace('"version":1', '"version":2')
    assert decode(newer).fault == decode(newer[:60]).fault == "newer"


def test_ten_thousand_results_fit_in_a_megabyte_even_as_utf_16():
    text = encode(save_with(results=[result(number) for number in range(10_000)]))
    assert len(text.encode("utf-16")) < 1_000_000


def test_old_daily_sheets_are_dropped_but_their_results_stay():
    table = Table()
    for _ in range(30):
        table.wait(days=1).press("mode", "daily").win()
    save = Table(table.save, today=table.today).save
    assert (len(save.sheets), len(save.results)) == (FINISHED_SHEETS_KEPT + 1, 30)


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
        (SAMPLE.replace('"version":1', '"version":2').encode(), "newer version"),
        (b" " * (MOST_BYTES + 1), "over 5 MB"),
    ],
    ids=range(6),
)
def test_any_other_file_is_refused_with_the_cause(data, cause):
    assert cause in read_backup(data)


@given(steps, steps)
def test_importing_twice_changes_nothing_and_loses_no_result(here, there):
    table, backup = played(here), played(there, seed=1).save
    expected = table.save.results.keys() | backup.results.keys()
    once = table.do(Restore(backup)).save
    assert table.do(Restore(backup)).save == once
    assert once.results.keys() == expected


def test_a_backup_brings_its_round_even_after_erasing():
    table = Table().press("new").press("erase").press("new").do(Restore(decode(SAMPLE).save))
    assert (table.sheet.round.guesses, len(table.save.results)) == (("0123", "4567"), 4)


def test_a_backup_never_replaces_a_round_under_way():
    table = Table().guess("9876").do(Restore(decode(SAMPLE).save))
    assert table.sheet.round.guesses == ("9876",)
    assert "Your round here was kept" in table.state.panel.message


def daily(*guesses, days_late=0):
    table = Table(link=Link("daily")).wait(seconds=60 * days_late, days=days_late)
    return table.press("day", str(TODAY)).guess(*guesses)


def test_two_attempts_at_one_daily_are_not_added_up_and_the_first_stands():
    first = daily("0123", "4567").win()
    second = daily("5678", days_late=1).win()
    backup = second.save
    assert second.do(Restore(first.save)).sheet.tries == 2
    assert first.do(Restore(backup)).sheet.tries == 3
    for table in (first, second):
        (found,) = table.save.results.values()
        assert (found.guesses, found.late) == (3, False)


def test_a_daily_only_looked_at_does_not_make_the_other_late():
    begun, looked = daily("0123"), daily(days_late=1)
    backup = looked.save
    for table in (looked.do(Restore(begun.save)), begun.do(Restore(backup))):
        assert (table.sheet.round.guesses, table.sheet.late) == (("0123",), False)
