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
    """A copy of the site on a new origin, which the browser has never seen."""
    with hosting(DIST, tmp_path / "site") as host:
        yield host


@pytest.fixture
def player(browser, started, shared_host):
    """Has visited before, so the runtime is cached, but has nothing saved."""
    yield from _visitor(browser, started, shared_host.url, shared_host.url)


@pytest.fixture
def newcomer(browser, started, host, shared_host):
    yield from _visitor(browser, started, host.url, shared_host.url)


def _visitor(browser, started, url, home):
    if browser not in started:
        started[browser] = launch(browser)
        started[browser].set_window_size(1280, 860)
    player = Player(started[browser], url)
    yield player
    player.url = home
    try:
        _tidy(player, browser)
    except WebDriverException:
        # A browser that has died fails this test, and must not fail all that follow.
        started.pop(browser).quit()
        raise


def _tidy(player, browser):
    first, *others = player.driver.window_handles
    for handle in others:
        player.to_tab(handle).driver.close()
    player.to_tab(first).visit(BLANK_PAGE)
    if browser == "chromium":
        for identifier in player.injected:
            player.cdp("Page.removeScriptToEvaluateOnNewDocument", identifier=identifier)
        player.cdp("Emulation.clearDeviceMetricsOverride")
        player.cdp("Emulation.setTouchEmulationEnabled", enabled=False)
        player.cdp("Emulation.setTimezoneOverride", timezoneId="")
        player.cdp("Emulation.setScriptExecutionDisabled", value=False)
        player.cdp("Browser.resetPermissions")
        player.cdp("Emulation.setEmulatedMedia", media="", features=[])
        player.cdp("Page.setFontSizes", fontSizes={"standard": 16})
        player.driver.get_log("browser")
    player.driver.execute_async_script(_FORGET)
