"""A message is a value. It becomes a sentence, in the player's language, only when it is drawn.

The build collects the literal texts given to `msg`, `msg_as` and `counted`. Each must be a whole
sentence or a whole label, since other languages order their words differently.

In a text, `{count:word}` writes "two" for 2 and `{count:ordinal}` writes "second". A capital in the
name, as in `{Count:word}`, gives the value a capital. docs/translating.md has the other forms.
"""

from datetime import date
from typing import Literal, NamedTuple, TypeAlias


class Digit(NamedTuple):
    """One of a code's digits, which a view may draw as a tile inside the sentence."""

    text: str
    # How the view should draw it. The translator only passes this on.
    look: str = ""


ListKind = Literal["and", "or", "digits", "rows"]


class Listing(NamedTuple):
    """Items to be joined as in "1, 2 and 3". A language may join each kind in its own way."""

    items: tuple["Value", ...]
    kind: ListKind = "and"


# A number or a date is written as the language writes it. A code goes as a string.
Value: TypeAlias = "str | int | float | date | Digit | Listing | Message"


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


def counted(
    one: str, many: str, count: int, /, *, none: Message | None = None, **values: Value
) -> Message:
    """The form that the language uses for `count`, which the texts may show as {count}.

    Give `none` wherever the count can be 0, so that the player reads "no bulls", not "0 bulls".
    """
    if none and count == 0:
        return none
    return Message(one, (("count", count), *values.items()), plural=many)
