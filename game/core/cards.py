"""What the coach has to teach, as the hint card shows it."""

from typing import NamedTuple

from game.engine.notes import Fact
from game.text.message import Message


class Card(NamedTuple):
    title: Message
    reason: tuple[Message, ...]
    # Shown in bold, after the reason.
    conclusion: tuple[Message, ...] = ()
    # What to light on the board.
    rows: tuple[int, ...] = ()
    digits: str = ""
    # Within a supposition, the idea and all that has followed from it so far.
    supposed: tuple[Fact, ...] = ()


class Lesson(NamedTuple):
    """One card or, for a supposition, its opening, each step and the clash."""

    cards: tuple[Card, ...]
    # What "Note it" writes down, and what it rubs out.
    facts: tuple[Fact, ...] = ()
    wrong: tuple[Fact, ...] = ()
