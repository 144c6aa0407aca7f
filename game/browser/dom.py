"""The few DOM helpers that the browser layer shares."""

import asyncio
import sys
from collections.abc import Callable, Coroutine
from typing import Any

from pyodide.ffi import create_proxy, jsnull, to_js
from pyscript import document, window

Node = Any


def one(selector: str) -> Node:
    """The first element that matches, or None."""
    return or_none(document.querySelector(selector))


def within(target: Any, selector: str) -> Node:
    return or_none(target.closest(selector)) if hasattr(target, "closest") else None


def attribute(node: Node, name: str) -> str:
    return or_none(node.getAttribute(name)) or ""


def visible(node: Node) -> bool:
    return bool(node.getClientRects().length)


def focus(node: Node) -> None:
    """Never take focus from a host page, and never scroll one.

    Chrome for Android ignores `preventScroll`, so a frame moves focus only for a keyboard.
    """
    if document.hasFocus() and not (framed() and touch_screen()):
        node.focus(plain({"preventScroll": True}))


def framed() -> bool:
    return bool(document.documentElement.hasAttribute("data-framed"))


def touch_screen() -> bool:
    return bool(window.matchMedia("(pointer: coarse)").matches)


def plain(value: object) -> Any:
    """Dicts and lists as plain JavaScript objects and arrays."""
    return to_js(value, dict_converter=window.Object.fromEntries)


def or_none(value: Any) -> Any:
    return None if value is jsnull else value


def guarded(callback: Callable[..., None]) -> Any:
    """A callback for JavaScript. It lasts for the life of the page, so is never freed."""

    def call(*arguments: Any) -> None:
        try:
            callback(*arguments)
        except Exception:
            crash()

    return create_proxy(call)


def listen(target: Node, event_type: str, listener: Callable[[Any], None]) -> None:
    target.addEventListener(event_type, guarded(listener))


class Tasks:
    """Runs coroutines, and holds on to them, which the event loop doesn't."""

    def __init__(self) -> None:
        self._running: set[asyncio.Future[None]] = set()

    def spawn(self, errand: Coroutine[Any, Any, None]) -> None:
        async def run() -> None:
            try:
                await errand
            except Exception:
                crash()

        task = asyncio.ensure_future(run())
        self._running.add(task)
        task.add_done_callback(self._running.discard)


def announce(signal: str, detail: object = None) -> None:
    """Give the start-up script one of its signals, such as "ready" or "crash"."""
    window.dispatchEvent(window.CustomEvent.new(f"game:{signal}", plain({"detail": detail})))


def crash() -> None:
    """Report the exception being handled: briefly on the page, in full on the console."""
    announce("crash")
    sys.excepthook(*sys.exc_info())
