import shutil

import pytest
from support.hosting import DIST, running

from tools.command.local import LocalServer
from tools.command.server import Server
from tools.samples import save_with
from tools.site.release import released

CACHED = (
    "caches.open('bulls-and-cows:/games/bulls/').then(c => c.keys()).then(k => k.map(r => r.url))"
)


def files_of(host):
    paths = (path for path in host.site.rglob("*") if path.is_file())
    return {path.relative_to(host.site).as_posix(): path.read_bytes() for path in paths}


def deploy(host, name="boot.js"):
    """A second release, with a new title and a new address for that file. Returns the file."""
    page = host.site / "index.html"
    html = page.read_text(encoding="utf-8").replace("<title>", "<title>Second ")
    old = host.file(name).parent
    new = shutil.move(old, old.with_name("second"))
    page.write_text(html.replace(old.name, new.name), encoding="utf-8")
    for path, data in released(files_of(host)).items():
        (host.site / path).write_bytes(data)
    host.requests.clear()
    return new / name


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
    packed = [path for path in host.requests if path.endswith(".xz")]
    assert len(packed) == len(set(packed)) >= 3
    host.stop()
    assert newcomer.open("?utm_source=chat").guesses == ["2356"]
    newcomer.press("hint").sees("#hint-card")
    assert newcomer.open("index.html?mode=daily").text("#mode").startswith("Daily")


def test_a_deploy_in_mid_round_is_offered_and_the_round_survives(newcomer, host):
    newcomer.resume(save_with()).guess("0123").keys("45").kept_offline()
    newcomer.promise("caches.open('another-site').then(c => c.put('/x', new Response('theirs')))")
    old_script = host.file("boot.js").parent.name
    deploy(host)
    assert look_for_update(newcomer) == "activated"
    newcomer.until(lambda: newcomer.shows("#update"))
    newcomer.press("hint").sees("#hint-card").click("#update")
    newcomer.until(lambda: newcomer.driver.title.startswith("Second"))
    assert (newcomer.ready().guesses, newcomer.entry) == (["0123"], "45__")
    assert {path.rsplit("/")[-1] for path in host.requests} <= {"sw.js", "boot.js", "index.html"}
    assert not newcomer.kept_offline().shows("#update")
    assert not any(old_script in url for url in newcomer.promise(CACHED))
    assert newcomer.promise("caches.match('/x').then(r => r.text())") == "theirs"


def test_a_release_that_changes_only_the_page_and_styles_is_offered(newcomer, host):
    assert not newcomer.open().kept_offline().shows("#update")
    deploy(host, "styles.css")
    assert look_for_update(newcomer) == "activated"
    newcomer.until(lambda: newcomer.shows("#update"))


@pytest.mark.devtools
def test_being_ready_offline_is_said_once_and_briefly(newcomer):
    def said():
        return not newcomer.js("return document.getElementById('offline').hidden")

    newcomer.inject("""
      const set = setTimeout; window.later = [];
      setTimeout = (f, ms, ...rest) => ms === 10000 ? later.push(f) : set(f, ms, ...rest);
    """)
    newcomer.open().kept_offline().until(said)
    newcomer.js("for (const f of later) f()")
    assert not said()
    newcomer.open().kept_offline()
    assert not said()


@pytest.mark.essential
def test_the_command_retires_the_worker_that_held_the_root(newcomer):
    with running(Server(DIST)) as server:
        newcomer.url = server.url
        newcomer.open().guess("2356").kept_offline()
    with running(LocalServer(DIST, server.server_port)) as local:
        newcomer.visit("?theme=dark")
        newcomer.until(lambda: newcomer.driver.current_url == f"{local.url}?theme=dark")
        assert newcomer.ready().kept_offline().guesses == ["2356"]
        scopes = "navigator.serviceWorker.getRegistrations().then(all => all.map(r => r.scope))"
        assert newcomer.promise(scopes) == [local.url]
        assert newcomer.promise("caches.keys()") == ["bulls-and-cows:/bulls-and-cows/"]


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
    newcomer.open().guess("2356").press("hint").sees("#hint-card")


@pytest.mark.devtools
def test_it_can_be_installed(player):
    player.open()
    assert player.cdp("Page.getAppManifest")["errors"] == []
    assert player.cdp("Page.getInstallabilityErrors")["installabilityErrors"] == []
