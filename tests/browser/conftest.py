import shutil
from contextlib import contextmanager

import pytest
from selenium.common.exceptions import WebDriverException
from support.hosting import DIST, hosting
from support.player import BLANK_PAGE, Player

from tools.browsers import launch

_FORGET = """
localStorage.clear();
sessionStorage.clear();
const deleting = indexedDB.deleteDatabase("bulls-and-cows");
deleting.onsuccess = deleting.onerror = () => arguments[0]();"""

# Some options of the address are read only as the page loads.
_RUNS_AS_USUAL = """
const loaded = performance.getEntriesByType("navigation")[0]?.name ?? "";
return document.documentElement.dataset.state === "ready"
  && loaded.split(/[?#]/)[0] === arguments[0] && !/[?&](embed|theme)/.test(loaded);"""


def pytest_collection_modifyitems(items):
    """Keep a browser's tests together, so that one worker launches it and not each.

    Among them, those that share the running game come last, so that nothing between them ends it.
    """

    def place(item):
        browser = item.callspec.params["browser"] if "browser" in item.fixturenames else "chromium"
        return browser == "chromium", browser, "live" in item.fixturenames

    items.sort(key=place)


def pytest_generate_tests(metafunc):
    """The first browser runs all that it can, and the others the essentials."""
    browsers = metafunc.config.getoption("--browser") or ["chromium"]
    marks = {mark.name for mark in metafunc.definition.iter_markers()}
    if "devtools" in marks:
        browsers = ["chromium"]
    elif "essential" not in marks:
        browsers = browsers[:1]
    metafunc.parametrize("browser", browsers)


@pytest.fixture(scope="session")
def started():
    """The browsers that are running, by name."""
    drivers = {}
    yield drivers
    for each in drivers.values():
        each.quit()


@pytest.fixture(scope="session")
def shared_host():
    with hosting(DIST) as host:
        yield host


@pytest.fixture
def host(tmp_path):
    """A copy of the site, service worker and all, on an origin that the browser has never seen."""
    with hosting(shutil.copytree(DIST, tmp_path / "site"), worker=True) as host:
        yield host


@pytest.fixture
def live(request, browser, started, shared_host):
    """A game that earlier tests left running. Begin by setting its board with `scene`."""
    with _visitor(browser, started, shared_host.url) as player:
        if not player.js(_RUNS_AS_USUAL, player.url):
            _forget(player, shared_host).open()
        failures = request.session.testsfailed
        yield player
        if request.session.testsfailed > failures:
            # Whatever went wrong must not fail the next test too.
            player.visit(BLANK_PAGE)
        else:
            assert player.scene_set, "With no scene, this test depends on the one before it."


@pytest.fixture
def player(browser, started, shared_host):
    """Has visited before, so the runtime is cached, but has nothing saved and no game running."""
    with _visitor(browser, started, shared_host.url) as player:
        yield _forget(player, shared_host)


@pytest.fixture
def newcomer(browser, started, host, shared_host):
    """Has never visited `host`. A first start costs as much as three later ones."""
    with _visitor(browser, started, host.url) as player:
        yield _forget(player, shared_host)


@contextmanager
def _visitor(browser, started, url):
    if browser not in started:
        started[browser] = launch(browser)
        started[browser].set_window_size(1000, 800)
    player = Player(started[browser], url)
    yield player
    try:
        if browser == "webkit" and len(player.driver.window_handles) > 1:
            # Just after one of its tabs is closed, WebKit can fail to load files in another.
            started.pop(browser).quit()
        else:
            _tidy(player)
    except WebDriverException:
        # A browser that has died fails this test, and must not fail all that follow.
        started.pop(browser).quit()
        raise


def _forget(player, shared_host):
    player.driver.get(shared_host.url + BLANK_PAGE)
    player.driver.execute_async_script(_FORGET)
    return player


def _tidy(player):
    first, *others = player.driver.window_handles
    for handle in others:
        player.to_tab(handle).driver.close()
    player.to_tab(first).unpatch()
    if player.injected:
        # What they did to the page can't be undone.
        player.driver.get("about:blank")
    player.stop_injecting()
    player.undo_overrides()
