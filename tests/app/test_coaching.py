from random import Random

import pytest
from support.english import english
from support.table import Table

from game.app.actions import Coached
from game.app.rounds.records import best
from game.engine.notes import Notes
from game.engine.rules import CLASSIC, Rules, rows_against
from tools.samples import save_with

ROWS = ["0123", "4567", "0134"]
HINT = '#moves [data-action="hint"]'


@pytest.mark.parametrize("name", ["3", "3z", "3rs", "4", "4n", "4sz", "4rn", "5n"])
def test_hints_win_under_each_kind_of_rule_and_set_no_best(name):
    table = Table().press("rules", name)
    while not table.sheet.over:
        table.press("hint").coach().press("hint").coach().press("guess")
        assert table.round.tries <= 10
    assert (table.outcomes[0][0], best(table.save.results, Rules.parse(name))) == ("hinted", None)


def test_a_hint_before_the_first_guess_is_free():
    table = Table(save_with()).press("hint")
    assert (table.state.job, table.shows("#hint-count")) == (None, "5,040 codes fit.")
    assert (len(table.press("hint").coach().entry), table.sheet.hinted) == (4, False)


def test_a_hint_explains_lights_its_rows_and_says_its_cost_once():
    table = Table(save_with("8925", ROWS)).press("hint").coach()
    assert table.shows("#hint-text").endswith("So 0, 1, 3 and 4 are out.")
    rows = table.picture()["#history"]["children"]
    assert ["data-cited" in row for _, row in rows] == [False, False, True]
    assert (table.shows("#aside"), table.shows("#hinted")) == ("A hinted win doesn’t set Best.", "")
    assert table.guess("8926").press("hint").coach().shows("#aside") is None


def test_note_it_goes_on_while_there_is_a_step_and_leaves_the_entry_alone():
    table = Table(save_with("8925", [*ROWS, "8952", "9825"])).type("13").press("hint").coach()
    while table.shows('#moves [data-action="note-it"]') is not None:
        before = table.sheet.notes
        assert table.press("note-it").coach().sheet.notes != before
    assert (table.sheet.notes.placed, table.entry) == (tuple(enumerate("8925")), "13")
    assert table.shows(HINT) == "Show the code"
    assert (table.press("hint").coach().entry, table.held) == ("8925", ["13"])


def test_few_codes_are_listed_on_request():
    table = Table(save_with("8925", [*ROWS, "8926"])).press("hint").coach()
    fitting = [code for code in CLASSIC.codes() if not rows_against(code, table.round.clues())]
    assert fitting[0] not in table.shows("#hint-text")
    assert table.press("list-codes").shows("#hint-text").split() == fitting
    assert Table(save_with("8925", ROWS)).press("hint").coach().shows("#hint-list") is None


def test_a_wrong_note_comes_first_and_note_it_mends_it():
    table = Table(save_with("4710", ["2356"])).press("mark", "5").press("mark", "5")
    assert table.press("hint").coach().state.hint.lesson.wrong == (("5", None, True),)
    assert table.shows('#moves [data-action="note-it"]') == "Rub out"
    assert table.press("note-it").sheet.notes.mark("5") != "in"


def marks_in_row(table, row, name):
    _, _, (_, digits), *_ = table.picture()["#history"]["children"][row][1]["children"]
    return [cell.get(name) for _, cell in digits["children"]]


def test_a_digit_noted_as_not_at_its_place_is_marked_in_the_rows():
    table = Table(save_with("3874", ["0123", "1045"])).press("mark-cell", "00")
    assert marks_in_row(table, 0, "data-barred") == [True, None, None, None]
    assert marks_in_row(table, 1, "data-barred") == [None] * 4


def test_a_supposition_is_drawn_on_the_rows_but_never_written_down():
    table = Table(save_with("6703", ["0123", "5043", "0748", "3147"])).press("hint").coach()
    notes = table.press("note-it").coach().sheet.notes
    assert table.press("turn-card", "1").shows("#hint-title") == "Suppose 0 is out."
    assert marks_in_row(table, 0, "data-mark")[0] == "out"
    assert (marks_in_row(table.press("close-hint"), 0, "data-mark")[0], table.sheet.notes) == (
        None,
        notes,
    )


def test_a_suggestion_that_cannot_be_the_code_says_so():
    table = Table(save_with("6703", ["0123", "5043"])).press("hint").coach().press("hint").coach()
    assert rows_against(table.entry, table.round.clues())
    assert "it can’t be the code" in table.said


def test_opening_notes_says_how_they_work_where_the_grid_cannot_hide_it():
    assert Table(save_with()).press("notes").shows("#echo").startswith("Tap a digit for out")


def test_a_hint_that_never_arrives_costs_nothing():
    table = Table(save_with(guesses=["0123"])).press("hint")
    assert "couldn’t be loaded" in table.do(Coached(table.state.job, None)).said
    overtaken = table.press("hint").state.job
    table.guess("4567").do(Coached(overtaken, lambda state: state.say()))
    assert (table.sheet.hinted, table.said) == (False, "4567: 1 bull, 1 cow.")


