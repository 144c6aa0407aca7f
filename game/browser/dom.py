"""The few DOM helpers that the views and inputs share."""

import asyncio
import sys
from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any, ParamSpec

from pyodide.ffi import create_proxy, jsnull, to_js
from pyscript import document, window

Node = Any
Arguments = ParamSpec("Arguments")

root: Node = document.documentElement

# The event loop holds its tasks only weakly.
_tasks: set["asyncio.Future[None]"] = set()


@cache
def one(selector: str) -> Node:
    """An element that index.html holds for the life of the page."""
    return document.querySelector(selector)


def button(action: str) -> Node:
    return one(f'#board button[data-action="{action}"]')


def clone(template: str) -> Node:
    return one(f"template#{template}").content.firstElementChild.cloneNode(True)


def make(tag: str, text: str = "", **attributes: object) -> Node:
    node = document.createElement(tag)
    node.textContent = text
    mark(node, **attributes)
    return node


def mark(node: Node, **attributes: object) -> None:
    """Set attributes, with `_` for `-`. None removes one; True and False are spelt for ARIA."""
    for name, value in attributes.items():
        if value is None:
            node.removeAttribute(name.replace("_", "-"))
        else:
            text = str(value).lower() if isinstance(value, bool) else str(value)
            node.setAttribute(name.replace("_", "-"), text)


def show(selector: str, shown: object) -> None:
    one(selector).hidden = not shown


def share(node: Node, fraction: float) -> None:
    """Size a bar of a chart."""
    node.style.setProperty("--share", f"{fraction:.4f}")


def focus(node: Node) -> None:
    """Never take focus from a host page, and never scroll one."""
    if document.hasFocus():
        node.focus(plain({"preventScroll": True}))


def plain(value: object) -> Any:
    """Dicts and lists as plain JavaScript objects and arrays."""
    return to_js(value, dict_converter=window.Object.fromEntries)


def or_none(value: Any) -> Any:
    return None if value is jsnull else value


def on_change(draw: Callable[Arguments, None]) -> Callable[Arguments, None]:
    """Skip a call whose arguments equal the last one's: each touch of the DOM costs."""
    last: object = None

    def drawing(*args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        nonlocal last
        if (args, kwargs) != last:
            draw(*args, **kwargs)
        last = args, kwargs

    return drawing


def listen(target: Node, event_type: str, listener: Callable[[Any], None]) -> None:
    """For the life of the page, so the proxy is never freed."""

    def guarded(event: Any) -> None:
        try:
            listener(event)
        except Exception:
            crash()

    target.addEventListener(event_type, create_proxy(guarded))


def spawn(errand: Coroutine[Any, Any, None]) -> None:
    async def guarded() -> None:
        try:
            await errand
        except Exception:
            crash()

    task = asyncio.ensure_future(guarded())
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)


def announce(signal: str, detail: object = None) -> None:
    """Give the start-up script a signal: "started", "ready", "crash" or "tell-host"."""
    window.dispatchEvent(window.CustomEvent.new(f"game:{signal}", plain({"detail": detail})))


def crash() -> None:
    """Report the exception being handled: briefly on the page, in full on the console."""
    announce("crash")
    sys.excepthook(*sys.exc_info())


def running() -> bool:
    return bool(root.getAttribute("data-state") == "ready")
