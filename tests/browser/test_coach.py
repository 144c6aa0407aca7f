import pytest
from selenium.webdriver import Keys

from game.coach import next_guess
from game.engine.rules import RULE_SETS, score
from tools.samples import save_with, wrong_guesses


def marks(player):
    return player.each("#history .digits > *", "e.dataset.mark ?? ''")


def test_notes_show_on_keys_and_rows_and_are_kept(player):
    player.resume(save_with(guesses=["4123"])).press("notes").tap("211")
    player.press("slot", "0").tap("4").press("notes").guess("2456").reload()
    assert marks(player) == ["placed", "in", "out", "", "out", "in", "", ""]
    assert player.each("#keypad [data-mark]", "e.getAttribute('aria-label')") == [
        "1 is marked in the code.",
        "2 is marked out.",
        "4 is marked certain in place 1.",
    ]
    assert (player.entry, player.press("new").each("[data-mark]", "1")) == ("____", [])


def test_notes_and_places_by_keyboard(player):
    player.resume(save_with(guesses=["4123"])).keys("n3", Keys.ARROW_RIGHT * 2, "1", Keys.ESCAPE)
    assert marks(player) == ["", "placed", "", "out"]
    assert player.keys(Keys.ARROW_LEFT, "0", "4").entry == "4__0"
    assert player.keys(Keys.BACKSPACE).entry == "4___"


@pytest.mark.essential
def test_hints_go_step_by_step_and_a_hinted_win_sets_no_best(player):
    player.resume(save_with(guesses=["0123", "2356"]))
    assert "won’t set Best" in player.find('[data-action="hint"]').text
    player.press("hint").hears("codes still fit").press("hint").hears("Guess 2 rules out")
    assert player.cited == ["2356"]
    player.press("hint").hears("guess here")
    assert player.entry == next_guess(player.rows)
    player.keys(Keys.BACKSPACE * 4).guess("4710").hears("A hinted win doesn’t set Best")
    assert player.reload().scores == ("3", "–")


@pytest.mark.parametrize("name", ["*.whl", "installer.zip"])
def test_a_failed_install_says_so_and_can_be_retried(newcomer, host, name):
    file = host.file(name)
    away = file.rename(file.with_name("away"))
    newcomer.resume(save_with()).press("hint").hears("The coach couldn’t be loaded").guess("2356")
    assert not newcomer.save.sheets["classic"].hinted
    away.rename(file)
    newcomer.press("hint").hears("360 codes still fit")


def test_the_coach_is_not_part_of_start_up_and_play_goes_on_while_it_loads(newcomer, host):
    host.hold("installer.zip")
    newcomer.resume(save_with()).press("hint").hears("Fetching the coach")
    assert newcomer.guess("2356").rows == [("2356", 0, 0)]
    host.let_through()
    newcomer.press("hint").hears("360 codes still fit")


def test_a_download_that_hangs_can_be_retried(newcomer, host):
    host.hold("installer.zip")
    newcomer.resume(save_with()).js(
        "AbortSignal.timeout = () => (window.patience ??= new AbortController()).signal"
    )
    newcomer.press("hint").hears("Fetching").until(lambda: newcomer.js("return !!window.patience"))
    newcomer.js("patience.abort(); delete window.patience")
    newcomer.hears("The coach couldn’t be loaded")
    host.let_through()
    newcomer.press("hint").hears("5,040 codes still fit")


def test_the_review_explains_each_guess(player):
    player.resume(save_with(guesses=["2356", "2365", "4701", "4710"])).press("review")
    player.hears("Optimal play finds this code in", "#panel-message")
    player.until(lambda: len(player.each("#review li", "1")) == 4)
    first, second, *_ = player.each("#review li", "e.textContent")
    for words in ("5,040 before, 360 after", "Best possible", "could have been the code"):
        assert words in first
    for words in ("Told you nothing", "Guess 1 had shown it couldn’t be the code", "better"):
        assert words in second


def test_a_long_review_and_the_largest_set(player):
    rules = RULE_SETS["5r"]
    player.resume(save_with("47101", wrong_guesses(60, rules=rules), rules))
    player.press("hint").hears("still fit").guess("47101").press("review")
    player.until(lambda: len(player.each("#review li", "1")) == 61)
    assert "100,000 before" in player.text("#review li")


def answer(player, code):
    player.until(lambda: player.shows("#answer") or "No code fits" in player.status)
    if player.shows("#answer"):
        bulls, cows = score(code, player.entry)
        player.tap(f"{bulls}{cows}").press("guess")
    return player


def test_the_computer_finds_the_code_across_a_reload(player):
    answer(player.open("?mode=computer"), "9527").reload()
    while "I found it" not in player.status:
        assert len(answer(player, "9527").rows) <= 7
    assert (player.entry, player.rows[-1]) == ("9527", ("9527", 4, 0))
    assert player.press("again").rows == []


def test_the_computer_refuses_takes_back_and_finds_the_wrong_answer(player):
    player.resume(save_with("0123", slot="computer"), "?mode=computer").guess("31")
    assert (player.rows, "nowhere to go" in player.status) == ([], True)
    player.keys(Keys.BACKSPACE * 2).guess("02").hears("How many bulls").press("undo", "0")
    assert (player.rows, player.entry) == ([], "0123")
    player.guess("02").hears("How many bulls").find("#history button").send_keys(Keys.ENTER)
    assert (player.rows, player.driver.switch_to.active_element.text) == ([], "Answer")
    player.guess("00")
    while "No code fits" not in player.status:
        answer(player, "0987")
    assert player.guess("0987").cited == ["0123"]
    assert player.each(".correction", "e.textContent") == ["Should be 1 bull, 0 cows"]
