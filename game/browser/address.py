"""The page's address, which always names the round on the table so that a reload resumes it."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from game.app.links import Link, options, read_link, write_link
from game.app.opening import link_to
from game.app.state import State
from game.browser import dom
from game.browser.session import Session

OPTIONS = options(window.location.search)
EMBEDDED: bool = dom.root.hasAttribute("data-embed")
# The game's own address, without query or fragment.
HOME: str = window.URL.new(".", window.location.href).href


def read() -> Link:
    return read_link(window.location.search, window.location.hash)


def follow(session: Session, before: State | None) -> None:
    state = session.state
    if before and (before.slot, before.today) == (state.slot, state.today):
        return
    link = link_to(state.sheet)
    dom.one("#full-page").href = HOME + write_link(link)
    # Today's code goes by no date, so that a bookmark stays on today.
    link = link._replace(day=None) if link.day == state.today else link
    location = window.location
    if link != read():
        with suppress(JsException):
            path = location.pathname + write_link(link, location.search)
            window.history.replaceState(None, "", path)
