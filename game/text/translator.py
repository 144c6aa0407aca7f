"""Turns messages into the sentences of one language."""

from collections.abc import Sequence
from datetime import date
from gettext import NullTranslations
from typing import Literal, Protocol

from game.text.message import Listing, Message, Value

DateStyle = Literal["day", "month", "weekday"]


class Formats(Protocol):
    """How a language writes numbers, dates and lists. In the browser this is `Intl`."""

    def number(self, value: float) -> str: ...
    def date(self, day: date, style: DateStyle) -> str: ...
    def listing(self, items: Sequence[str]) -> str: ...
    def first_weekday(self) -> int:
        """0 is Monday."""


class Translator:
    def __init__(self, catalog: NullTranslations, formats: Formats) -> None:
        self._catalog, self.formats = catalog, formats

    def __call__(self, value: Value) -> str:
        match value:
            case str():
                return value
            case Message():
                return self._sentence(value)
            case Listing(items):
                return self.formats.listing([self(item) for item in items])
            case date():
                return self.formats.date(value, "day")
            # Every language here writes these alike, and asking the browser is slow.
            case int() if value < 1000:
                return str(value)
            case _:
                return self.formats.number(value)

    def passage(self, messages: Sequence[Message]) -> str:
        return self.lead_in(messages).rstrip()

    def lead_in(self, messages: Sequence[Message]) -> str:
        """Sentences in a row, with room for more. A full-width stop carries its own space."""
        sentences = map(self, messages)
        return "".join(each + " " * (each[-1:] not in "。！？") for each in sentences)  # noqa: RUF001

    def _sentence(self, message: Message) -> str:
        text, values, plural, context = message
        if plural:
            count = values[0][1]
            assert isinstance(count, int)
            text = self._catalog.ngettext(text, plural, count)
        else:
            text = self._catalog.pgettext(context, text) if context else self._catalog.gettext(text)
        return text.format_map({name: self(value) for name, value in values}) if values else text
