"""What is wrong with a translation. The tests fail on any of it; the build shows English there."""

import gettext
import re
from collections.abc import Iterator
from functools import cache

from babel.messages import Catalog, Message

from game.text.grammar import TABLES, Placeholder, Tables, read_forms, read_tables, read_text
from tools.languages.markup import TAG

# Enough to meet every plural form that the game's numbers need.
COUNTS = range(1001)


def problems(catalog: Catalog, template: Catalog) -> Iterator[str]:
    if fault := rule_fault(catalog):
        yield fault
    for source in entries(template):
        if fault := fault_in(catalog, source):
            yield f"{source.id!r}: {fault}"
    for entry in [*entries(catalog), *catalog.obsolete.values()]:
        if template.get(entry.id, entry.context) is None:
            yield f"{entry.id!r}: stale, since the game no longer says it"


def entries(catalog: Catalog) -> list[Message]:
    """All but the header."""
    return [entry for entry in catalog if entry.id]


def translated(catalog: Catalog) -> Iterator[tuple[Message, str, str]]:
    """Each finished entry, with its English and all the forms of its translation as one text."""
    for entry in entries(catalog):
        if any(forms(entry.string)) and not entry.fuzzy and not is_tables(entry):
            yield entry, forms(entry.id)[-1], "\n".join(forms(entry.string))


def forms(texts: object) -> list[str]:
    """A text or a translation, with or without plurals, as a list."""
    return list(texts) if isinstance(texts, list | tuple) else [str(texts or "")]


def rule_fault(catalog: Catalog) -> str:
    return _rule_fault(catalog.plural_expr, catalog.num_plurals)


@cache
def _rule_fault(expression: str, form_count: int) -> str:
    try:
        chosen = set(map(gettext.c2py(expression), COUNTS))
    except (ValueError, ZeroDivisionError):
        return "Plural-Forms can't be worked out"
    return "" if chosen <= set(range(form_count)) else "Plural-Forms has too few forms"


def fault_in(catalog: Catalog, source: Message) -> str:
    """Why the catalog's translation of this message can't be used, or nothing."""
    entry = catalog.get(source.id, source.context)
    if entry is None or not any(map(str.strip, forms(entry.string))):
        return "missing"
    if entry.fuzzy:
        return "fuzzy: check it against the English, then remove the flag"
    if forms(entry.id) != forms(source.id):
        return "stale, since the English plural has changed"
    texts, english = forms(entry.string), forms(source.id)
    if is_tables(source):
        return _tables_fault(texts[0])
    if not source.pluralizable:
        return _text_fault(catalog, texts[0], english)
    if len(texts) != catalog.num_plurals or not all(map(str.strip, texts)):
        return f"needs {catalog.num_plurals} plural forms"
    for index, text in enumerate(texts):
        if fault := _text_fault(catalog, text, english, counts_one=_means_one(catalog, index)):
            return f"form {index} {fault}"
    return ""


def is_tables(entry: Message) -> bool:
    return entry.context == TABLES.context


def tables_of(catalog: Catalog) -> Tables:
    """The tables that the game will use: the English ones, until the catalog has sound ones."""
    entry = catalog.get(TABLES.text, TABLES.context)
    if entry is None or entry.fuzzy or _tables_fault(str(entry.string)):
        return read_tables(TABLES.text)
    return read_tables(str(entry.string))


def placeholders(text: str) -> list[Placeholder]:
    return [part for part in read_text(text) if isinstance(part, Placeholder)]


def _tables_fault(text: str) -> str:
    try:
        read_tables(text)
    except ValueError:
        return 'each line must read "name: key=text, key=text"'
    return ""


def _means_one(catalog: Catalog, form: int) -> bool:
    """Russian's first form also serves 21, and Japanese's only form serves every count."""
    if rule_fault(catalog):
        return False
    return _counts_served(catalog.plural_expr, form) == [1]


@cache
def _counts_served(expression: str, form: int) -> list[int]:
    rule = gettext.c2py(expression)
    return [count for count in COUNTS if rule(count) == form]


def _text_fault(catalog: Catalog, text: str, english: list[str], counts_one: bool = False) -> str:
    needed = {each.name for each in placeholders(english[-1])}
    allowed = {each.name for each in placeholders(" ".join(english))}
    if len(english) > 1:
        allowed.add("count")
    if counts_one:
        needed.discard("count")
    for form in read_forms(text).values():
        if any(isinstance(part, str) and re.search("[{}]", part) for part in read_text(form)):
            return "has a brace that is no part of a placeholder"
        found = placeholders(form)
        names = {each.name for each in found}
        if lacking := needed - names:
            return f"lacks {_in_braces(lacking)}"
        if unknown := names - allowed:
            return f"has the unknown {_in_braces(unknown)}"
        for each in found:
            if each.ending and each.ending not in tables_of(catalog):
                return f"uses the ending {each.ending}, which has no table"
        if fault := _tag_fault(form, english[-1]):
            return fault
    return ""


def _in_braces(names: set[str]) -> str:
    return " ".join(f"{{{name}}}" for name in sorted(names))


def _tag_fault(text: str, english: str) -> str:
    stray = re.search(r"<[A-Za-z/!]", TAG.sub("", text))
    if stray or _nesting(text) != _nesting(english):
        return f"must have the tags of the English, each once: {''.join(TAG.findall(english))!r}"
    return ""


def _nesting(text: str) -> list[tuple[str, ...]]:
    """Each tag with those that it stands within, in no particular order."""
    within: list[str] = []
    found = []
    for tag in TAG.findall(text):
        found.append((*within, tag))
        if tag.startswith("</"):
            within = within[:-1]
        elif not tag.endswith("/>"):
            within.append(tag)
    return sorted(found)
