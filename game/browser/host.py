"""Posts an embedded game's messages to its host."""

from pyscript import window

from game.app.sharing import host_messages
from game.browser import dom
from game.core.mode import HostMessage
from game.core.state import State
from game.saves.format import GAME

_VERSION = 1
# Side by side from this width on, stacked below it. Either height leaves the keys where the
# snippet's own puts them, so that nothing moves when a host obeys.
_WIDE, _WIDE_HEIGHT, _NARROW_HEIGHT = 720, 610, 660


class Host:
    def __init__(self) -> None:
        self._height = 0
        _post({"type": "ready"})
        self._measure()
        dom.listen(window, "resize", lambda _: self._measure())

    def report(self, before: State, after: State) -> None:
        for post in host_messages(before, after):
            _post(post)

    def _measure(self) -> None:
        height = _WIDE_HEIGHT if window.innerWidth >= _WIDE else _NARROW_HEIGHT
        if height != self._height:
            self._height = height
            _post({"type": "height", "height": height})


def _post(post: HostMessage) -> None:
    # Pyodide inspects every object it is handed, which a window of another origin forbids.
    dom.announce("tell-host", {"game": GAME, "version": _VERSION, **post})
