"""What counts for the daily code's streak."""

from datetime import UTC, date, datetime, timedelta

import pytest
from support.app import App

from game.app.actions import Merge
from game.modes.daily.streaks import streaks

JANUARY_2 = date(2027, 1, 2)
LATE = "won’t count for your streak"
# All that can be done to a board short of guessing.
TOUCHES = {
    "nothing": lambda app: app,
    "a digit": lambda app: app.type("1"),
    "a digit deleted": lambda app: app.type("1").press("delete"),
    "a refused guess": lambda app: app.guess("12"),
    "a note": lambda app: app.press("mark", "1"),
    "a hint": lambda app: app.press("hint").coach().press("hint").coach(),
}
each_touch = pytest.mark.parametrize("touch", TOUCHES.values(), ids=TOUCHES)


def january():
    return App(address="?mode=daily", at=datetime(2027, 1, 2, 12, tzinfo=UTC))


def later(app, days=1):
    return app.wait(days=days).reload("?mode=daily")


def win(app, day=None):
    app = app.press("open", f"daily:{day}" if day else "daily")
    return app.press("paste", app.round.code).press("guess")


def streak(app):
    return streaks(app.save, app.state.now)


@pytest.mark.parametrize("touch", [*TOUCHES.values(), lambda app: app.guess("0123")])
def test_wins_on_january_2_4_and_7_are_no_streak(touch):
    app = win(january())
    for day in range(3, 8):
        app = win(later(app)) if day in (4, 7) else touch(later(app))
    assert (streak(app), app.shows("#result-facts").count("Day streak 1 ")) == ((1, 1), 1)


@each_touch
def test_a_day_that_was_only_touched_holds_nothing_open(touch):
    app = later(touch(later(win(january()))))
    assert (streak(app).current, app.state.notice) == (0, None)


@pytest.mark.parametrize(("days", "run"), [(0, 2), (1, 2), (2, 0), (30, 0)])
def test_a_daily_begun_on_its_day_can_be_finished_until_the_end_of_the_next(days, run):
    day = JANUARY_2 + timedelta(1)
    app = later(win(january())).guess("0123").wait(days=days, hours=11, minutes=59)
    assert streak(app).current == (1 if run else 0)
    assert (LATE in app.press("open", f"daily:{day}").said) == (not run)
    assert (streak(win(app, day)).current, app.save.results[str(day)].late) == (run, not run)


def test_an_unfinished_day_breaks_the_run_once_the_next_has_ended():
    app = win(later(later(win(january())).guess("0123")))
    assert streak(app).current == 2
    assert streak(app.wait(days=1)) == streak(win(app, JANUARY_2 + timedelta(1))) == (1, 1)


def test_the_reminder_to_finish_goes_when_it_is_too_late():
    app = later(january().guess("0123")).guess("0123")
    assert "still counts" in app.shows("#notice-text")
    assert app.wait(days=1).shows("#notice-text") == "A new daily code is ready."


@each_touch
@pytest.mark.parametrize("reloads", [False, True])
def test_typing_never_makes_a_day_count(touch, reloads):
    app = touch(january()).wait(days=1)
    app = app.reload() if reloads else app
    assert LATE in app.press("open", f"daily:{JANUARY_2}").said
    assert streak(win(app, JANUARY_2)) == (0, 0)


@each_touch
def test_typing_never_stops_a_day_from_counting(touch):
    app = touch(later(january().guess("0123")).press("open", f"daily:{JANUARY_2}"))
    assert streak(win(app.reload(), JANUARY_2)) == (1, 1)


def test_a_board_with_only_a_digit_says_at_midnight_that_it_is_late():
    app = january().type("1").wait(days=1)
    assert (app.game.day, app.entry, LATE in app.said) == (JANUARY_2, "1", True)


@pytest.mark.parametrize("ahead", [1, 2, 3, 400])
@pytest.mark.parametrize(
    "there",
    [*TOUCHES.values(), lambda app: app.guess("0123"), lambda app: app.press("give-up"), win],
)
def test_a_clock_set_ahead_and_back_leaves_the_streak(ahead, there):
    app = later(there(later(win(later(win(january()))), ahead)), -ahead)
    assert streak(app).current == (3 if there is win and ahead == 1 else 2)


@each_touch
def test_a_day_looked_at_with_the_clock_ahead_still_counts_on_its_day(touch):
    wrong = touch(later(january(), 5).press("open", f"daily:{JANUARY_2}"))
    stored = wrong.save
    assert streak(win(later(wrong, -5).do(Merge(stored)))) == (1, 1)
