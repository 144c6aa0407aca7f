import pytest
from selenium.webdriver import Keys
from support.player import ROUNDS, Player

from game.app.save_format import encode
from game.engine.rules import RULE_SETS
from tools.samples import save_with

LAYOUT = "#entry > *, #keypad > *, #moves > :not([hidden]), .bar > :not([hidden]), .head, #example"


def loading(player, host, save=None):
    host.hold()
    return player.store({ROUNDS: encode(save or save_with())}).visit()


def test_early_keys_show_at_once_and_are_played_in_order(newcomer, host):
    loading(newcomer, host).guess("01123").tap("4568").press("delete").tap("7").press("guess")
    newcomer.keys("899", Keys.ENTER)
    assert (newcomer.state, newcomer.status, newcomer.entry) == ("loading", "Loading game…", "89__")
    assert newcomer.each("#waiting .digits", "e.textContent") == ["0123", "4567"]
    host.let_through()
    assert newcomer.ready().rows == [("0123", 0, 2), ("4567", 1, 1)]
    assert (newcomer.keys("0").entry, newcomer.text("#waiting")) == ("890_", "")


def test_early_keys_may_repeat_where_the_rules_allow(newcomer, host):
    loading(newcomer, host, save_with(rules=RULE_SETS["4r"])).guess("1123", "4567")
    host.let_through()
    assert newcomer.ready().guesses == ["1123", "4567"]


def test_a_returning_players_early_guess_waits_in_the_entry(newcomer, host):
    loading(newcomer, host, save_with(guesses=["9876"])).guess("0123")
    assert not newcomer.find("#best").is_displayed()
    host.let_through()
    assert (newcomer.ready().guesses, newcomer.entry) == (["9876"], "0123")
    assert "hasn’t been played" in newcomer.status


@pytest.mark.parametrize("save", [save_with(), save_with("47105", rules=RULE_SETS["5"])], ids="45")
def test_nothing_moves_when_python_arrives(newcomer, host, save):
    loading(newcomer, host, save).promise("document.fonts.ready.then(() => 0)")
    before = newcomer.boxes(LAYOUT)
    host.let_through()
    assert newcomer.ready().boxes(LAYOUT) == before


@pytest.mark.devtools
def test_progress_is_true_and_only_silence_is_a_stall(newcomer, host):
    # The test keeps the clock: `pass` lets time go by for the watchdog's long timers.
    newcomer.inject("""
      const timers = new Map(), [set, clear] = [setTimeout, clearTimeout]; let now = 0, id = 1e9;
      setTimeout = (f, ms, ...rest) => ms < 1e4 ? set(f, ms, ...rest) : (timers.set(++id, [f, now + ms]), id);
      clearTimeout = (timer) => timers.delete(timer) || clear(timer);
      window.pass = (ms) => { now += ms; for (const [key, [f, due]] of timers) if (due <= now) { timers.delete(key); f(); } };
    """)  # noqa: E501

    def progress():
        return newcomer.js("return document.getElementById('progress').value")

    loading(newcomer, host).until(lambda: progress() > 0.23)
    for tenth in range(1, 5):
        host.let_through(1)
        newcomer.until(lambda tenth=tenth: progress() > 0.2 + 0.065 * tenth)
        newcomer.js("pass(15000)")
        assert (newcomer.state, progress() < 0.26 + 0.07 * tenth) == ("loading", True)
    newcomer.until(lambda: newcomer.js("pass(15000)") or newcomer.state == "failed")
    assert (newcomer.status[:25], newcomer.shows("#failure")) == ("The download has stopped.", True)
    host.let_through()
    newcomer.until(lambda: newcomer.state == "ready")
    assert not newcomer.shows("#failure")


@pytest.mark.parametrize("name", ["*.wasm.xz", "game.zip", "pyodide.asm.mjs", "core.js"])
def test_a_missing_file_is_named_and_retry_works(newcomer, host, name):
    file = host.file(name)
    away = file.rename(file.with_name("away"))
    assert newcomer.visit().hears("A file that the game needs didn’t arrive").state == "failed"
    away.rename(file)
    newcomer.press("retry").until(lambda: newcomer.state == "ready")


@pytest.mark.parametrize(
    ("name", "cause"), [("library.zip.xz", "didn’t arrive"), ("game.zip", "couldn’t start")]
)
def test_a_file_cut_short_shows_no_traceback(newcomer, host, name, cause):
    host.file(name).write_bytes(host.file(name).read_bytes()[:50_000])
    assert newcomer.visit().hears(cause).shows("#failure")
    assert "Traceback" not in newcomer.text("body")


@pytest.mark.devtools
def test_no_webassembly_no_javascript_and_no_server_are_explained(newcomer, host):
    from_file = Player(newcomer.driver, (host.site / "index.html").as_uri())
    assert from_file.visit().hears("can’t run from a file").state == "failed"
    newcomer.inject("delete globalThis.WebAssembly")
    assert not newcomer.visit().hears("needs WebAssembly").shows("#failure")
    newcomer.cdp("Emulation.setScriptExecutionDisabled", value=True)
    page = newcomer.visit().find("body").text
    assert "JavaScript switched on" in page
    assert "Loading game" not in page
    assert "How to play" in page


@pytest.mark.devtools
def test_no_request_leaves_the_origin_and_the_policy_holds(newcomer, host):
    newcomer.inject(
        "window.broken = []; onsecuritypolicyviolation = e => broken.push(e.blockedURI)"
    )
    newcomer.open().press("hint").hears("codes still fit")
    requested = newcomer.js("return performance.getEntriesByType('resource').map(e => e.name)")
    assert len(requested) > 10
    assert [url for url in requested if not url.startswith(host.url)] == []
    assert newcomer.js("return broken") == []
    assert [e for e in newcomer.driver.get_log("browser") if e["level"] == "SEVERE"] == []
    # The same server under another name is another origin.
    elsewhere = host.url.replace("127.0.0.1", "localhost")
    assert "TypeError" in newcomer.promise(f"fetch('{elsewhere}').then(() => 'fetched')")
