import pytest
from selenium.webdriver import Keys

from game.engine.rules import RULE_SETS
from tools.environment import MODULES
from tools.samples import result, save_with, wrong_guesses

pytestmark = pytest.mark.devtools

KEYS = "#keypad button, #moves button:not([hidden])"
SIZES = [(375, 667), (320, 568), (667, 375), (568, 320), (768, 1024), (1280, 720), (640, 360)]
AXE = (MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8")


def within(inner, outer):
    return outer["top"] - 1 <= inner["top"] and inner["bottom"] <= outer["bottom"] + 1


def test_seven_rows_fit_a_phone(player):
    player.size(375, 667, touch=True).resume(save_with(guesses=wrong_guesses(7)))
    (history,) = player.boxes("#history")
    assert all(within(row, history) for row in player.boxes("#history > *"))
    assert history["bottom"] <= 667
    assert history["top"] > player.boxes("#moves")[0]["bottom"]


def test_at_every_size_keys_are_big_and_still_and_the_newest_row_shows(player):
    player.media(prefers_reduced_motion="reduce").resume(save_with(guesses=wrong_guesses(30)))
    for (width, height), guess in zip(SIZES, wrong_guesses(40)[30:], strict=False):
        keys = player.size(width, height, touch=True).boxes(KEYS)
        assert min(min(key["width"], key["height"]) for key in keys) >= 44
        assert max(key["bottom"] for key in keys) <= height
        assert player.guess(guess).keys(Keys.ENTER).boxes(KEYS) == keys
        (history,) = player.boxes("#history")
        assert within(player.boxes("#history > :last-child")[0], history)
        assert history["bottom"] <= height
        assert (history["left"] > keys[4]["right"]) == (width > 540)
        assert player.js("return [scrollY, document.documentElement.scrollWidth]") == [0, width]
    digits = player.boxes("#keypad button")
    assert player.guess("4710").boxes("#keypad button") == digits


def test_five_digits_and_five_marks_fit_the_narrowest_rows(player):
    player.resume(save_with("47105", ["54710", "47105"], RULE_SETS["5"]))
    for size in ((320, 568), (568, 320), (375, 667)):
        digits = player.size(*size, touch=True).boxes("#history .digits > *")
        assert all(abs(digit["width"] - digit["height"]) < 1.5 for digit in digits)
        assert player.boxes("#history .bulls")[0]["left"] - digits[4]["right"] >= 10
        marks = "parseFloat(getComputedStyle(e, '::after').width) + 16 <= e.clientWidth"
        assert all(player.each("#history [data-count]", marks))


def test_taps_neither_zoom_nor_open_the_phones_keyboard(player):
    player.size(375, 667, touch=True).resume(save_with())
    for key in player.boxes("#keypad button")[:2]:
        touch = [{"x": key["x"] + 20, "y": key["y"] + 20}]
        player.cdp("Input.dispatchTouchEvent", type="touchStart", touchPoints=touch)
        player.cdp("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
    player.until(lambda: player.entry == "12__")
    assert player.each("html", "getComputedStyle(e).touchAction") == ["manipulation"]
    assert "scal" not in player.find("[name=viewport]").get_attribute("content").partition("=1")[2]
    assert player.each("#board :is(input, textarea, [contenteditable])", "e.id") == []


def test_a_reply_is_announced_once_and_motion_can_be_turned_off(player):
    player.media(prefers_reduced_motion="reduce").resume(save_with())
    player.js(
        "window.heard = []; const line = document.getElementById('status');"
        "new MutationObserver(() => heard.push(line.textContent)).observe(line, {childList: true})"
    )
    player.guess("4123").keys("56")
    assert player.js("return heard") == ["4123: 1 bull, 1 cow."]
    player.keys("6")
    assert set(player.each("#board *", "getComputedStyle(e).animationDuration")) == {"0s"}


def test_forced_colours_keep_bulls_and_cows_apart(player):
    player.media(forced_colors="active").resume(save_with(guesses=["4123", "4710"]))
    (ink,) = player.each("h1", "getComputedStyle(e).color")
    bull, cow, absent, *_ = player.each(
        "#history [data-role]", "(s => [s.backgroundColor, s.borderTopWidth])(getComputedStyle(e))"
    )
    assert bull[0] == ink != cow[0]
    assert cow[1] == "2px"
    assert absent != cow
    assert player.each("#history .cows", "getComputedStyle(e, '::after').backgroundColor")[0] == ink


def audit(player, scope="document"):
    player.js(f"if (!window.axe) {{ {AXE} }}")
    found = player.promise(
        f"axe.run({scope}, {{preload: false, rules: {{'target-size': {{enabled: true}}}}}})"
        ".then(r => r.violations.map(v => [v.id, v.nodes.map(n => n.html.slice(0, 120))]))"
    )
    assert found == []


@pytest.mark.parametrize(("scheme", "size"), [("light", SIZES[0]), ("dark", SIZES[5])])
def test_axe_finds_nothing_in_any_state(player, scheme, size):
    board, panel = "'#board'", "'#panel'"
    player.size(*size).media(prefers_color_scheme=scheme, prefers_reduced_motion="reduce")
    rounds = [result(1), result(2, 7, "hinted"), result(3, 2, "left"), result(4, rules="3")]
    audit(player.resume(save_with(results=rounds)))
    player.guess("4123", "2356").keys("n", "244", Keys.ARROW_RIGHT, "1", "n").guess("4123")
    audit(player, board)
    audit(player.keys(Keys.BACKSPACE * 4).guess("4710"), board)
    audit(player.press("review").hears("finds this code", "#panel-message"))
    audit(player.click("#close").click("#menu"), panel)
    for name in ("days", "challenge", "statistics", "settings"):
        audit(player.click("#close").menu(name), panel)
    audit(player.press("panel", "erase"), panel)
    audit(player.click("#close").click("#menu").press("mode", "daily").click("#give-up"), panel)
    audit(player.press("give-up"), board)
    player.click("#menu").press("mode", "computer").guess("00").hears("How many bulls")
    audit(player.keys("1"), board)
    audit(player.open("?embed").press("help"))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_while_loading_or_failed(newcomer, host, scheme):
    host.hold()
    newcomer.media(prefers_color_scheme=scheme, prefers_reduced_motion="reduce")
    audit(newcomer.visit().guess("0123"))
    host.stop()
    audit(newcomer.hears("didn’t arrive"), "'#board'")
