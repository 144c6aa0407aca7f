"""The board before Python is ready: the picture, and what is pressed meanwhile."""

import pytest
from selenium.webdriver import Keys
from support.layout import violations

from game.engine.rules import RULE_SETS
from game.modes.challenge.tokens import Challenge, write_token
from tools.samples import computer_save, duel_save, result, save_with, wrong_guesses

pytestmark = pytest.mark.devtools

# Holds Python back until the test calls `go()`, whatever is cached.
GATE = """{
  const open = new Promise((go) => { window.go = go; }), { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module, imports) => {
    if (imports?.env) await open;
    return instantiate(module, imports);
  };
  window.shift = 0;
  new PerformanceObserver((list) => { for (const each of list.getEntries()) shift += each.value; })
    .observe({ type: "layout-shift" });
}"""
LOOK = (
    "[e.className, e.children.length || e.textContent, e.getBoundingClientRect().toJSON(),"
    " getComputedStyle(e).color, getComputedStyle(e).backgroundColor]"
)


def come_back(player, path=None):
    player.inject(f"if (!window.go) {GATE}")
    player.visit(player.driver.current_url.removeprefix(player.url) if path is None else path)
    assert player.state == "loading"
    return player


def go(player):
    player.js("go()")
    return player.ready()


def seen(player):
    player.promise("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    return player.js(
        "return [...document.querySelectorAll('#board *:not(#progress, #offline)')]"
        f".filter(e => e.checkVisibility({{visibilityProperty: true}})).map(e => {LOOK})"
    )


@pytest.mark.parametrize(
    ("save", "path", "keys", "words"),
    [
        (save_with(guesses=wrong_guesses(12), results=[result(1)]), "", "n34n47", "Place 2: 7"),
        (save_with("47105", rules=RULE_SETS["5"]), "", "47105\n", '"id":"par","text":"'),
        (computer_save("0123", [("0123", 0, 1)]), "?mode=computer", "1", "How many cows"),
        (duel_save("friend", ("1357", "5924"), ["0123"]), "?mode=duel&rival=friend", "4", ": 4"),
        (save_with(), "?mode=puzzle&n=2", "1", "Place 1: 1"),
    ],
    ids=["mid-round", "won", "computer", "duel", "lesson"],
)
def test_the_round_is_there_at_once_and_nothing_moves(player, save, path, keys, words):
    player.size(375, 667).resume(save, path).kept_offline().settles().keys(keys)
    player.until(lambda: player.phase != "won" or player.text("#par").isdigit())
    player.pictured(words + player.text("#par") if player.phase == "won" else words)
    rows, entry, scores = player.rows, player.entry, player.scores
    assert (come_back(player).rows, player.entry, player.scores) == (rows, entry, scores)
    before = seen(player)
    player.js("shift = 0")
    assert seen(go(player)) == before
    assert player.js("return shift") == 0


def test_typing_carries_on_from_the_picture(player):
    player.resume(save_with(guesses=["9876"])).keys("47").pictured("Place 2: 7")
    assert come_back(player).tap("9").entry == "479_"
    player.keys("5\n").guess("0123").keys("58", Keys.BACKSPACE)
    assert player.each("#waiting .digits", "e.textContent") == ["4795", "0123"]
    assert violations(player) == []
    assert (go(player).guesses, player.entry) == (["9876", "4795", "0123"], "5___")
    assert player.text("#waiting") == ""


def test_a_newcomers_keys_act_as_in_the_running_game(player):
    come_back(player, "").guess("1123", "4567").find('[data-digit="8"]').send_keys(Keys.ENTER)
    player.guess("901")
    assert go(player).guesses == ["4567", "8901"]
    assert "1123" in player.text("#held")
    assert "1 is there already" in player.text("#held")


def test_lines_typed_at_a_finished_round_wait_to_be_taken(player):
    player.resume(save_with(guesses=["4710"])).pictured("Found in")
    go(come_back(player).guess("0123", "4567"))
    assert (player.guesses, player.each("#held b", "e.textContent")) == (["4710"], ["0123", "4567"])
    assert violations(player) == []
    assert go(come_back(player)).each("#held b", "e.textContent") == ["0123", "4567"]
    assert (player.press("leave-line", 0).press("take-line", 0).entry, player.rows) == ("4567", [])


