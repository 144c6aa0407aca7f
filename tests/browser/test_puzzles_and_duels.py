import pytest
from selenium.webdriver import Keys

from game.engine.pack import puzzle_clues
from game.engine.rules import Rules, rows_against, score
from tools.samples import duel_save, wrong_guesses

LOCK = "?mode=puzzle&clues=682-1-0_614-0-1_206-0-2_738-0-0_780-0-1"


def rival_rows(player):
    return player.each("#rival-history > *", "[e.dataset.guess, +e.dataset.bulls, +e.dataset.cows]")


def test_a_puzzle_is_solved_and_the_tab_moves_on(player):
    clues = puzzle_clues(1)
    code = next(code for code in Rules(3).codes() if not rows_against(code, clues))
    assert player.open().tab("puzzle").rows == list(clues)
    player.guess(wrong_guesses(1, code, Rules(3))[0]).hears("breaks row")
    assert (len(player.cited), len(player.reload().rows), player.scores[0]) == (1, len(clues), "1")
    assert player.guess(code).text("#result-remark") == "Solved after 1 wrong answer"
    assert player.open().tab("puzzle").driver.current_url.endswith("?mode=puzzle&n=2")
    assert player.click("#other").each("#puzzles [data-played]", "e.textContent") == ["1"]
    assert player.press("level", "easy").press("open", "puzzle:17").rows == list(puzzle_clues(17))


def test_ones_own_puzzle_is_checked_played_and_explained(player):
    player.open("?mode=puzzle").click("#other").press("panel", "own")
    player.keys("682\t1\t\t614\t\t1\t206\t\t2\t738\t\t\t780\t\t2\n")
    assert not player.hears("clash", "#panel-message").shows("#play-own")
    player.keys(Keys.BACKSPACE, "1\n").hears("Exactly one code", "#panel-message").click(
        "#play-own"
    )
    assert player.driver.current_url == player.url + LOCK
    player.reload().click("#other").press("solution").sees("#hint-card")
    while player.find("#hint-next").get_attribute("aria-disabled") == "false":
        player.click("#hint-next")
    assert player.text("#hint-text").strip() == "042 fits every row."


@pytest.mark.devtools
def test_a_printed_puzzle_is_a_clean_sheet(player):
    player.open(LOCK).press("mark", "7").js("print = () => { window.printed = true; }")
    assert player.click("#other").press("print").js("return printed")
    player.cdp("Emulation.setEmulatedMedia", media="print")
    assert not any(map(player.shows, ("#keypad", "#help", "#panel", "#tab-daily")))
    assert player.each("#print-sheet td", "e.textContent") == [""] * 31
    assert set(player.each("#history .digits > *", "getComputedStyle(e, '::after').content")) == {
        "none"
    }
    assert set(player.each(".chip", "getComputedStyle(e).printColorAdjust")) == {"exact"}


def test_a_duel_with_the_computer_keeps_every_key_across_a_reload(player):
    assert player.open("?mode=duel&rival=hard").phase == "choosing"
    code = player.guess("1357").save.games["duel:hard"].round.codes[1]
    guesses = wrong_guesses(7, code)
    player.guess(*guesses[:1]).until(lambda: player.text("#other-score b") != "5,040")
    first = rival_rows(player)
    assert (rival_rows(player.reload()), player.shows('[data-action="hint"]')) == (first, False)
    player.guess(*guesses[1:]).until(lambda: player.phase == "lost")
    assert player.guesses == guesses[: len(rival_rows(player))]
    assert all(score("1357", guess) == (b, c) for guess, b, c in rival_rows(player))
    assert f"1357, and the computer’s {code}" in player.text("#result-remark")
    player.click("#review-rival").sees("#review-body")


def test_two_friends_with_names_that_stay_text(player):
    player.open("?mode=duel&rival=friend").find("#name-0").send_keys("<i>Ann 1</i>", Keys.ENTER)
    assert player.keys("135").entry == "•••_"
    player.guess("7", "5924").hears("Your turn, <i>Ann 1</i>.").guess("5924").hears("Last chance")
    assert player.reload().guess("1357").phase == "drawn"
    assert player.each("#board i:not(#daily-dot)", "1") == []


def test_a_second_tab_sees_the_same_rival_move(player):
    path = "?mode=duel&rival=easy"
    first = player.resume(duel_save("easy", ("1357", "5924")), path).driver.current_window_handle
    player.new_tab(path)
    moves = player.guess("0123").until(lambda: rival_rows(player))
    assert player.to_tab(first).until(lambda: rival_rows(player)) == moves
