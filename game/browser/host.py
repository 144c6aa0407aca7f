"""What an embedded game tells its host. docs/embedding.md describes the messages."""

from pyscript import window

from game.app.save_format import GAME
from game.app.state import State
from game.browser import dom
from game.browser.session import Session

_VERSION = 1
# Side by side from this width on, stacked below it. Either height leaves the keys where the
# snippet's own puts them, so that nothing moves when a host obeys.
_WIDE, _WIDE_HEIGHT, _NARROW_HEIGHT = 720, 610, 660


def greet() -> None:
    _post("ready")
    _post_height(_height())
    dom.listen(window, "resize", lambda _: _post_height(_height()))


def report(session: Session, before: State | None) -> None:
    """New guesses only. The code itself goes out only as the guess that found it."""
    sheet = session.state.sheet
    if before is None or before.sheet.id != sheet.id or not sheet.mode.player_guesses:
        return
    played = {"mode": sheet.mode.name, "rules": sheet.rules.name}
    seen = before.sheet.tries
    for number, (guess, bulls, cows) in enumerate(sheet.clues(seen), seen + 1):
        _post("guess", **played, number=number, guess=guess, bulls=bulls, cows=cows)
    if sheet.won and not before.sheet.won:
        _post("win", **played, guesses=sheet.tries, hinted=sheet.hinted)


def _height() -> int:
    return _WIDE_HEIGHT if window.innerWidth >= _WIDE else _NARROW_HEIGHT


@dom.on_change
def _post_height(height: int) -> None:
    _post("height", height=height)


def _post(kind: str, **details: object) -> None:
    # Pyodide inspects every object it is handed, which a window of another origin forbids.
    dom.announce("tell-host", {"game": GAME, "version": _VERSION, "type": kind, **details})
