import json
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from selenium.webdriver import Keys
from support.player import ARCHIVE, BLANK_PAGE, RECENT, Player

from game.saves.format import decode, encode
from tools.browsers import chromium
from tools.samples import result, save_with, wrong_guesses

SAMPLE = Path(__file__).parents[1] / "fixtures/backup-v1.json"
BEST_OF_FOUR = encode(save_with(results=[result(1, 4)])._replace(games={}))
UNDER_WAY = encode(save_with(guesses=["0123"]), results=False)


def set_aside(player):
    return player.js(
        "return Object.entries(localStorage).filter(([k]) => k.includes('damaged')).map(e => e[1])"
    )


@pytest.mark.essential
def test_two_tabs_show_each_others_moves_and_count_a_win_once(player):
    first = player.resume(save_with()).driver.current_window_handle
    second = player.new_tab()
    player.guess("0123").keys("45").to_tab(first).until(lambda: player.entry == "45__")
    player.guess("67", "4710").to_tab(second).until(lambda: player.scores == ("3", "3"))
    assert (player.guesses, len(player.save.results)) == (["0123", "4567", "4710"], 1)


@pytest.mark.devtools
def test_a_page_restored_by_back_catches_up(player):
    first = player.resume(save_with()).guess("0123").driver.current_window_handle
    player.until(lambda: player.crash_copy() == player.save)
    # A message from the service worker would evict the page that Back is to restore.
    player.kept_offline().js("window.samePage = true")
    player.visit(BLANK_PAGE)
    player.new_tab()
    player.guess("4710").press("again").to_tab(first).driver.back()
    player.ready().until(lambda: player.scores == ("0", "2"))
    assert player.js("return window.samePage")


def test_a_write_that_overwrites_ours_is_merged(player):
    first = player.resume(save_with()).guess("0123").driver.current_window_handle
    player.driver.switch_to.new_window("tab")
    player.store({RECENT: encode(save_with(guesses=["5678"]), results=False)}).to_tab(first)
    player.until(lambda: player.guesses == ["0123", "5678"])
    assert player.save.games["classic"].round.guesses == ("0123", "5678")


@pytest.mark.devtools
def test_fifteen_guesses_survive_a_killed_browser(browser, shared_host, tmp_path):
    guesses = wrong_guesses(15)
    with chromium(profile=tmp_path) as driver:
        player = Player(driver, shared_host.url).resume(save_with()).guess(*guesses)
        player.until(lambda: player.crash_copy().games["classic"].round.tries == 15)
        processes = psutil.Process(driver.service.process.pid).children(recursive=True)
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        player.until(lambda: not any(map(alive, processes)))
    with chromium(profile=tmp_path) as driver:
        assert Player(driver, shared_host.url).open().guesses == guesses


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.devtools
def test_a_crash_copy_that_opens_late_is_merged_not_overwritten(player):
    player.resume(save_with()).guess("0123").until(lambda: player.crash_copy() == player.save)
    player.inject("""
      addEventListener("py:ready", () => {
        const { set } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "onsuccess");
        Object.defineProperty(IDBOpenDBRequest.prototype, "onsuccess", { set(listener) {
          set.call(this, (event) => { window.opened = () => listener(event); });
        } });
      });""")
    assert player.resume(save_with()).guess("5678").guesses == ["5678"]
    player.until(lambda: player.js("return !!window.opened"))
    player.js("opened()")
    player.until(lambda: player.guesses == ["0123", "5678"])


def test_a_newer_save_is_never_overwritten(player):
    newer = UNDER_WAY.replace('"version":2', '"version":3')
    player.store({RECENT: newer}).open().guess("5678").menu("settings")
    player.press("panel", "erase").press("erase").click("#close")
    assert "Reload" in player.text("#notice-text")
    assert player.shows('#notice [data-action="reload"]')
    assert (player.stored(RECENT), player.stored(ARCHIVE)) == (newer, None)


def test_a_full_quota_is_told_once_and_saving_resumes(player):
    player.resume(save_with(guesses=["0123"])).pictured().js("""
      for (const key of Object.keys(localStorage)) if (/picture/.test(key))
        delete localStorage[key];
      for (let size = 2 ** 22, text = ""; size >= 1; size /= 2)
        try { localStorage.filler = text + "x".repeat(size); text = localStorage.filler; } catch {}
    """)
    player.guess("4567").hears("Storage is full", "#notice-text").press("dismiss").guess("8901")
    assert (len(player.rows), player.shows("#notice")) == (3, False)
    assert player.save.games["classic"].round.guesses == ("0123",)
    player.js("delete localStorage.filler")
    assert player.keys("2").save.games["classic"].round.tries == 3


