import pytest
from selenium.webdriver import ActionChains, Keys

from game.engine.rules import RULE_SETS, score
from tools.samples import computer_save, result, save_with, wrong_guesses


@pytest.mark.essential
def test_a_first_round_is_played_won_and_kept(player):
    player.open()
    assert (player.entry, player.scores, player.shows("#example")) == ("____", ("0", "–"), True)
    code = player.code
    first, second = wrong_guesses(2, code)
    player.guess(first).tap(second).press("guess").keys(code[:2]).reload()
    assert player.rows == [(guess, *score(code, guess)) for guess in (first, second)]
    assert (player.entry, player.shows("#example")) == (code[:2] + "__", False)
    player.guess(code[2:])
    for look in (player.ready, player.reload):
        assert look().status == f"You found {code} in 3 guesses. A new best!"
        assert (player.entry, player.scores, len(player.rows)) == (code, ("3", "3"), 3)
    player.press("again")
    assert (player.entry, player.scores, player.rows) == ("____", ("0", "3"), [])


def test_the_code_is_in_neither_the_page_nor_the_save(player):
    player.resume(save_with("8395")).guess("0123")
    player.pictured("0123")
    assert "8395" not in player.driver.page_source + player.js(
        "return JSON.stringify(localStorage)"
    )


def test_refusals_keep_the_entry_and_point_at_the_row(player):
    player.resume(save_with("4710", ["0123", "4567"])).keys("454")
    assert (player.entry, player.status[:18]) == ("45__", "4 is there already")
    assert player.keys(Keys.ENTER).status.startswith("4 is there already")
    assert player.guess("67").status == "You tried 4567 in row 2: 1 bull, 1 cow."
    assert (player.entry, player.cited, player.scores[0]) == ("4567", ["4567"], "2")
    player.keys(Keys.BACKSPACE, Keys.DELETE).press("delete")
    assert (player.entry, player.cited) == ("4___", [])


def test_a_win_marks_every_digit_and_a_longer_one_leaves_best(player):
    player.resume(save_with(results=[result(1, 1)])).guess("4123", "4710")
    assert player.each("#history [data-role]", "e.dataset.role") == [
        *("bull", "cow", "absent", "absent"),
        *["bull"] * 4,
    ]
    assert (player.scores, player.phase, player.shows("#keypad")) == (("2", "1"), "won", False)
    player.until(lambda: player.text("#par").isdigit())


def test_after_a_click_enter_submits_and_does_not_press_again(player):
    player.resume(save_with()).tap("0123").keys(Keys.ENTER)
    assert (player.guesses, player.entry) == (["0123"], "____")
    player.press("new").guess(guess := wrong_guesses(1, player.code)[0])
    assert player.guesses == [guess]


def test_a_button_reached_by_tab_takes_enter_and_space(player):
    player.resume(save_with())
    for _ in range(11):
        player.keys(Keys.TAB)
    assert player.driver.switch_to.active_element.text == "1"
    assert player.driver.switch_to.active_element.value_of_css_property("outline-style") == "solid"
    assert player.keys(Keys.ENTER, Keys.TAB, Keys.SPACE).entry == "12__"
    # Typing moves on to Guess, so Enter means what the typist expects.
    assert player.guess("34").guesses == ["1234"]


def key_down(player, key, code, **more):
    player.cdp("Input.dispatchKeyEvent", type="keyDown", key=key, code=code, **more)


@pytest.mark.devtools
def test_digits_come_from_every_layout_and_chords_stay_the_browsers(player):
    player.resume(save_with())
    for modifiers in (1, 2, 4):
        key_down(player, "5", "Digit5", modifiers=modifiers)
    player.keys(Keys.NUMPAD7)
    key_down(player, "é", "Digit2")
    key_down(player, "0", "Digit0", modifiers=8)
    key_down(player, "\uff19", "")
    assert player.entry == "7209"
    player.keys(Keys.BACKSPACE * 4)
    key_down(player, "ArrowLeft", "Numpad4")
    key_down(player, "Process", "Numpad8")
    player.js("document.body.dispatchEvent(new Event('keydown', { bubbles: true }))")
    assert (player.entry, player.state) == ("48__", "ready")


@pytest.mark.devtools
def test_the_winning_enter_held_down_starts_nothing(player):
    player.inject("const now = Date.now; let ahead = 0; Date.now = () => now() + (ahead += 5000)")
    player.resume(save_with()).guess("4710")
    key_down(player, "Enter", "Enter", autoRepeat=True)
    assert player.guesses == ["4710"]
    assert player.keys(Keys.ENTER).guesses == []


