"""Tells the second half of a double tap from a new press."""

from math import dist
from typing import Any, NamedTuple

from game.browser import dom
from game.core.buttons import Button

_MILLISECONDS, _PIXELS = 300, 24
# A second press of these would do something else, or do it twice. A mode marks its own
# with `data-once`.
_ONCE = (Button.NEW, Button.GUESS, Button.HINT, Button.TAKE_BACK)


class _Tap(NamedTuple):
    control: dom.Node
    action: str
    time: float
    point: tuple[float, float]


class Taps:
    def __init__(self) -> None:
        self._last: _Tap | None = None

    def is_stray(self, event: Any, control: dom.Node) -> bool:
        """Whether it repeats a press that must act once, or lands on what that press uncovered."""
        action, point = dom.attribute(control, "data-action"), (event.clientX, event.clientY)
        first, self._last = self._last, _Tap(control, action, event.timeStamp, point)
        if first is None:
            return False
        # Not every touch screen counts its taps.
        quick = event.timeStamp - first.time < _MILLISECONDS and dist(point, first.point) < _PIXELS
        if not (event.detail > 1 or (quick and dom.touch_screen())):
            return False
        if first.action in _ONCE or first.control.hasAttribute("data-once"):
            return True
        return not dom.visible(first.control) or bool(first.control.matches("[inert] *"))

    def forget(self) -> None:
        """A key came between, so the next tap is a press of its own."""
        self._last = None
