import pytest
from selenium.webdriver import Keys
from support.layout import flaws, violations
from support.tour import tour

from tools.samples import save_with, wrong_guesses

pytestmark = pytest.mark.devtools

KEYS = "#keypad button, #moves button:not([hidden])"
SIZES = [(375, 667), (320, 480), (667, 375), (568, 320), (768, 1024), (1280, 720), (1920, 1080)]


def within(inner, outer):
    return outer["top"] - 1 <= inner["top"] and inner["bottom"] <= outer["bottom"] + 1


def newest_shows(player):
    return within(player.boxes("#history > :last-child")[0], player.boxes("#history")[0])


def test_seven_rows_fit_a_phone_and_no_card_moves_them(player):
    player.size(375, 667, touch=True).resume(save_with(guesses=wrong_guesses(7)))
    (history,) = player.boxes("#history")
    assert all(within(row, history) for row in player.boxes("#history > *"))
    assert player.boxes("#board")[0]["height"] <= 667
    fixed = player.boxes(".bar, #entry, .paper")
    assert player.press("notes").sees("#grid").boxes(".bar, #entry, .paper") == fixed
    assert player.press("hint").sees("#hint-card").boxes(".bar, #entry, .paper") == fixed
    assert player.keys(Keys.ESCAPE * 2).guess("4710").boxes(".bar, #entry, .paper") == fixed


def test_at_every_size_keys_are_big_and_still_and_the_newest_row_shows(player):
    player.media(prefers_reduced_motion="reduce").resume(save_with(guesses=wrong_guesses(30)))
    for (width, height), guess in zip(SIZES, wrong_guesses(40)[30:], strict=False):
        player.size(width, height, touch=True).until(lambda: newest_shows(player))
        keys = player.boxes(KEYS)
        assert min(min(key["width"], key["height"]) for key in keys) >= 44
        assert player.guess(guess).keys(Keys.ENTER).boxes(KEYS) == keys
        assert (newest_shows(player), flaws(player)) == (True, [])
        assert (player.boxes("#history")[0]["left"] > keys[4]["right"]) == (width > 540)
        assert player.boxes("#board")[0]["height"] <= height
        assert player.js("return [scrollY, document.documentElement.scrollWidth]") == [0, width]
    assert player.boxes("#board")[0]["width"] > 1400


def test_the_newest_row_comes_back_once_a_cited_row_is_dealt_with(player):
    guesses = wrong_guesses(30)
    player.size(375, 667).resume(save_with(guesses=guesses)).guess(guesses[0])
    assert within(player.boxes("[data-cited]")[0], player.boxes("#history")[0])
    assert newest_shows(player.keys(Keys.BACKSPACE))


def test_large_text_on_a_narrow_screen_neither_overlaps_nor_is_cut(player):
    def at_each_size():
        for pixels in (20, 24, 32):
            player.cdp("Page.setFontSizes", fontSizes={"standard": pixels})
            player.until(lambda: player.each("html", font_size) == [pixels])  # noqa: B023
            yield from (f"{pixels} px, {flaw}" for flaw in flaws(player))

    font_size = "parseFloat(getComputedStyle(e).fontSize)"
    player.size(320, 568).media(prefers_reduced_motion="reduce")
    assert {screen: found for screen in tour(player) if (found := list(at_each_size()))} == {}
    assert player.each("#history .digits", font_size)[0] >= 32
    assert flaws(player.press("help"), "#help") == []


@pytest.mark.parametrize(("scheme", "size"), [("light", SIZES[0]), ("dark", SIZES[5])])
def test_axe_finds_nothing_in_any_state(player, scheme, size):
    player.size(*size).media(prefers_color_scheme=scheme, prefers_reduced_motion="reduce")
    assert {screen: found for screen in tour(player) if (found := violations(player))} == {}
    assert violations(player.open(), "html") == []
    assert violations(player.open("?embed").press("help"), "html") == []


def test_taps_neither_zoom_nor_open_the_phones_keyboard(player):
    player.size(375, 667, touch=True).resume(save_with())
    for key in player.boxes("#keypad button")[:2]:
        touch = [{"x": key["x"] + 20, "y": key["y"] + 20}]
        player.cdp("Input.dispatchTouchEvent", type="touchStart", touchPoints=touch)
        player.cdp("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
    player.until(lambda: player.entry == "12__")
    assert player.each("html", "getComputedStyle(e).touchAction") == ["manipulation"]
    assert "scal" not in player.find("[name=viewport]").get_attribute("content").partition("=1")[2]
    assert not any(player.each("#board :is(input, textarea)", "e.checkVisibility()"))


def test_a_reply_is_announced_once_and_motion_can_be_turned_off(player):
    player.media(prefers_reduced_motion="reduce").resume(save_with())
    player.js(
        "window.heard = []; const line = document.getElementById('status');"
        "new MutationObserver(() => heard.push(line.textContent)).observe(line, {childList: true})"
    )
    player.guess("4123").keys("56")
    assert player.js("return heard") == ["4123: 1 bull, 1 cow."]
    player.keys("6", Keys.BACKSPACE * 2).guess("4710")
    assert set(player.each("#board *", "getComputedStyle(e).animationDuration")) == {"0s"}


def test_forced_colours_leave_no_blank_block_and_keep_bulls_and_cows_apart(player):
    def paints(selector):
        style = "(s => [s.color, s.backgroundColor, s.forcedColorAdjust])(getComputedStyle(e))"
        return player.each(selector, style)

    player.media(forced_colors="active").resume(save_with(guesses=["4123", "4710"])).menu(
        "settings"
    )
    ((ink, _, _),) = paints("h1")
    filled = paints("#moves .strong, #entry > *, #themes [aria-pressed=true], #panel .strong")
    assert all(color != fill == ink and adjust == "none" for color, fill, adjust in filled)
    assert paints("#history .bulls")[0][1] == ink != paints("#history .cows")[0][1]
