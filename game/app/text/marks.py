"""The player's notes in words."""

from game.app.text.message import Message, say
from game.engine.notes import Fact, Notes


def describe(notes: Notes, digit: str, place: int | None) -> Message:
    """What the notes say of a digit, or of one square of the grid."""
    if place is None:
        if mark := notes.mark(digit):
            return marked(Fact(digit, None, mark != "out"))
        return say("{digit} has no mark.", digit=digit)
    if (place, digit) in notes.placed + notes.barred:
        return marked(Fact(digit, place, (place, digit) in notes.placed))
    return say("{digit} has no mark in place {place}.", digit=digit, place=place + 1)


def marked(fact: Fact) -> Message:
    digit, place, holds = fact
    if place is None:
        if holds:
            return say("{digit} is marked in the code.", digit=digit)
        return say("{digit} is marked out.", digit=digit)
    if holds:
        return say("{digit} is marked in place {place}.", digit=digit, place=place + 1)
    return say("{digit} is marked not in place {place}.", digit=digit, place=place + 1)
