from datetime import UTC, datetime, timedelta

import pytest
from support.english import english
from support.table import NOON, TODAY, Table

from game.app.moves.opening import address
from game.app.rounds.links import write_link
from game.app.rounds.statistics import OPTIMAL_AVERAGE, statistics
from game.app.rounds.streaks import streaks
from game.app.text.sharing import share_text
from game.engine.codes import daily_code
from tools.samples import result, save_with

DAILY = "?mode=daily"


def streak(table):
    return streaks(table.save, table.state.now)


def reloaded(table):
    return table.reload(write_link(address(table.state)))


def win_days(table, count):
    for _ in range(count):
        table.press("open", "daily").win().wait(days=1)
    return table.press("open", "daily")


def test_everyone_gets_the_classic_rules_and_the_same_code():
    other = Table(seed=5).press("rules", "5r").press("open", "daily")
    assert other.round == Table(address=DAILY).round


def test_one_attempt_a_day_and_the_dot_goes_once_it_is_over():
    table = Table(address=DAILY).guess("0123")
    assert table.shows("#daily-dot") == ""
    assert table.press("give-up").press("new").said == "The code was 8921."
    assert (table.reload(DAILY).type("8921").round.guesses, table.shows("#daily-dot")) == (
        ("0123",),
        None,
    )


def test_the_card_and_the_share_text():
    table = win_days(Table(at=NOON - timedelta(2, minutes=41)), 2).guess("0123", "4567", "8921")
    assert table.shows("#result-facts").endswith("Day streak 3 Next code in 12:41")
    assert share_text(table.state, "https://example.org/", english).splitlines() == [
        "Bulls and Cows · Daily #359",
        "Found in 3 guesses",
        *("🟢🟡⚪⚪", "⚪⚪⚪⚪", "🟢🟢🟢🟢"),
        "https://example.org/?mode=daily&day=2026-12-25",
    ]


def test_a_round_open_at_midnight_holds_the_streak_and_the_new_board_says_so():
    table = win_days(Table(at=NOON.replace(hour=23, minute=59)), 2).guess("0123").wait(minutes=2)
    assert (streak(table).current, table.shows("#notice-text")) == (2, "A new daily code is out.")
    assert reloaded(table).round.guesses == ("0123",)
    assert "still counts for your streak" in table.press("open", "daily").shows("#notice-text")
    assert streak(table.win()).current == 3
    assert streak(table.press("open", table.state.notice.opens).win()) == (4, 4)


def test_a_finished_daily_left_overnight_reloads_as_todays():
    table = Table(address=f"{DAILY}&day={TODAY}").win().wait(hours=20)
    assert "Next code in" not in table.shows("#result-facts")
    assert reloaded(table).sheet.day == table.press("again").sheet.day == TODAY + timedelta(1)


def test_an_untouched_daily_moves_on_at_midnight():
    assert Table(address=DAILY).wait(days=1).sheet.day == TODAY + timedelta(1)


def test_an_earlier_day_does_not_count():
    table = Table().wait(days=1).press("open", f"daily:{TODAY}").win()
    assert (streak(table), reloaded(table).sheet.day) == ((0, 0), TODAY)


def test_a_date_that_has_begun_anywhere_opens_and_is_on_time():
    # 08:00 on the 26th in Tokyo is 18:00 on the 25th in New York.
    table = Table(at=NOON).wait(hours=11, zone=-5).reload(f"{DAILY}&day=2026-12-26")
    assert table.round.code == daily_code(TODAY + timedelta(1))
    assert streak(table.win()).current == 1
    assert streak(table.press("open", "daily").win()).current == 2
    assert table.press("open", "daily:2026-12-27").sheet.day == TODAY
    assert "hasn’t begun anywhere" in table.said


