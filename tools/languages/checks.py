"""What is wrong with a translation. The tests fail on any of it; the build shows English there."""

import gettext
import re
from collections.abc import Iterator
from functools import cache
from string import Formatter

from babel.messages import Catalog, Message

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


def forms(texts: object) -> list[str]:
    """A text or a translation, with or without plurals, as a list."""
    return list(texts) if isinstance(texts, list | tuple) else [str(texts or "")]


def rule_fault(catalog: Catalog) -> str:
    try:
        chosen = set(map(gettext.c2py(catalog.plural_expr), COUNTS))
    except (ValueError, ZeroDivisionError):
        return "Plural-Forms can't be worked out"
    return "" if chosen <= set(range(catalog.num_plurals)) else "Plural-Forms has too few forms"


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
    if not source.pluralizable:
        return _placeholder_fault(texts[0], english[0], english) or _tag_fault(texts[0], english[0])
    if len(texts) != catalog.num_plurals or not all(map(str.strip, texts)):
        return f"needs {catalog.num_plurals} plural forms"
    for index, text in enumerate(texts):
        model = english[1].replace("{count}", "") if _means_one(catalog, index) else english[1]
        if fault := _placeholder_fault(text, model, [*english, "{count}"]):
            return f"form {index} {fault}"
    return next(filter(None, (_tag_fault(text, english[1]) for text in texts)), "")


def _means_one(catalog: Catalog, form: int) -> bool:
    """Russian's first form also serves 21, and Japanese's only form serves every count."""
    if rule_fault(catalog):
        return False
    return _counts_served(catalog.plural_expr, form) == [1]


@cache
def _counts_served(expression: str, form: int) -> list[int]:
    rule = gettext.c2py(expression)
    return [count for count in COUNTS if rule(count) == form]


def _placeholder_fault(text: str, model: str, allowed: list[str]) -> str:
    try:
        found = _placeholders(text)
    except ValueError:
        return "has an unmatched brace"
    if lacking := _placeholders(model) - found:
        return f"lacks {' '.join(sorted(lacking))}"
    unknown = found - _placeholders(" ".join(allowed))
    return f"has the unknown {' '.join(sorted(unknown))}" if unknown else ""


def _placeholders(text: str) -> set[str]:
    return {
        "{" + name + f"!{conversion}" * bool(conversion) + f":{style}" * bool(style) + "}"
        for _, name, style, conversion in Formatter().parse(text)
        if name is not None
    }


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
