"""Digits, rows and places as values for a message. Rows and places are given counting from 0."""

from collections.abc import Iterable

from game.text.message import Digit, Listing, Message, msg_as

_PLACES = (
    # Translators: a place in the code, as in "7 is first" and "in the first place".
    msg_as("place", "first"),
    # Translators: a place in the code, as in "7 is second" and "in the second place".
    msg_as("place", "second"),
    # Translators: a place in the code, as in "7 is third" and "in the third place".
    msg_as("place", "third"),
    # Translators: a place in a five-digit code, as in "7 is fourth" and "in the fourth place".
    msg_as("place", "fourth"),
)
# Translators: a place in the code, as in "7 is last" and "in the last place".
_LAST_PLACE = msg_as("place", "last")


def digit_list(digits: Iterable[str], look: str = "") -> Listing:
    """As in "4, 5 and 6"."""
    return Listing(tuple(Digit(digit, look) for digit in digits), "digits")


def digit_choice(digits: Iterable[str], look: str = "") -> Listing:
    """As in "4, 5 or 6"."""
    return Listing(tuple(Digit(digit, look) for digit in digits), "or")


def row_list(rows: Iterable[int]) -> Listing:
    """As in "1 and 2". The word "rows" belongs to the sentence, where a language can inflect it."""
    return Listing(tuple(row + 1 for row in rows), "rows")


def place_name(place: int, length: int) -> Message:
    """From "first" to "last", in a code of this length."""
    return _LAST_PLACE if place == length - 1 else _PLACES[place]
