"""The one dialog, and which panel it shows."""

from collections.abc import Callable

from pyscript import document

from game.app.state import State
from game.browser import dom
from game.browser.views import charts, panels

_PANELS: dict[str, Callable[[State], None]] = {
    "menu": panels.menu,
    "days": panels.days,
    "challenge": panels.challenge,
    "settings": panels.settings,
    "copy": panels.copy,
    "statistics": charts.statistics,
    "review": charts.review,
}

# Where focus goes back to. It is a button only for someone who uses the keyboard.
_opener: list[dom.Node] = []


def draw(state: State) -> None:
    _open(state.panel.name)
    _message(state.panel.message)
    if fill := _PANELS.get(state.panel.name):
        fill(state)


@dom.on_change
def _open(name: str) -> None:
    # Not showModal(), which scrolls a host page to the frame.
    dialog = dom.one("#panel")
    if name and not _opener:
        _opener.append(document.activeElement)
    for section in dialog.querySelectorAll("section"):
        section.hidden = section.getAttribute("data-panel") != name
    dialog.open = dom.one("#page").inert = bool(name)
    dom.show("#backdrop", name)
    if name:
        dom.mark(dialog, aria_label=dom.one(f'[data-panel="{name}"] h2').textContent)
        dialog.scrollTop = 0
        field = dom.or_none(dialog.querySelector("section:not([hidden]) [data-enter]"))
        dom.focus(field or dialog)
    elif _opener:
        opener = _opener.pop()
        dom.focus(opener if opener.matches("button:not([hidden])") else dom.one("#entry"))


@dom.on_change
def _message(text: str) -> None:
    dom.one("#panel-message").textContent = text