def choose(player, file):
    player.find("#backup-file").send_keys(str(file))
    return player


@pytest.mark.devtools
def test_a_backup_moves_everything_to_another_device(player, newcomer, tmp_path):
    player.cdp("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    player.resume(decode(SAMPLE.read_text()).save).menu("settings").press("export")
    exported = player.until(lambda: next(tmp_path.glob("bulls-and-cows-*.json"), None))
    player.until(lambda: decode(exported.read_text()) == decode(SAMPLE.read_text()))
    resaved = tmp_path / "resaved.txt"
    resaved.write_text(
        json.dumps(json.loads(SAMPLE.read_text()), indent=2), "utf-16", newline="\r\n"
    )
    choose(newcomer.open().menu("settings"), resaved).hears("4 more finished", "#panel-message")
    assert (newcomer.guesses, newcomer.entry, newcomer.scores[1]) == (["0123", "4567"], "03_5", "3")
    once = newcomer.save
    assert choose(newcomer, exported).hears("Nothing new", "#panel-message").save == once


def test_any_other_file_is_refused_and_changes_nothing(player, tmp_path):
    before = player.resume(save_with(guesses=["0123"])).menu("settings").save
    for data, cause in [
        (b"<img src=x>", "isn’t a Bulls and Cows backup"),
        (b" " * 25_000_001, "over 25 MB"),
        (SAMPLE.read_bytes()[:500], "cut short"),
    ]:
        (tmp_path / "file").write_bytes(data)
        assert choose(player, tmp_path / "file").hears(cause, "#panel-message").save == before


def test_ten_thousand_rounds_and_a_thousand_guesses(player):
    *guesses, last = wrong_guesses(1000)
    results = [result(number, 3 + number % 9) for number in range(10_000)]
    player.resume(save_with(guesses=guesses, results=results)).guess(last).reload()
    assert (player.guesses, player.scores) == ([*guesses, last], ("1000", "3"))
    assert len(player.guess("4710").save.results) == 10_001
    assert len(player.stored(RECENT) + player.stored(ARCHIVE)) < 550_000


def test_a_version_1_store_opens_whole(player):
    whole = json.loads(SAMPLE.read_text())
    results = {name: whole[name] for name in ("game", "version", "erased", "results")}
    del whole["results"]
    player.store({RECENT: json.dumps(whole), ARCHIVE: json.dumps(results)}).open()
    assert (player.guesses, player.entry, player.scores[1]) == (["0123", "4567"], "03_5", "3")
    assert not player.shows("#notice")


@pytest.mark.parametrize("text", ["x" * 3_000_000, "[" * 200_000], ids=["huge", "nested"])
def test_a_damaged_save_is_set_aside_and_costs_no_best(player, text):
    player.store({RECENT: text, ARCHIVE: BEST_OF_FOUR}).open()
    assert "has been set aside" in player.text("#notice-text")
    assert (player.scores[1], set_aside(player) == [text]) == ("4", True)


def test_erasing_asks_first_and_clears_the_store_the_copy_and_the_pictures(player):
    player.store({RECENT: UNDER_WAY[:-2], ARCHIVE: BEST_OF_FOUR, "another-site": "theirs"}).open()
    player.pictured("0123").tab("daily").guess("4567").pictured("4567")
    assert player.menu("settings").press("panel", "erase").save.results
    assert player.press("erase").tab("classic").scores == ("0", "–")
    player.until(lambda: not player.crash_copy().results)
    assert not any('"data-guess"' in picture for picture in player.pictures)
    assert player.reload().scores == ("0", "–")
    assert (set_aside(player), player.stored("another-site")) == ([], "theirs")


def test_an_error_under_a_dialog_offers_reload_and_the_save_is_whole(player):
    player.resume(save_with()).guess("0123").click("#menu")
    player.js("document.createElement = () => { throw new Error('odd'); }")
    player.press("panel", "statistics").hears("Something went wrong", "#failure")
    player.keys(Keys.ESCAPE, "5").click('#failure [data-action="retry"]')
    player.until(lambda: player.state == "ready")
    assert (player.guesses, player.entry) == (["0123"], "____")
