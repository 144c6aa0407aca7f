"""A message is a value. It becomes a sentence, in the player's language, only when it is drawn.

Babel collects the literal texts given to `msg`, `msg_as` and `counted`. Each must be a whole
sentence or a whole label, since other languages order their words differently.
"""

from datetime import date
from typing import NamedTuple, TypeAlias


class Listing(NamedTuple):
    """Items to be joined as in "1, 2 and 3"."""

    items: tuple["Value", ...]


# A number or a date is written as the language writes it. Digits and codes go as strings.
Value: TypeAlias = "str | int | float | date | Listing | Message"


class Message(NamedTuple):
    text: str
    values: tuple[tuple[str, Value], ...] = ()
    # The English for a `count` other than 1.
    plural: str = ""
    # Tells apart two messages whose English is the same.
    context: str = ""


def msg(text: str, /, **values: Value) -> Message:
    return Message(text, tuple(values.items()))


def msg_as(context: str, text: str, /, **values: Value) -> Message:
    return Message(text, tuple(values.items()), context=context)


def counted(one: str, many: str, count: int, /, **values: Value) -> Message:
    """The form that the language uses for `count`, which the texts may show as {count}."""
    return Message(one, (("count", count), *values.items()), plural=many)