def test_the_coach_is_not_given_the_code_of_an_open_round():
    table = Table(save_with("4710", ["0123"]))
    assert table.press("review").state.job is None
    assert "4710" not in repr(table.press("hint").state.job)


def test_notes_can_be_undone_and_cleared_and_never_block_a_guess():
    table = Table(save_with()).type("9").press("notes").type("455").press("mark-cell", "17")
    notes = Notes("4", "5", barred=((1, "7"),))
    assert (table.press("delete").sheet.notes, table.entry) == (notes, "9")
    assert table.press("clear-notes").sheet.notes == Notes()
    assert table.press("undo-note").sheet.notes == notes
    assert table.press("undo-note").sheet.notes == Notes("4", "5")
    assert table.press("notes").guess("456").round.guesses == ("9456",)


def test_a_mark_that_displaces_another_says_so():
    table = Table(save_with()).press("notes").press("slot", "0").type("4")
    table.press("slot", "0").type("5")
    assert table.said.endswith("That changed what you had for 4. Undo brings it back.")
    assert table.sheet.notes.mark("4") == "in"


def test_the_aid_is_off_by_default_and_counts_as_a_hint():
    def fits(table):
        return [row.get("data-fits") for _, row in table.picture()["#history"]["children"]]

    table = Table(save_with("8925", ROWS)).type("8926")
    assert (fits(table), table.sheet.hinted) == ([None] * 3, False)
    assert (fits(table.press("aid")), table.sheet.hinted) == (["yes"] * 3, True)
    assert fits(table.press("paste", "84")) == ["yes", "yes", "no"]


def test_the_review_leads_with_the_costliest_turn_and_practice_records_nothing():
    table = Table(save_with("5924", ["0123", "4567", "3012", "5924"])).press("review").coach()
    assert table.shows("#review-title") == "Guess 3 cost most"
    assert table.shows("#review-known").startswith("You could have known: ")
    results = table.save.results
    assert table.press("practise").round.guesses == ("0123", "4567")
    assert table.win().reload("?mode=practice").round.won
    assert table.save.results == results


def test_a_good_and_lucky_guess_is_not_blamed():
    table = Table(save_with("3105", ["0123", "3150", "3105"])).press("review").coach()
    assert table.shows("#review-title") == "Nearly perfect"
    assert "from 216 to 2. That was lucky." in table.shows("#review-lesson")


def test_one_mistake_is_not_put_down_to_two_different_rows():
    guesses = ["0123", "4567", "8672", "4306", "2975", "7952", "5279"]
    table = Table(save_with("5279", guesses)).press("review").coach()
    assert "Row 2" in table.shows("#review-known")
    assert "Row 1" not in english.passage(table.state.panel.review.rows[3].remarks)


def test_the_review_never_contradicts_itself():
    random, rules, probes = Random(1), Rules(3), 0
    for _ in range(25):
        *guesses, code = random.sample(list(rules.codes()), random.randint(1, 6))
        table = Table(save_with(code, [*guesses, code], rules)).press("review").coach()
        review, clues = table.state.panel.review, table.round.clues()
        assert review.rows[-1].remarks == ()
        for number, row in enumerate(review.rows):
            said = english.passage(row.remarks)
            offered = [dict(each.values).get("guess") for each in row.remarks] or [None]
            if "ruled it out" in said:
                assert not rows_against(offered[-1], clues[:number])
            if row.grade == "best" and rows_against(row.clue[0], clues[:number]):
                probes += 1
                assert "a probe can teach more" in said
        beaten = len(clues) < table.coach().sheet.par
        assert ("beats the coach" in english.passage(review.summary)) == beaten
    assert probes


def test_a_recent_round_is_reviewed_from_statistics_after_a_reload():
    table = Table(save_with(guesses=["0123"])).win().press("again").reload()
    (_, row), *_ = table.press("panel", "statistics").picture()["#recent"]["children"]
    shelf = row["children"][-1][1]["data-value"]
    assert len(table.press("review", shelf).coach().state.panel.review.rows) == 2


def test_a_guess_that_fitted_is_not_blamed_for_what_it_obeyed():
    guesses = ["5420", "9816", "1387", "3978", "8973", "3798"]
    table = Table(save_with("3798", guesses)).press("review").coach()
    assert table.shows("#review-lesson").endswith("That would finish sooner on average.")
    assert table.shows("#review-known").startswith("Known by then: ")


def test_cleared_notes_can_be_brought_back_after_a_look_at_another_tab():
    table = Table(save_with()).press("mark", "4").press("clear-notes").press("open", "daily")
    assert table.press("undo-note").sheet.notes == Notes()
    assert table.press("open", "classic").press("undo-note").sheet.notes == Notes("4")
