import shutil

import pytest

from tools.samples import save_with
from tools.site.assemble import service_worker

CACHED = (
    "caches.open('bulls-and-cows:/games/bulls/').then(c => c.keys()).then(k => k.map(r => r.url))"
)


def deploy(host):
    """A second release, with a new title and a new start-up script. Returns that script."""
    old = host.file("boot.js").parent
    new = shutil.move(old, old.with_name("second"))
    page = host.site / "index.html"
    html = page.read_text(encoding="utf-8").replace(old.name, new.name)
    page.write_text(html.replace("<title>", "<title>Second "), encoding="utf-8")
    worker = host.site / "sw.js"
    files = (path for path in host.site.rglob("*") if path.is_file() and path != worker)
    worker.write_bytes(
        service_worker(
            {path.relative_to(host.site).as_posix(): path.read_bytes() for path in files}
        )
    )
    host.requests.clear()
    return new / "boot.js"


def look_for_update(player):
    """How the new worker's installation ended."""
    return player.promise("""navigator.serviceWorker.ready.then(async (registration) => {
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(worker.state))
        await new Promise((changed) => { worker.onstatechange = changed; });
      return worker.state;
    })""")


@pytest.mark.essential
def test_after_one_visit_everything_works_without_the_server(newcomer, host):
    newcomer.resume(save_with()).guess("2356").kept_offline()
    assert len([path for path in host.requests if path.endswith(".xz")]) == 2
    host.stop()
    assert newcomer.open("?utm_source=chat").guesses == ["2356"]
    newcomer.press("hint").hears("360 codes still fit")
    assert newcomer.open("index.html?mode=daily").text("#mode").startswith("Daily")


def test_a_deploy_in_mid_round_is_offered_and_the_round_survives(newcomer, host):
    newcomer.resume(save_with()).guess("0123").keys("45").kept_offline()
    newcomer.promise("caches.open('another-site').then(c => c.put('/x', new Response('theirs')))")
    old_script = host.file("boot.js").parent.name
    deploy(host)
    assert look_for_update(newcomer) == "activated"
    newcomer.until(lambda: newcomer.shows("#update"))
    newcomer.press("hint").hears("codes still fit").click("#update")
    newcomer.until(lambda: newcomer.driver.title.startswith("Second"))
    assert (newcomer.ready().guesses, newcomer.entry) == (["0123"], "45__")
    assert {path.rsplit("/")[-1] for path in host.requests} <= {"sw.js", "boot.js", "index.html"}
    assert not newcomer.kept_offline().shows("#update")
    assert not any(old_script in url for url in newcomer.promise(CACHED))
    assert newcomer.promise("caches.match('/x').then(r => r.text())") == "theirs"


@pytest.mark.parametrize("fault", ["stale", "missing"])
def test_a_bad_deploy_is_refused_whole_and_taken_once_mended(newcomer, host, fault):
    newcomer.resume(save_with()).guess("0123").kept_offline()
    page = host.site / "index.html"
    first_page = page.read_bytes()
    script = deploy(host)
    broken = page if fault == "stale" else script
    right = broken.read_bytes()
    page.write_bytes(first_page) if fault == "stale" else script.unlink()
    assert look_for_update(newcomer) == "redundant"
    assert newcomer.reload().kept_offline().guesses == ["0123"]
    assert not newcomer.driver.title.startswith("Second")
    broken.write_bytes(right)
    newcomer.until(lambda: look_for_update(newcomer) == "activated" and newcomer.shows("#update"))
    host.stop()
    assert newcomer.reload().guesses == ["0123"]
    assert newcomer.driver.title.startswith("Second")


def test_an_interrupted_first_load_and_a_wiped_cache_mend_themselves(newcomer, host):
    host.hold()
    host.let_through(3)
    newcomer.visit().until(lambda: any(".wasm" in path for path in host.requests))
    host.stop()
    newcomer.hears("didn’t arrive")
    host.stopped, host.held = False, ""
    newcomer.open().kept_offline()
    assert newcomer.promise("caches.delete('bulls-and-cows:/games/bulls/')") is True
    newcomer.open().kept_offline()
    assert any(url.endswith(".whl") for url in newcomer.promise(CACHED))
    host.stop()
    newcomer.open().press("hint").hears("5,040 codes still fit")


@pytest.mark.devtools
def test_it_can_be_installed(player):
    player.open()
    assert player.cdp("Page.getAppManifest")["errors"] == []
    assert player.cdp("Page.getInstallabilityErrors")["installabilityErrors"] == []
