"""Whatever bad file a cache holds, Retry gets past it and the save stays."""

import pytest

from tools.samples import save_with

_DAMAGE = """caches.open("bulls-and-cows:/games/bulls/").then(async (cache) => {
  const key = (await cache.keys()).find(({ url }) => url.split("?")[0].endsWith("/NAME"));
  const { headers } = await cache.match(key);
  await cache.put(key, new Response("<damaged>", { headers }));
  return "damaged";
})"""
_CACHED = """caches.open("bulls-and-cows:/games/bulls/")
  .then((cache) => cache.keys()).then((keys) => keys.map(({ url }) => url).sort())"""


def damage(player, name):
    assert player.promise(_DAMAGE.replace("NAME", name)) == "damaged"


def fails(player):
    player.visit().until(lambda: player.state == "failed")
    assert player.text("#failure-text") == player.status
    return player


def retry(player, selector='#failure [data-action="retry"]'):
    player.js("window.beforeRetry = true")
    player.click(selector).until(lambda: not player.js("return window.beforeRetry"))
    return player


@pytest.mark.parametrize(
    "name",
    [
        pytest.param("pyodide.asm.wasm", marks=pytest.mark.essential),
        "pyodide.asm.mjs",
    ],
)
def test_retry_replaces_a_damaged_cache_entry(newcomer, name):
    newcomer.resume(save_with()).guess("2356").kept_offline()
    damage(newcomer, name)
    assert retry(fails(newcomer)).ready().guesses == ["2356"]


def test_retry_replaces_a_damaged_entry_where_no_worker_can_check_it(newcomer, host):
    (host.site / "sw.js").unlink()
    newcomer.resume(save_with()).guess("2356")
    newcomer.until(lambda: any(url.endswith(".wasm") for url in newcomer.promise(_CACHED)))
    damage(newcomer, "pyodide.asm.wasm")
    assert retry(fails(newcomer)).ready().guesses == ["2356"]


def test_a_damaged_page_script_or_coach_is_replaced_unasked(newcomer, host):
    newcomer.resume(save_with()).guess("2356").kept_offline()
    for name in ("index.html", "boot.js", "installer.zip"):
        damage(newcomer, name)
    newcomer.open().kept_offline()
    host.stop()
    newcomer.open().guess("2356").press("hint").sees("#hint-card")


@pytest.mark.parametrize(
    "name",
    [pytest.param("core.js", marks=pytest.mark.essential), "library.zip.xz"],
)
def test_retry_gets_past_a_page_that_was_cached_in_place_of_a_file(newcomer, host, name):
    host.mistaken = name
    fails(newcomer)
    host.mistaken = ""
    assert retry(newcomer).ready().state == "ready"


def test_retry_gets_past_a_download_that_was_cached_cut_short(newcomer, host):
    file = host.file("library.zip.xz")
    whole = file.read_bytes()
    file.write_bytes(whole[:50_000])
    fails(newcomer)
    file.write_bytes(whole)
    assert retry(newcomer).ready().state == "ready"


def test_the_bare_link_gets_past_a_page_cached_in_place_of_the_first_script(newcomer, host):
    host.mistaken = "boot.js"
    newcomer.visit().until(lambda: newcomer.js("return document.readyState") == "complete")
    host.mistaken = ""
    assert retry(newcomer, 'a[href=""]').ready().state == "ready"


def test_retry_keeps_a_good_cache_when_offline(newcomer, host):
    newcomer.resume(save_with()).guess("2356").kept_offline()
    cached = newcomer.promise(_CACHED)
    host.stop()
    newcomer.js("dispatchEvent(new Event('game:crash'))")
    assert retry(newcomer).ready().guesses == ["2356"]
    assert newcomer.kept_offline().promise(_CACHED) == cached
