"""How one kind of round is played."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.core.buttons import Button
from game.core.state import CoachRequest, State, Status

# Takes the value of the button that was pressed.
Handler = Callable[[State, str], State]
Handlers = Mapping[Button, Handler]


class Play(NamedTuple):
    # What the buttons do in this phase of the round.
    moves: Callable[[State], Handlers]
    # What the status line says when nothing else has just happened.
    narrate: Callable[[State], Status]
    # What the round needs from the coach without being asked.
    due: Callable[[State], CoachRequest | None]


def whole(value: str) -> int | None:
    """A button's value as a number. Values come from the page, so they may be anything."""
    return int(value) if value.isascii() and value.removeprefix("-").isdigit() else None