@pytest.mark.parametrize(
    ("hours", "zone", "run"), [(18, 11, 2), (30, 11, 2), (30, -8, 1), (42, 11, 1)]
)
def test_only_a_date_that_travel_skipped_is_forgiven(hours, zone, run):
    # From 20:00 on 22 December in Los Angeles.
    table = Table(at=datetime(2026, 12, 23, 4, tzinfo=UTC)).wait(zone=-8).press("open", "daily")
    table.win().wait(hours=hours, zone=zone).press("open", "daily")
    assert (streak(table).current, streak(table.win()).current) == (run - 1, run)


def test_streaks_over_a_leap_day_a_gap_and_a_clock_set_back():
    table = win_days(Table(at=NOON.replace(2028, 2, 28)), 3)
    assert streak(table) == (3, 3)
    assert streak(table.wait(days=-3)) == (3, 3)
    assert streak(table.wait(days=4)) == (0, 3)
    assert streak(table.press("open", "daily").win()) == (1, 3)
    assert streak(table.wait(days=1).press("open", "daily").press("give-up")) == (0, 3)


def test_a_day_played_with_the_clock_far_ahead_does_not_freeze_the_streak():
    table = Table().wait(days=365).press("open", "daily").win().wait(days=-365)
    assert streak(win_days(table, 3)) == (3, 3)
    assert streak(table.wait(days=1)) == (0, 3)


def test_a_daily_whose_rows_are_gone_shows_its_first_result():
    table = win_days(Table(address=DAILY).guess("0123", "4567"), 20).reload(f"{DAILY}&day={TODAY}")
    assert (table.round.guesses, table.state.phase) == ((), "won")
    assert table.guess("8").shows("#result-title") != "Found in 1 guess"
    table.press("open", f"daily:{TODAY}")
    assert (table.shows("#result-title"), table.shows("#guesses")) == ("Found in 3 guesses", "3")
    assert "Found in 3 guesses" in share_text(table.state, "", english)


def test_the_calendar_tells_scores_late_wins_and_open_days_apart():
    table = Table(address=f"{DAILY}&day=2026-12-01").guess("0123").win()
    table.press("open", "daily:2026-12-02").guess("0123").press("open", "daily").win()
    days = [day for _, day in table.press("panel", "calendar").picture()["#calendar"]["children"]]
    assert [
        (day["children"][-1][1]["text"], day["data-played"])
        for day in days
        if day.get("data-played")
    ] == [
        ("1 December · Found in 2 guesses · Played late", "late"),
        ("2 December · Under way", "open"),
        ("25 December · Found in 1 guess", "won"),
    ]


def test_the_menu_lists_every_unfinished_round_apart():
    table = Table()
    for day in range(1, 7):
        table.press("open", f"daily:2026-12-0{day}").guess("0123")
    table.press("open", "classic").press("panel", "menu")
    lines = table.picture()["#unfinished"]["children"]
    assert len({repr(line["children"]) for _, line in lines}) == 6


def test_statistics_tell_hinted_and_abandoned_rounds_apart():
    rounds = [result(1, 4), result(2, 14), result(3, 2, "hinted"), result(4, 1, "left")]
    others = [result(5, 1, mode="daily"), result(6, 1, rules="4n"), result(7, 1, "novel")]
    save = save_with(results=[*others, *rounds[::-1]])
    found = statistics(save.results, "classic", "4")
    assert found == (4, 3, 1, 1, 9.0, 4, (0, 0, 0, 1, 0, 0, 0, 0, 0, 1), tuple(rounds))
    table = Table(save).press("panel", "statistics")
    assert table.shows("#tiles") == f"Played 4 Found 3 Average 9.00 Best {table.shows('#best')}"
    assert "wins with hints (1) and rounds given up (1)" in table.shows("#figures-notes")
    assert round(OPTIMAL_AVERAGE, 3) == 5.213


def test_a_daily_played_late_is_listed_under_its_own_date():
    table = Table(address=f"{DAILY}&day=2026-01-05").win().press("panel", "statistics")
    assert "5 January" in table.press("figures", "daily").shows("#recent")
