import pytest
from selenium.webdriver import Keys

from game.coach import next_guess
from game.engine.rules import RULE_SETS, score
from tools.samples import computer_save, save_with, wrong_guesses


def marks(player):
    return player.each("#history .digits > *", "e.dataset.mark ?? ''")


def focused(player):
    return player.driver.switch_to.active_element


def test_notes_by_grid_keys_and_rows_are_kept(player):
    player.resume(save_with(guesses=["4123"])).click("#history .digits > :nth-child(3)")
    player.press("mark", "1").press("mark", "1").press("mark-cell", "04").press("mark-cell", "04")
    assert marks(player.reload()) == ["placed", "in", "out", ""]
    assert player.each("#keypad [data-mark]", "e.getAttribute('aria-label')") == [
        "1 is marked in the code.",
        "2 is marked out.",
        "4 is marked in the code.",
    ]
    assert marks(player.press("notes").press("clear-notes")) == [""] * 4
    assert marks(player.press("undo-note")) == ["placed", "in", "out", ""]


def test_the_grid_works_by_keyboard_and_says_what_it_did(player):
    player.resume(save_with(guesses=["4123"])).keys("n3").find("#grid button").send_keys(Keys.RIGHT)
    player.keys(Keys.DOWN * 2, Keys.ENTER)
    said = "1 is marked not in place 2."
    assert (player.status, focused(player).get_attribute("aria-label")) == (said, said)
    assert marks(player.keys(Keys.SPACE)) == ["", "placed", "", "out"]
    assert player.keys(Keys.ESCAPE, "0").entry == "0___"


@pytest.mark.essential
def test_a_hint_explains_is_noted_and_ends_at_a_guess(player):
    player.resume(save_with(guesses=["0123", "2356"])).press("hint").sees("#hint-card")
    assert (player.cited, player.each("[data-lit]", "e.textContent")) == (["2356"], list("2356"))
    assert "doesn’t set Best" in player.find("#aside").text
    first = player.text("#hint-text")
    player.press("note-it").until(lambda: player.text("#hint-text") != first)
    assert marks(player)[4:] == ["out"] * 4
    hint = player.find('[data-action="hint"]')
    assert hint.text == "Suggest a guess"
    hint.send_keys(Keys.ENTER)
    suggested = next_guess(player.rows)
    assert player.hears("guess here").keys(Keys.ENTER).guesses[-1] == suggested
    assert player.guess("4710").reload().scores[1] == "–"


@pytest.mark.devtools
def test_on_a_phone_tapping_on_never_gives_the_code_away_or_misses_the_arrow(player):
    def tap_at(box):
        player.click_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2).settles()

    rows = ["0123", "5043", "0748", "3147"]
    player.size(375, 667).resume(save_with("6703", rows)).press("hint").sees("#hint-card")
    (note_it,) = player.boxes('[data-action="note-it"]')
    tap_at(note_it)
    (arrow,) = player.boxes("#hint-next")
    for _ in range(5):
        tap_at(arrow)
    assert player.text("#hint-step") == "6/6"
    while player.shows("#hint-card"):
        tap_at(note_it)
    assert player.entry == "____"


def test_a_failed_install_says_so_and_can_be_retried(newcomer, host):
    file = host.file("*.whl")
    away = file.rename(file.with_name("away"))
    newcomer.resume(save_with(guesses=["2356"])).press("hint").hears("couldn’t be loaded")
    assert not newcomer.shows("#hinted")
    away.rename(file)
    newcomer.press("hint").hears("360 codes fit", "#hint-count")


def test_play_goes_on_while_the_coach_loads_and_a_hanging_download_can_be_retried(newcomer, host):
    host.hold("installer.zip")
    newcomer.resume(save_with(guesses=["2356"])).js(
        "AbortSignal.timeout = () => (window.patience ??= new AbortController()).signal"
    )
    newcomer.press("hint").hears("Thinking").until(lambda: newcomer.js("return !!window.patience"))
    assert newcomer.keys("01").entry == "01__"
    newcomer.js("patience.abort(); delete window.patience")
    newcomer.hears("couldn’t be loaded")
    host.let_through()
    newcomer.press("hint").hears("360 codes fit", "#hint-count")


def test_the_review_teaches_and_leads_to_practice(player):
    player.resume(save_with(guesses=["2356", "2365", "4701", "4710"])).press("review")
    assert player.sees("#review-body").text("#review-title") == "Guess 2 cost most"
    assert "Empty row" in player.text("#review-known")
    first, second, *_ = player.each("#review > li", "e.textContent")
    assert ("360 codes left" in first, "Told nothing" in second) == (True, True)
    assert player.press("practise").reload().guesses == ["2356"]


def test_a_long_review_and_the_largest_set(player):
    rules = RULE_SETS["5r"]
    player.resume(save_with("47101", wrong_guesses(60, rules=rules), rules))
    player.press("hint").sees("#hint-card").guess("47101").press("review").sees("#review-body")
    assert "36 rows are left out" in player.text("#review-summary")


def answer(player, code):
    if player.settles().shows("#answer"):
        bulls, cows = score(code, player.entry)
        player.tap(f"{bulls}{cows}").press("guess")
    return player


def test_the_computer_finds_the_code_across_a_reload(player):
    answer(player.open().tab("duel").press("open", "computer"), "9527").reload()
    while player.phase == "playing":
        assert len(answer(player, "9527").rows) <= 7
    assert (player.entry, player.rows[-1]) == ("9527", ("9527", 4, 0))
    assert player.press("again").rows == []


def test_the_computer_takes_back_and_finds_the_wrong_answer(player):
    player.resume(computer_save("0123"), "?mode=computer").guess("02").hears("Is it")
    player.find("#history button").send_keys(Keys.ENTER)
    assert (player.rows, focused(player).text) == ([], "Answer")
    player.guess("00")
    while "No code fits" not in player.status:
        answer(player, "0987")
    assert player.guess("0987").cited == ["0123"]
    assert player.each(".correction", "e.textContent") == ["Should be 1 bull, 0 cows"]
