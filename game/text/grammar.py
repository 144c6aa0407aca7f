"""Reads the grammar that a catalogue holds: placeholders, a message's forms and the form tables.

No language's own rules are here. docs/translating.md describes the notation.
"""

import re
from typing import NamedTuple

from game.text.message import ListKind, Message, msg_as

# Translators: not a sentence but your language's tables of forms, one to a line. Write the tables
# that your translations use, under any names. See "Grammar" in docs/translating.md.
TABLES = msg_as(
    "grammar",
    "word: 0=no, 1=one, 2=two, 3=three, 4=four, 5=five, 6=six, 7=seven, 8=eight, 9=nine, 10=ten\n"
    "ordinal: 1=first, 2=second, 3=third, 4=fourth, 5=fifth",
)
# Translators: joins all but the last two items of any list. Example: the "1, 2" of "1, 2 and 3".
LIST_MIDDLE = msg_as("list", "{first}, {next}")
LIST_ENDS: dict[ListKind, Message] = {
    # Translators: ends a list of codes or phrases. Example: 1234 and 5678
    "and": msg_as("list", "{first} and {last}"),
    # Translators: ends a choice of digits, places or codes. Example: 4, 5 or 6
    "or": msg_as("list", "{first} or {last}"),
    # Translators: ends a list of digits. Example: 4, 5 and 6
    "digits": msg_as("list of digits", "{first} and {last}"),
    # Translators: ends a list of row numbers. Example: the "1 and 2" of "Rows 1 and 2"
    "rows": msg_as("list of rows", "{first} and {last}"),
}
# The form of a list's end that a language may give for three items or more.
LONG_LIST = "long"
# The table of letters whose capitals are not the usual ones.
CAPITALS = "capital"

# Each table by its name. A table gives the text for each key.
Tables = dict[str, dict[str, str]]

_PLACEHOLDER = re.compile(r"\{(\w+)(?::([\w-]*)(\+\w+)?)?\}")
_NEXT_FORM = re.compile(r" \| ([\w-]+)=")


class Placeholder(NamedTuple):
    """`{Name:form+ending}`, of which only the name is needed."""

    name: str
    form: str
    # With its plus sign, as its table is named.
    ending: str
    capital: bool


def read_text(text: str) -> list[str | Placeholder]:
    parts: list[str | Placeholder] = []
    position = 0
    for found in _PLACEHOLDER.finditer(text):
        name, form, ending = found.groups("")
        parts.append(text[position : found.start()])
        parts.append(Placeholder(name.lower(), form, ending, name[0].isupper()))
        position = found.end()
    return [part for part in (*parts, text[position:]) if part]


def read_forms(translation: str) -> dict[str, str]:
    """Reads "plain | name=other". The plain form's name is the empty string."""
    plain, *named = _NEXT_FORM.split(translation)
    return {"": plain} | dict(zip(named[::2], named[1::2], strict=True))


def read_tables(text: str) -> Tables:
    """Reads lines of "name: key=text, key key=text". Raises ValueError for any other line."""
    tables: Tables = {}
    for line in text.strip().split("\n"):
        name, rules = line.split(":", 1)
        table = tables.setdefault(name.strip(), {})
        for rule in rules.split(","):
            keys, result = rule.split("=")
            table.update(dict.fromkeys(keys.split(), result.strip()))
    return tables


def in_form(text: str, table: dict[str, str]) -> str:
    """The key * serves any text that has no key of its own, and * in a result is that text."""
    return table.get(text, table.get("*", "*")).replace("*", text)


def ending_for(text: str, table: dict[str, str]) -> str:
    """The longest key that the text ends with decides, or else the key *."""
    keys = [key for key in table if text.endswith(key)]
    return table.get(max(keys, key=len, default="*"), "")
