"""Draws the whole page."""

from pyscript import document

from game.app.state import State
from game.browser import clock, dom
from game.browser.address import EMBEDDED, HOME, OPTIONS
from game.browser.session import Session
from game.browser.views import board, dialog, history, pad

_SNIPPET = (
    '<iframe src="{home}?embed&amp;lazy" title="Bulls and Cows" loading="lazy" height="660" '
    'allow="clipboard-write; web-share" style="width:100%;border:0"></iframe>'
)


def draw(session: Session, before: State | None) -> None:
    state = session.state
    if before is None:
        _wake()
    _theme(state.save.settings.theme)
    board.draw(state, clock.seconds_to_midnight(session.now) if state.sheet.day else None)
    pad.draw(state)
    history.draw(state)
    dialog.draw(state)


def _wake() -> None:
    for node in document.querySelectorAll("button:disabled"):
        node.disabled = False
    dom.one("#snippet").value = _SNIPPET.format(home=HOME)
    if EMBEDDED:
        dom.one("#help-panel").append(dom.one("#help"))


@dom.on_change
def _theme(chosen: str) -> None:
    fixed = next(
        (name for name in (OPTIONS.get("theme"), chosen) if name in ("light", "dark")), None
    )
    dom.mark(dom.root, data_theme=fixed)
    # The browser's own bars follow the theme too.
    for meta in document.querySelectorAll('meta[name="theme-color"]'):
        scheme = meta.getAttribute("data-scheme")
        follow = f"(prefers-color-scheme: {scheme})"
        meta.media = follow if fixed is None else "all" if fixed == scheme else "not all"
