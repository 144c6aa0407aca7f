"""Tells the second half of a double tap from a new press."""

from math import dist
from typing import Any, NamedTuple

from pyscript import window

from game.browser import dom

_MILLISECONDS, _PIXELS = 300, 24


class _Tap(NamedTuple):
    control: dom.Node
    time: float
    point: tuple[float, float]


_last: _Tap | None = None


def is_stray(event: Any, control: dom.Node) -> bool:
    """Whether it lands on what the first half uncovered, or would hurry past a discarded code."""
    global _last
    first, _last = _last, _Tap(control, event.timeStamp, (event.clientX, event.clientY))
    if first is None:
        return False
    # Not every touch screen counts its taps.
    double = event.detail > 1 or (
        _last.time - first.time < _MILLISECONDS
        and dist(_last.point, first.point) < _PIXELS
        and window.matchMedia("(pointer: coarse)").matches
    )
    if not double:
        return False
    gone = not first.control.getClientRects().length or first.control.matches("[inert] *")
    return bool(gone or control.id == "new")
