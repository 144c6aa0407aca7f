from collections import Counter
from datetime import date, timedelta

from support.table import TODAY, Table

from game.app import wording
from game.app.links import Link
from game.app.statistics import OPTIMAL, OPTIMAL_AVERAGE, statistics, streaks
from game.coach import next_guess
from game.engine.codes import code_at
from game.engine.rules import CLASSIC, score
from tools.samples import result, save_with

DAILY = Link("daily")


def streak(table):
    return streaks(table.save.results, table.today)


def test_everyone_gets_the_classic_rules_and_the_same_code():
    other = Table(seed=5).press("rules", "5r").press("mode", "daily")
    assert other.sheet.round == Table(link=DAILY).sheet.round


def test_one_attempt_a_day():
    table = Table(link=DAILY).guess("0123").press("give-up").press("new")
    assert table.said == f"You gave up. The code was {table.sheet.round.code}."
    assert Table(table.save, DAILY).win().sheet.round.guesses == ("0123",)


def test_a_round_begun_before_midnight_counts_for_its_own_day():
    table = Table(link=DAILY).guess("0123").wait(days=1)
    assert (table.sheet.day, table.state.notice.action) == (TODAY, "today")
    assert streak(table.win()) == (1, 1)
    assert streak(table.press("today").win()) == (2, 2)


def test_an_untouched_daily_moves_on_at_midnight():
    assert Table(link=DAILY).wait(days=1).sheet.day == TODAY + timedelta(1)


def test_earlier_days_do_not_count_and_later_ones_are_not_shown():
    table = Table(link=DAILY).wait(days=1).press("day", str(TODAY)).win()
    assert streak(table) == (0, 0)
    assert (table.press("day", "2027-05-05").sheet.day, table.said) == (
        table.today,
        wording.DAY_TO_COME,
    )


def test_streaks_over_a_leap_day_a_gap_and_a_clock_set_back():
    table = Table(link=DAILY, today=date(2028, 2, 27))
    for _ in range(3):
        table.wait(days=1).press("today").win()
    assert (table.today, streak(table)) == (date(2028, 3, 1), (3, 3))
    assert table.said.endswith("That’s 3 days in a row.")
    assert table.wait(days=-2).press("today").sheet.won
    assert streak(table) == (3, 3)
    assert streak(table.wait(days=3)) == (3, 3)
    assert streak(table.wait(days=1)) == (0, 3)
    assert streak(table.press("today").win()) == (1, 3)
    assert streak(table.wait(days=1).press("today").press("give-up")) == (0, 3)


def test_a_day_played_with_the_clock_far_ahead_does_not_freeze_the_streak():
    table = Table(link=DAILY).wait(days=365).press("today").win().wait(days=-365)
    for _ in range(3):
        table.wait(days=1).press("today").win()
    assert streak(table) == (3, 3)
    assert streak(table.wait(days=2)) == (0, 3)


def test_statistics_tell_hinted_and_abandoned_rounds_apart():
    rounds = [result(1, 4), result(2, 14), result(3, 2, "hinted"), result(4, 1, "left")]
    others = [result(5, 1, mode="daily"), result(6, 1, rules="3")]
    found = statistics(save_with(results=[*others, *rounds[::-1]]).results, "classic", "4")
    assert found == (4, 3, 1, 1, 9.0, 4, (0, 0, 0, 1, 0, 0, 0, 0, 0, 1), tuple(rounds))


def test_the_optimal_histogram_is_what_the_coach_plays():
    counts = Counter()

    def follow(clues, codes):
        guess, classes = next_guess(clues), {}
        for code in codes:
            classes.setdefault(score(code, guess), []).append(code)
        counts[len(clues) + 1] += bool(classes.pop((4, 0), None))
        for reply, rest in classes.items():
            follow([*clues, (guess, *reply)], rest)

    follow([], [code_at(CLASSIC, number) for number in range(CLASSIC.size)])
    assert tuple(counts[guesses] for guesses in sorted(counts)) == OPTIMAL
    assert round(OPTIMAL_AVERAGE, 3) == 5.213
