from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.table import TODAY, Table

from game.app import wording
from game.app.actions import Visit
from game.app.links import Challenge, Link, read_link, read_token, write_link, write_token
from game.app.records import best
from game.app.sharing import share_text
from game.engine.codes import code_at
from game.engine.rules import CLASSIC, RULE_SETS
from tools.samples import save_with

SENT = Challenge(CLASSIC, "0395", 5, 7)
TOKEN = "10jyr2bf9rqqn2cs"


def test_a_released_link_keeps_its_meaning():
    assert (read_token(TOKEN), write_token(SENT)) == (SENT, TOKEN)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
@given(st.integers(0, 10**5), st.integers(0, 1023), st.integers(0, 511))
def test_a_challenge_travels_whole(rules, number, to_beat, salt):
    link = Link("challenge", challenge=Challenge(rules, code_at(rules, number), to_beat, salt))
    assert read_link("", write_link(link)) == link


@pytest.mark.parametrize("tail", [".", ").", "?utm_source=chat", "&fbclid=Ab_9", "%20", "/", "…"])
def test_what_chat_apps_add_is_ignored(tail):
    assert read_link("?utm_medium=x", f"#c={TOKEN}{tail}").challenge == SENT
    assert read_link(f"?mode=daily&day=2026-03-04{tail}", "") == Link("daily", date(2026, 3, 4))


def test_a_damaged_link_never_becomes_another_code():
    damaged = {TOKEN[:end] for end in range(len(TOKEN))}
    for at in range(len(TOKEN)):
        damaged.add(TOKEN[:at] + TOKEN[at + 1 :])
        damaged.add(TOKEN[:at] + TOKEN[at : at + 2][::-1] + TOKEN[at + 2 :])
        for letter in "0123456789abcdefghijklmnopqrstuvwxyz":
            damaged |= {TOKEN[:at] + letter + TOKEN[at + skip :] for skip in (0, 1)}
    for token in damaged - {TOKEN}:
        link = read_link("", f"#c={token}")
        assert (link.challenge, "damaged" in link.trouble) == (None, True)


@given(st.text(), st.text("c=#&?1a.-", max_size=20))
def test_any_address_opens_a_game(query, fragment):
    assert Table(link=read_link(query, fragment)).sheet.blank


@pytest.mark.parametrize("day", ["2025-12-31", "2026-02-30", "20260304", "soon"])
def test_a_date_without_a_code_says_so(day):
    table = Table(link=read_link(f"?mode=daily&day={day}", ""))
    assert (table.sheet.day, table.said) == (TODAY, wording.NO_SUCH_DAY)


def test_other_options_stay_in_the_address():
    assert write_link(Link("computer"), "?embed&mode=daily&day=x") == "?embed&mode=computer"


def test_a_challenge_leaves_the_classic_round_and_best_alone():
    table = Table(save_with(guesses=["0123"])).do(Visit(Link(challenge=SENT)))
    assert "A friend found this code in 5 guesses" in table.said
    assert table.guess("0395").said.endswith("That beats your friend’s 5!")
    assert best(table.save.results, CLASSIC) is None
    assert table.press("again").sheet.round.guesses == ("0123",)


def test_a_shared_result_spoils_nothing_and_leads_to_the_same_code():
    sheet = Table(save_with("4710", ["4123", "2356"])).win().sheet
    *lines, link = share_text(sheet, "https://example.org/game/", TODAY).splitlines()
    assert lines == [
        "Bulls and Cows · Classic · 2026-12-25",
        "Found in 3 guesses, no hints",
        *("●○··", "····", "●●●●"),
    ]
    assert read_link("", link.partition("#")[2]).challenge[:3] == (CLASSIC, "4710", 3)
    hinted = share_text(sheet._replace(hinted=True), "", TODAY)
    assert "with hints" in hinted
    assert read_link("", hinted.splitlines()[-1]).challenge.to_beat == 0


@pytest.mark.parametrize(("typed", "cause"), [("12", "exactly four"), ("1231", "repeats 1")])
def test_a_picked_code_must_fit_the_rules(typed, cause):
    assert cause in Table().press("pick-code", typed).state.panel.message
