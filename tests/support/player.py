"""Plays the built site with real keys and clicks."""

from contextlib import suppress
from datetime import datetime

from selenium.common.exceptions import TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait
from support.saves import decode, merge

from game.core.save import Save
from game.saves.format import encode

RECENT, ARCHIVE = "bulls-and-cows:save", "bulls-and-cows:results"
PATIENCE = 30
# On the game's origin, with no game running.
BLANK_PAGE = "blank.html"

_SHOWS = "e => e.getClientRects().length > 0 && getComputedStyle(e).visibility == 'visible'"
# The middle of the first match on show if a click there would reach it, and otherwise the element.
_AIM = f"""
const within = !arguments[2] ? "" : document.getElementById("panel").open ? "#panel " : "main ";
const element = [...document.querySelectorAll(within + arguments[0])].find({_SHOWS});
if (!element) return [null, null];
const box = element.getClientRects()[0], x = box.x + box.width / 2, y = box.y + box.height / 2;
const direct = arguments[1] && top === self && element.contains(document.elementFromPoint(x, y));
return direct ? [null, [x, y]] : [element, null];
"""
_READ_COPY = """
const opening = indexedDB.open("bulls-and-cows");
opening.onsuccess = () => {
  const reading = opening.result.transaction("copy").objectStore("copy").getAll();
  reading.onsuccess = () => { opening.result.close(); arguments[0](reading.result); };
};"""

# Erases everything by the game's own buttons, and returns the save that is left.
_ERASE = """
for (const action of ["dismiss", "erase"])
  document.querySelector(`[data-action=${action}]`).click();
return localStorage.getItem(arguments[0]);"""
# What the page sees when another tab saves, and then when its own address changes.
_ARRIVE = """
const [texts, address] = arguments;
Object.assign(localStorage, texts);
dispatchEvent(new StorageEvent("storage"));
history.replaceState(null, "", address);
dispatchEvent(new HashChangeEvent("hashchange"));
// As on a new page, the next Tab starts from the top.
document.body.tabIndex = -1;
document.body.focus();
document.body.removeAttribute("tabindex");
scrollTo(0, 0);"""
_PATCH = """
const owner = OWNER, name = arguments[0], before = Object.getOwnPropertyDescriptor(owner, name);
const original = owner[name];
Object.defineProperty(owner, name, { value: VALUE, configurable: true, writable: true });
(window.unpatch ??= []).unshift(() =>
  before ? Object.defineProperty(owner, name, before) : delete owner[name]);"""

# The DevTools commands whose effect outlasts a page, and what undoes each.
_UNDOING = {
    "Emulation.setDeviceMetricsOverride": ("Emulation.clearDeviceMetricsOverride", {}),
    "Emulation.setTouchEmulationEnabled": (
        "Emulation.setTouchEmulationEnabled",
        {"enabled": False},
    ),
    "Emulation.setTimezoneOverride": ("Emulation.setTimezoneOverride", {"timezoneId": ""}),
    "Emulation.setScriptExecutionDisabled": (
        "Emulation.setScriptExecutionDisabled",
        {"value": False},
    ),
    "Emulation.setEmulatedMedia": ("Emulation.setEmulatedMedia", {"media": "", "features": []}),
    "Page.setFontSizes": ("Page.setFontSizes", {"fontSizes": {"standard": 16}}),
    "Browser.grantPermissions": ("Browser.resetPermissions", {}),
    "Browser.setPermission": ("Browser.resetPermissions", {}),
}


def _texts(save):
    return {RECENT: encode(save, results=False), ARCHIVE: encode(save)}


