"""The page's address, which always names the game on show so that a reload resumes it."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window

from game.browser import dom
from game.core.links import Link, page_options, read_link, read_options, write_link
from game.core.patch import Page
from game.core.save import Theme
from game.core.state import State
from game.modes import MODES


def read_page() -> Page:
    root, theme = document.documentElement, read_options(window.location.search).get("theme", "")
    return Page(
        home=window.URL.new(".", window.location.href).href,
        embedded=root.hasAttribute("data-embed"),
        framed=dom.framed(),
        theme=theme if theme in (Theme.LIGHT, Theme.DARK) else "",
        customary=dom.attribute(root, "data-customary") or "4",
    )


def read() -> Link:
    return read_link(window.location.search + window.location.hash, MODES)


def current() -> str:
    location = window.location
    return str(location.pathname + location.search + location.hash)


def of(link: Link) -> str:
    """This page's address for that link."""
    location = window.location
    kept = page_options(location.search + location.hash, MODES)
    return str(location.pathname + write_link(link, kept))


class AddressBar:
    def __init__(self) -> None:
        self._shown: Link | None = None

    def follow(self, state: State) -> None:
        link = state.mode.address(state)
        if link != self._shown and link != read():
            with suppress(JsException):
                window.history.replaceState(None, "", of(link))
        self._shown = link
