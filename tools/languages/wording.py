"""Slips that any language can make. The game can still show the text, but the tests fail."""

import re
from collections.abc import Iterator

from babel.messages import Catalog

from game.text.grammar import read_forms
from tools.languages.checks import forms, placeholders, tables_of, translated

# A code in an example, which a reader may check against the words around it.
_CODE = re.compile(r"(?<![\d,.])\d{3,5}(?!\d|,\d)")
_CAPITALISED = r"[A-Z][a-z]+(?: [a-z]+)*"
_BUTTON_NAMED = re.compile(rf"\b(?:[Pp]ress|[Uu]se|or) ({_CAPITALISED})")


def wording_problems(catalog: Catalog) -> Iterator[str]:
    known_forms = {"", *tables_of(catalog)}
    labels: dict[str, list[str]] = {}
    for entry, english, text in translated(catalog):
        known_forms.update(*map(read_forms, forms(entry.string)))
        labels.setdefault(english, []).append(read_forms(text)[""])
    for entry, english, text in translated(catalog):
        for form in sorted({each.form for each in placeholders(text)} - known_forms):
            yield f"{entry.id!r}: uses the form {form!r}, which no table or message has"
        for code in sorted(set(_CODE.findall(english))):
            if code not in text:
                yield f"{entry.id!r}: lacks the example's {code}"
        for button in _buttons_named(english, labels):
            if not any(label.casefold() in text.casefold() for label in labels[button]):
                yield f"{entry.id!r}: must call the button {labels[button][0]!r}, as it is labelled"


def _buttons_named(english: str, labels: dict[str, list[str]]) -> Iterator[str]:
    """In "Press Copy backup to keep it", the longest run of words that is a label."""
    for phrase in _BUTTON_NAMED.findall(english):
        words = phrase.split()
        starts = (" ".join(words[:length]) for length in range(len(words), 0, -1))
        if label := next((start for start in starts if start in labels), ""):
            yield label