class Player:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url
        self.injected, self.scene_set = [], False
        self._commands = set()

    def js(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def promise(self, expression):
        return self.driver.execute_async_script(
            f"Promise.resolve({expression}).then(arguments[0], e => arguments[0](String(e)))"
        )

    def cdp(self, command, **parameters):
        self._commands.add(command)
        return self.driver.execute_cdp_cmd(command, parameters)

    def undo_overrides(self):
        for command in self._commands & _UNDOING.keys():
            self.driver.execute_cdp_cmd(*_UNDOING[command])

    def inject(self, source):
        """Run a script before each page's own, to stand for a browser that behaves otherwise."""
        added = self.cdp("Page.addScriptToEvaluateOnNewDocument", source=source)
        self.injected.append(added["identifier"])

    def stop_injecting(self):
        while self.injected:
            self.cdp("Page.removeScriptToEvaluateOnNewDocument", identifier=self.injected.pop())

    def prefer(self, *languages):
        """Set the browser's languages for the pages that are loaded from now on."""
        self.inject(f"Object.defineProperty(navigator, 'languages', {{ value: {[*languages]} }})")
        return self

    def patch(self, name, value):
        """Replace a global such as `navigator.share` in this page, until the test ends.

        `value` is JavaScript, in which `original` is what it replaces.
        """
        owner, _, name = f"window.{name}".rpartition(".")
        self.js(_PATCH.replace("OWNER", owner).replace("VALUE", value), name)
        return self

    def unpatch(self):
        self.js("for (const undo of window.unpatch?.splice(0) ?? []) undo()")
        return self

    def at(self, instant, zone="UTC"):
        """Set this page's clock, which then runs on. Chromium only."""
        ahead = f"{datetime.fromisoformat(instant).timestamp() * 1000} - original()"
        self.cdp("Emulation.setTimezoneOverride", timezoneId=zone)
        return self.patch("Date.now", f"(ahead => () => original() + ahead)({ahead})")

    def until(self, condition):
        # Each look costs the page some of the processor, so a long wait looks less often.
        with suppress(TimeoutException):
            return WebDriverWait(self.driver, 0.4, 0.05).until(lambda _: condition())
        return WebDriverWait(self.driver, PATIENCE, 0.2).until(lambda _: condition())

    def visit(self, path=""):
        """Load the page afresh, even where only the fragment differs, and don't wait for Python."""
        if "#" in path:
            self.driver.get(self.url + BLANK_PAGE)
        self.driver.get(self.url + path)
        return self

    def open(self, path=""):
        return self.visit(path).ready()

    def reload(self):
        # Firefox's refresh() bypasses the service worker.
        return self.open(self.driver.current_url.removeprefix(self.url))

    def ready(self):
        state = self.until(lambda: {self.state} & {"ready", "failed"})
        assert state == {"ready"}, self.status
        return self

    def retry(self, selector='#failure [data-action="retry"]'):
        """Press Retry, and wait until the page has gone."""
        self.js("window.beforeRetry = true")
        self.click(selector).until(lambda: not self.js("return window.beforeRetry"))
        return self

    def kept_offline(self):
        self.until(lambda: self.js("return 'offline' in document.documentElement.dataset"))
        return self

    def store(self, texts):
        if self.driver.current_url != self.url + BLANK_PAGE:
            self.visit(BLANK_PAGE)
        self.js("for (const [k, v] of Object.entries(arguments[0])) localStorage[k] = v", texts)
        return self

    def resume(self, save, path=""):
        """Start the game afresh on this save. `scene` is many times quicker."""
        return self.store(_texts(save)).open(path)

    def scene(self, save=None, path=""):
        """Give the running game this save alone, and open the round that the path names.

        It arrives as it would from another tab where the player erased everything and played on.
        """
        self.scene_set = True
        erased = decode(self.js(_ERASE, RECENT), ()).save.erased
        self.js(_ARRIVE, _texts((save or Save())._replace(erased=erased + 1)), self.url + path)
        return self

    def size(self, width, height, *, touch=False):
        self.cdp(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=touch,
        )
        self.cdp("Emulation.setTouchEmulationEnabled", enabled=touch)
        return self

    def media(self, **features):
        listed = [
            {"name": key.replace("_", "-"), "value": value} for key, value in features.items()
        ]
        self.cdp("Emulation.setEmulatedMedia", features=listed)
        return self

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()
        return self

    def guess(self, *guesses):
        return self.keys(*(guess + Keys.ENTER for guess in guesses))

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def click(self, selector, *, frontmost=False):
        """With `frontmost`, look only in the dialog if it is open, and otherwise in the page."""
        element, point = self.js(_AIM, selector, self.driver.name == "chrome", frontmost)
        assert element or point, f"no {selector} is on show"
        if point:
            return self.click_at(*point)
        element.click()
        return self

    def click_at(self, x, y):
        """A real click in Chromium, for half the work of WebDriver's."""
        for kind in ("mousePressed", "mouseReleased"):
            self.cdp("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)
        return self

    def press(self, action, value=None):
        which = "" if value is None else f'[data-value="{value}"]'
        return self.click(f'button[data-action="{action}"]{which}', frontmost=True)

    def tap(self, digits):
        for digit in digits:
            self.click(f'button[data-digit="{digit}"]')
        return self

    def menu(self, panel):
        return self.click("#menu").press("panel", panel)

    def tab(self, name):
        return self.click(f"#tab-{name}")

    def text(self, selector):
        return self.js("return document.querySelector(arguments[0]).textContent", selector)

    def shows(self, selector):
        return self.js(f"return ({_SHOWS})(document.querySelector(arguments[0]))", selector)

    def each(self, selector, expression):
        return self.js(
            f"return [...document.querySelectorAll(arguments[0])].map(e => {expression})", selector
        )

    def boxes(self, selector):
        return self.each(selector, "e.getBoundingClientRect().toJSON()")

    def hears(self, words, selector="#status"):
        self.until(lambda: words in self.text(selector))
        return self

    def sees(self, selector):
        self.until(lambda: self.shows(selector))
        return self

    def settles(self):
        """Wait for the coach."""
        self.until(lambda: not self.js("return document.querySelector('[data-tone=busy]')"))
        return self

    def stored(self, key):
        return self.js("return localStorage.getItem(arguments[0])", key)

    def crash_copy(self):
        return merge(
            *(decode(text, ()).save for text in self.driver.execute_async_script(_READ_COPY))
        )

    def new_tab(self, path=""):
        self.driver.switch_to.new_window("tab")
        return self.open(path).driver.current_window_handle

    def to_tab(self, handle):
        self.driver.switch_to.window(handle)
        return self

    def pictured(self, words=""):
        """Wait until the picture that is left for the next visit holds these words."""
        self.until(lambda: any(words in text for text in self.pictures))
        return self

    @property
    def pictures(self):
        return self.js(
            "return Object.entries(localStorage).filter(([k]) => /picture/.test(k)).map(e => e[1])"
        )

    @property
    def state(self):
        return self.js("return document.documentElement?.dataset.state")

    @property
    def phase(self):
        return self.js("return document.documentElement.dataset.phase")

    @property
    def status(self):
        return self.text("#status")

    @property
    def entry(self):
        return "".join(self.each("#entry > *", "e.textContent || '_'"))

    @property
    def rows(self):
        rows = self.each(
            "#history [data-guess]", "[e.dataset.guess, e.dataset.bulls, e.dataset.cows]"
        )
        return [(guess, int(bulls), int(cows)) for guess, bulls, cows in rows]

    @property
    def guesses(self):
        return [guess for guess, _, _ in self.rows]

    @property
    def scores(self):
        return self.text("#guesses"), self.text("#best")

    @property
    def cited(self):
        return self.each("[data-cited]", "e.dataset.guess")

    @property
    def save(self):
        return merge(*(decode(self.stored(key), ()).save for key in (RECENT, ARCHIVE)))

    @property
    def code(self):
        return self.save.games["classic"].round.code
