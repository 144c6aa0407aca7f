from datetime import date, datetime

import pytest
from selenium.webdriver import Keys

from game.engine.codes import daily_code
from game.engine.rules import CLASSIC
from game.modes.challenge.tokens import Challenge, write_token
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


def win(player, day):
    return player.guess(daily_code(date.fromisoformat(day)))


@pytest.mark.devtools
@pytest.mark.parametrize(
    ("instant", "zone", "day", "wait"),
    [
        ("2027-03-14T00:30-05:00", "America/New_York", "2027-03-14", "22:30"),
        ("2027-11-07T00:30-04:00", "America/New_York", "2027-11-07", "24:30"),
        ("2027-06-01T10:30Z", "Pacific/Kiritimati", "2027-06-02", "23:30"),
        ("2025-12-31T23:00Z", "UTC", "2026-01-01", "25:00"),
    ],
)
def test_the_daily_follows_the_local_calendar(player, instant, zone, day, wait):
    win(at(player, instant, zone).open("?mode=daily"), day)
    assert (player.text("#streak"), player.find("#countdown").text) == ("1", wait)


@pytest.mark.devtools
def test_a_round_across_midnight_then_a_flight_over_the_date_line(player):
    at(player, "2027-01-09T23:59:00-08:00", "America/Los_Angeles").open("?mode=daily").guess("0123")
    at(player, "2027-01-10T00:01-08:00", "America/Los_Angeles").js("ahead += 120_000")
    assert player.keys("9", Keys.BACKSPACE).text("#notice-text") == "A new daily code is out."
    assert player.reload().guesses == ["0123"]
    assert win(win(player, "2027-01-09").press("again"), "2027-01-10").text("#streak") == "2"
    at(player, "2027-01-12T09:00+11:00", "Australia/Sydney").reload()
    assert win(player, "2027-01-12").text("#streak") == "3"


@pytest.mark.devtools
def test_a_tab_left_open_notices_midnight_by_itself(player):
    # The wait for the next minute is cut short.
    player.inject(
        "{ const set = setTimeout;"
        " setTimeout = (f, ms) => set(f, ms > 3e4 && ms < 59_990 ? 500 : ms); }"
    )
    at(player, "2027-01-09T23:59:01Z").open("?mode=daily")
    assert player.text("#mode") == "Daily #374 · January 9"
    player.js("ahead += 60_000")
    player.hears("January 10", "#mode")


@pytest.mark.devtools
@pytest.mark.parametrize(("locale", "week"), [("en-US", "SMTWTFS"), ("en-GB", "MTWTFSS")])
def test_the_calendar_follows_the_locale_and_keeps_the_keyboards_focus(player, locale, week):
    player.inject(f"Object.defineProperty(navigator, 'languages', {{ value: ['{locale}'] }})")
    at(player, "2026-02-09T12:00Z").open("?mode=daily").click("#other")
    player.find("#month-before").send_keys(Keys.ENTER, Keys.ENTER)
    assert (player.text("#weekdays"), player.text("#month")) == (week, "January 2026")
    player.keys(Keys.TAB * 2, Keys.DOWN * 3, Keys.RIGHT * 3, Keys.ENTER).reload()
    assert win(player, "2026-01-25").text("#streak") == "0"
    assert player.click("#other").each("#calendar [data-played=late] b", "e.textContent") == ["1"]


def test_a_challenge_opens_in_a_live_tab_and_spares_the_classic_round(player):
    player.resume(save_with(guesses=["5678"])).driver.get(f"{player.url}#c%3D{TOKEN}.")
    player.hears("A friend hid").guess("0123").reload()
    assert (player.rows, player.find("#other-score b").text) == ([("0123", 1, 1)], "5")
    assert player.tab("classic").reload().guesses == ["5678"]
    player.click("#menu").click("#unfinished button").guess("0395").hears("beats your friend")
    assert player.scores == ("2", "–")


def test_a_picked_code_becomes_a_link_and_is_not_left_in_the_form(player, newcomer):
    player.open().menu("challenge").guess("0399").hears("9 is there already", "#panel-message")
    assert player.keys(Keys.BACKSPACE).guess("4").shows("#invitation")
    assert not player.keys(Keys.BACKSPACE, "5").shows("#invitation")
    link = player.keys(Keys.ENTER).find("#invitation-link").get_property("value")
    player.click("#close").menu("challenge")
    assert (player.find("#picked").get_property("value"), player.shows("#invitation")) == (
        "",
        False,
    )
    assert newcomer.open(link.removeprefix(player.url)).guess("0395").rows == [("0395", 4, 0)]


@pytest.mark.devtools
def test_sharing_copies_or_else_shows_the_text_and_leaves_the_card(player):
    player.cdp("Browser.grantPermissions", permissions=CLIPBOARD)
    player.resume(save_with(guesses=["4123", "4710"])).press("share").sees("#echo")
    assert player.find("#echo").text.startswith("Copied")
    assert player.find("#result").text.startswith("Found in 2 guesses\nA new best!")
    text = player.promise("navigator.clipboard.readText()")
    assert f"Found in 2 guesses\n🟢🟡⚪⚪\n🟢🟢🟢🟢\n{player.url}#c=" in text
    player.cdp("Browser.setPermission", permission={"name": "clipboard-write"}, setting="denied")
    player.press("share").sees("#copy-text")
    assert player.each("#copy-text", "e.value.slice(e.selectionStart, e.selectionEnd)") == [text]


@pytest.mark.devtools
def test_a_phone_uses_its_share_sheet_and_hears_how_it_went(player):
    player.cdp("Browser.grantPermissions", permissions=CLIPBOARD)
    player.inject(
        "navigator.share = async ({text}) => { window.shared = text;"
        " if (window.refusal) throw new DOMException('', refusal); }"
    )
    player.size(375, 667, touch=True).resume(save_with(guesses=["4710"]))
    outcomes = {"": "Shared.", "AbortError": "Not shared", "NotAllowedError": "Copied"}
    for refusal, said in outcomes.items():
        player.js("window.refusal = arguments[0]", refusal)
        player.press("share").hears(said)
    assert player.js("return shared").startswith("Bulls and Cows · Classic")


def test_statistics_give_their_numbers_as_text(player):
    rounds = [result(1, 5), result(2, 6), result(3, 2, "hinted"), result(4, 1, "left")]
    player.resume(save_with(results=rounds)).menu("statistics")
    assert player.each("#tiles dd", "e.textContent") == ["4", "3", "5.50", "5"]
    assert player.each("#histogram b", "e.textContent") == list("0000110000")
    assert "Perfect play averages 5.21 guesses" in player.text("#figures-notes")
    player.press("figures", "daily")
    assert (player.shows("#no-statistics"), player.shows("#figures")) == (True, False)
