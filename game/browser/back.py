"""Lets a phone's Back gesture close the dialog, in browsers that offer it."""

from typing import Any

from pyodide.ffi import create_proxy
from pyscript import window

from game.app.actions import Press
from game.app.state import State
from game.browser.session import Session

_watching: list[Any] = []


def follow(session: Session, before: State | None) -> None:
    is_open = bool(session.state.panel.name)
    if is_open and not _watching and hasattr(window, "CloseWatcher"):
        # Not a history entry, which would add to a host page's own.
        watcher = window.CloseWatcher.new()
        watcher.onclose = close = create_proxy(lambda _: session.dispatch(Press("panel")))
        _watching.extend((watcher, close))
    while _watching and not is_open:
        _watching.pop(0).destroy()
