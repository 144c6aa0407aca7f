from datetime import date, datetime

import pytest
from selenium.webdriver import Keys

from game.app.links import Challenge, write_token
from game.engine.codes import daily_code
from game.engine.rules import CLASSIC
from tools.samples import result, save_with

TOKEN = write_token(Challenge(CLASSIC, "0395", 5))
CLIPBOARD = ["clipboardReadWrite", "clipboardSanitizedWrite"]


def at(player, instant, zone="UTC"):
    """Start every page's clock at this instant."""
    start = datetime.fromisoformat(instant).timestamp() * 1000
    player.cdp("Emulation.setTimezoneOverride", timezoneId=zone)
    player.inject(
        f"{{ window.realNow ??= Date.now; window.ahead = {start} - realNow();"
        " Date.now = () => realNow() + ahead; }"
    )
    return player


def figures(player):
    return dict(player.each("[data-figure]", "[e.dataset.figure, e.textContent]"))


@pytest.mark.devtools
@pytest.mark.parametrize(
    ("instant", "zone", "day", "wait"),
    [
        ("2027-03-14T00:30-05:00", "America/New_York", "2027-03-14", "22 h 30 min"),
        ("2027-11-07T00:30-04:00", "America/New_York", "2027-11-07", "24 h 30 min"),
        ("2028-02-29T23:00Z", "UTC", "2028-02-29", "1 h 0 min"),
        ("2027-06-01T10:30Z", "Pacific/Kiritimati", "2027-06-02", "23 h 30 min"),
        ("2027-06-01T10:30Z", "Pacific/Pago_Pago", "2027-05-31", "0 h 30 min"),
        ("2025-12-31T23:00Z", "UTC", "2026-01-01", "25 h 0 min"),
    ],
)
def test_the_daily_follows_the_local_calendar(player, instant, zone, day, wait):
    at(player, instant, zone).open("?mode=daily").guess(daily_code(date.fromisoformat(day)))
    assert player.status.startswith("You found")
    assert player.find("#countdown").text == f"Next daily code in {wait}"


@pytest.mark.devtools
def test_a_round_across_midnight_and_a_clock_set_back(player):
    at(player, "2027-01-09T23:59:00Z").open("?mode=daily").guess("0123")
    at(player, "2027-01-10T00:01Z").js("ahead += 120_000")
    assert player.keys("9", Keys.BACKSPACE).text("#notice-text") == "A new daily code is out."
    assert player.reload().guesses == ["0123"]
    player.guess(daily_code(date(2027, 1, 9))).click("#menu").press("mode", "daily")
    player.guess(daily_code(date(2027, 1, 10))).menu("statistics")
    assert figures(player)["streak"] == "2"
    at(player, "2027-01-09T12:00Z").open("?mode=daily")
    assert (len(player.rows), figures(player.menu("statistics"))["streak"]) == (2, "2")


@pytest.mark.devtools
def test_a_tab_left_open_notices_midnight_by_itself(player):
    # The wait for the next minute is cut short.
    player.inject(
        "{ const set = setTimeout;"
        " setTimeout = (f, ms) => set(f, ms > 3e4 && ms < 59_990 ? 500 : ms); }"
    )
    at(player, "2027-01-09T23:59:01Z").open("?mode=daily")
    assert player.text("#mode") == "Daily · 9 January"
    player.js("ahead += 60_000")
    player.hears("10 January", "#mode")


@pytest.mark.devtools
def test_giving_up_and_an_earlier_day(player):
    at(player, "2027-01-09T12:00Z").resume(save_with(guesses=["5678"]), "?mode=daily")
    player.guess("0123").click("#give-up").press("give-up").reload()
    assert player.status == f"You gave up. The code was {daily_code(date(2027, 1, 9))}."
    player.click("#other-days").click("#month-before")
    player.keys(Keys.TAB * 4, Keys.ARROW_DOWN * 3, Keys.ARROW_RIGHT * 3, Keys.ENTER)
    player.reload().guess(daily_code(date(2026, 12, 25))).menu("statistics")
    shown = figures(player)
    assert [shown[name] for name in ("rounds", "wins", "left", "longest")] == ["2", "1", "1", "0"]
    assert player.click("#close").press("again").guesses == ["5678"]


def test_a_challenge_opens_in_a_live_tab_and_spares_the_classic_round(player):
    player.resume(save_with(guesses=["5678"])).driver.get(f"{player.url}#c={TOKEN}.")
    player.hears("A friend found this code in 5").guess("0123").reload()
    assert player.rows == [("0123", 1, 1)]
    assert player.click("#menu").press("mode", "classic").reload().guesses == ["5678"]
    player.click("#menu").press("resume").guess("0395").hears("beats your friend")
    assert player.scores == ("2", "–")


def test_a_damaged_link_says_so(player):
    player.resume(save_with(guesses=["5678"]), f"?utm_source=chat#c={TOKEN[:-1]}")
    assert ("damaged" in player.status, player.guesses) == (True, ["5678"])


def test_a_picked_code_becomes_a_link(player):
    player.open().menu("challenge").guess("0399").hears("repeats 9", "#panel-message")
    assert player.keys(Keys.BACKSPACE).guess("4").shows("#invitation")
    assert not player.keys(Keys.BACKSPACE, "5").shows("#invitation")
    player.keys(Keys.ENTER)
    link = player.find("#invitation-link").get_property("value")
    assert player.open(link.removeprefix(player.url)).guess("0395").rows == [("0395", 4, 0)]


@pytest.mark.devtools
def test_sharing_copies_or_else_shows_the_text(player):
    player.cdp("Browser.grantPermissions", permissions=CLIPBOARD)
    player.resume(save_with(guesses=["4123", "4710"])).press("share").hears("Copied")
    text = player.promise("navigator.clipboard.readText()")
    assert f"Found in 2 guesses, no hints\n●○··\n●●●●\n{player.url}#c=" in text
    player.cdp("Browser.setPermission", permission={"name": "clipboard-write"}, setting="denied")
    player.press("share").until(lambda: player.shows("#copy-text"))
    assert player.each("#copy-text", "e.value.slice(e.selectionStart, e.selectionEnd)") == [text]


@pytest.mark.devtools
def test_a_phone_uses_its_share_sheet_and_hears_how_it_went(player):
    player.cdp("Browser.grantPermissions", permissions=CLIPBOARD)
    player.inject(
        "navigator.share = async ({text}) => { window.shared = text;"
        " if (window.refusal) throw new DOMException('', refusal); }"
    )
    player.size(375, 667, touch=True).resume(save_with(guesses=["4710"]))
    for refusal, said in (
        ("", "Shared."),
        ("AbortError", "Not shared"),
        ("NotAllowedError", "Copied"),
    ):
        player.js("window.refusal = arguments[0]", refusal)
        player.press("share").hears(said)
    assert player.js("return shared").startswith("Bulls and Cows · Classic")


def test_statistics_give_their_numbers_as_text(player):
    rounds = [result(1, 5), result(2, 6), result(3, 2, "hinted"), result(4, 1, "left")]
    player.resume(save_with(results=rounds)).menu("statistics")
    assert list(figures(player).values())[:6] == ["4", "3", "5.50", "5", "1", "1"]
    assert player.each("#histogram .wins", "e.textContent") == list("0000110000")
    assert "5.213" in player.text("#optimal")
    assert player.each("#trend .unseen", "e.textContent")[2] == "Won in 2 guesses with hints"
    player.press("browse", "daily")
    assert (player.shows("#no-statistics"), player.shows("#figures")) == (True, False)