def double_tap(player, selector, counts):
    """Two clicks, a tenth of a second apart by their own clocks."""
    (box,) = player.boxes(selector)
    click = {"x": box["x"] + box["width"] * 0.7, "y": box["y"] + 20, "button": "left"}
    began = player.js("return (window.tapClock = (window.tapClock ?? Date.now() / 1000) + 1)")
    for delay, count in zip((0, 0.1), counts, strict=True):
        for kind in ("mousePressed", "mouseReleased"):
            when = {"timestamp": began + delay, "clickCount": count}
            player.cdp("Input.dispatchMouseEvent", type=kind, **click, **when)
    return player


def test_pasting_fills_the_entry_but_a_text_field_keeps_its_keys(player):
    player.resume(save_with()).menu("challenge").click("#picked").keys("1 2 3 4")
    chord = ActionChains(player.driver).key_down(Keys.CONTROL)
    chord.send_keys("a", "c").key_up(Keys.CONTROL).perform()
    player.click("#close").menu("challenge").keys("9").click("#close")
    assert player.entry == "____"
    player.click("h1")
    chord.key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()
    assert player.entry == "1234"


def test_a_dialog_takes_the_keys_and_gives_focus_back(player):
    player.resume(save_with()).keys(Keys.TAB * 6, Keys.ENTER, "12")
    assert (player.shows("#panel"), player.entry) == (True, "____")
    player.keys(Keys.ESCAPE)
    assert not player.shows("#panel")
    assert player.driver.switch_to.active_element.get_attribute("id") == "menu"


@pytest.mark.devtools
def test_a_phones_back_gesture_closes_the_dialog(player):
    player.inject(
        "CloseWatcher = class extends CloseWatcher { constructor() { window.back = super(); } }"
    )
    player.open()
    for _ in range(2):
        player.menu("settings").js("back.requestClose()")
        assert (player.shows("#panel"), player.state) == (False, "ready")


def test_repeats_and_strict_play(player):
    player.resume(save_with("1123", rules=RULE_SETS["4rs"])).guess("1211", "4567")
    assert (player.rows, player.cited) == ([("1211", 1, 2)], ["1211"])


def test_the_theme_is_kept_and_the_address_overrides_it(player):
    def paper(page):
        return page.js("return getComputedStyle(document.documentElement).backgroundColor")

    light = paper(player.open("?theme=light"))
    player.open().menu("settings").press("theme", "dark")
    assert paper(player.visit()) != light
    assert paper(player.open("?theme=light")) == light
    assert not player.menu("settings").shows("#themes")


@pytest.mark.devtools
@pytest.mark.parametrize(("touch", "counts"), [(False, (1, 2)), (True, (1, 1))])
def test_a_double_tap_acts_once_and_does_not_press_what_it_uncovers(player, touch, counts):
    def twice(action):
        return double_tap(player, f'#moves [data-action="{action}"]', counts)

    player.size(375, 667, touch=touch).resume(save_with("4710", rules=RULE_SETS["4r"]))
    assert double_tap(player, '[data-digit="4"]', counts).entry == "44__"
    player.keys("23")
    assert twice("guess").status == "4423: 1 bull, 0 cows."
    assert twice("hint").settles().sees("#hint-card").entry == "____"
    player.keys("4710")
    assert (twice("guess").phase, player.shows("#panel")) == ("won", False)
    assert twice("again").keys("12").entry == "12__"
    assert double_tap(player, "#menu", counts).shows("#panel")
    player.resume(computer_save("0123", [("0123", 0, 1), ("1456", 0, 1)]), "?mode=computer")
    assert twice("undo").guesses == ["0123"]


def test_new_code_can_be_undone_after_a_reload_or_given_up(player):
    player.resume(save_with("0395", ["0123"], results=[result(1, 6)])).press("new").reload()
    assert (player.rows, player.scores, "0395" in player.driver.page_source) == (
        [],
        ("0", "6"),
        False,
    )
    assert player.press("restore").guesses == ["0123"]
    assert (player.press("new").press("reveal").entry, player.phase) == ("0395", "lost")


def test_keys_do_nothing_from_the_help_which_has_a_way_back(player):
    assert player.open().press("help").keys("5").js("return scrollY") > 0
    assert (player.entry, player.press("to-board").js("return scrollY")) == ("____", 0)
    assert player.keys("5").entry == "5___"


def test_house_rules_by_link_and_by_menu_each_with_its_own_best(player):
    player.resume(save_with(results=[result(1, 2)]), "?rules=4n").keys("0")
    assert (player.text("#mode"), player.scores[1]) == ("4 digits · no leading 0", "–")
    assert "no leading 0" in player.status
    player.guess(wrong_guesses(1, player.code, RULE_SETS["4n"])[0]).menu("rules").press(
        "rules", "5n"
    )
    player.press("rules", "5z").press("rules", "5rz").click("#strict").click("#apply-rules")
    assert (player.entry, player.text("#mode")) == ("_____", "5 digits · repeats · strict · 1 to 9")
    assert player.guess(player.code).reload().scores == ("1", "1")
