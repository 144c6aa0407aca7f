"""The player's notes in words."""

from game.engine.notes import Fact, Notes
from game.text.message import Message, msg


def describe(notes: Notes, digit: str, place: int | None) -> Message:
    """What the notes say of a digit, or of one square of the grid."""
    if place is None:
        if mark := notes.mark(digit):
            return marked(Fact(digit, None, mark != "out"))
        return msg("{digit} has no mark.", digit=digit)
    if (place, digit) in notes.placed + notes.barred:
        return marked(Fact(digit, place, (place, digit) in notes.placed))
    return msg("{digit} has no mark in the {n:ordinal} place.", digit=digit, n=place + 1)


def marked(fact: Fact) -> Message:
    digit, place, holds = fact
    if place is None:
        if holds:
            return msg("{digit} is marked as in the code.", digit=digit)
        return msg("{digit} is crossed out.", digit=digit)
    if holds:
        return msg("{digit} is marked as the {n:ordinal} digit.", digit=digit, n=place + 1)
    return msg("{digit} is crossed out in the {n:ordinal} place.", digit=digit, n=place + 1)