def test_nothing_is_played_on_a_round_other_than_the_one_on_show(player):
    player.resume(save_with(guesses=["9876"])).pictured("9876")
    stale = dict(player.js("return Object.entries(localStorage).filter(([k]) => /pict/.test(k))"))
    player.guess("5678").pictured("5678").store(stale)
    assert come_back(player, "").guess("0123").guesses == ["9876"]
    assert (go(player).guesses, "0123" in player.text("#held")) == (["9876", "5678"], True)


def test_play_another_takes_effect_with_what_follows_it(player):
    player.resume(save_with(guesses=["4710"])).pictured("Found in")
    assert go(come_back(player).press("again").guess("0123")).guesses == ["0123"]


def test_classic_is_there_at_once_after_leaving_from_the_daily(player):
    player.resume(save_with(guesses=["9876"])).tab("daily").guess("0123").click("#other")
    player.press("give-up").pictured("The code was")
    assert (come_back(player, "").guesses, player.shows("#daily-dot")) == (["9876"], False)


def test_a_doubtful_picture_is_ignored(player):
    player.resume(save_with(), "?mode=daily").guess("9876").pictured("9876")
    key = "bulls-and-cows:picture:daily"
    sound = player.stored(key)
    for damaged in ("", "{}", sound[:-9], sound.replace("9876", "9875")):
        assert come_back(player.store({key: damaged}), "?mode=daily").rows == []
    player.store({key: sound})
    assert come_back(player, "?mode=daily").guesses == ["9876"]
    assert come_back(player, "?mode=daily&day=2026-03-04").rows == []
    player.inject("const now = Date.now; Date.now = () => now() + 86_400_000")
    assert come_back(player, "?mode=daily").rows == []


def test_a_picture_from_another_release_is_ignored(newcomer, host):
    newcomer.inject("delete Navigator.prototype.serviceWorker")
    newcomer.resume(save_with(guesses=["9876"])).pictured("9876")
    page = host.site / "index.html"
    page.write_text(page.read_text("utf-8").replace('data-release="', 'data-release="x'), "utf-8")
    newcomer.cdp("Network.clearBrowserCache")
    assert come_back(newcomer).rows == []


def test_no_wrong_board_is_shown_where_the_right_one_is_unknown(player):
    token = write_token(Challenge(RULE_SETS["5"], "47105"))
    assert (come_back(player, f"#c={token}").entry, player.shows("#example")) == ("", False)
    assert go(player.guess("01234")).guesses == ["01234"]
    come_back(player, "?mode=computer")
    assert not any(map(player.shows, ("#keypad", "#moves", "#example", "#best")))


def test_queued_guesses_outlast_a_lost_connection_and_retry(newcomer, host):
    host.hold()
    newcomer.visit().guess("0123", "4567").keys("8")
    newcomer.until(lambda: any(".wasm" in path for path in host.requests))
    host.stop()
    assert violations(newcomer.hears("didn’t arrive"), "body") == []
    host.stopped, host.held = False, ""
    newcomer.click('[data-action="retry"]').until(lambda: newcomer.state == "ready")
    assert (newcomer.guesses, newcomer.entry) == (["0123", "4567"], "8___")
    assert newcomer.reload().guesses == ["0123", "4567"]


def test_every_modes_picture_outlasts_a_result_elsewhere_and_serves_its_bare_address(player):
    player.resume(save_with(), "?mode=daily").guess("9876").tab("puzzle").keys("12")
    player.tab("classic").guess("4710").until(
        lambda: (
            len(player.pictures) == 3
            and all(
                '"#best":{"text":"\\u2013"}' not in text
                for text in player.pictures
                if "9876" in text
            )
        )
    )
    assert (come_back(player, "?mode=daily").guesses, player.scores) == (["9876"], ("1", "1"))
    assert player.visit("?mode=puzzle").entry == "12_"


def test_delete_and_a_name_act_while_loading(player):
    player.open("?mode=duel&rival=friend").pictured("Player 1")
    come_back(player).find("#name-0").send_keys("Ann")
    assert go(player).status.startswith("Ann, type your code")
    player.tab("classic").pictured("Find four").visit().keys("123456", Keys.BACKSPACE * 2, "9")
    assert (player.entry, go(player).entry) == ("129_", "129_")
