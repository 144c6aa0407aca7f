"""A language's glossary, and the translations that go against it."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog

from tools.languages.checks import translated
from tools.languages.language import LOCALES, LanguageError
from tools.site.steps import read

# Every glossary names these.
TERMS = ("code", "guess", "reply", "row", "digit", "place", "bull", "cow", "hint", "notes", "coach")
# The contexts of the two messages that give the game's other names.
_NAMING = {"other names": "the help", "description": "the description"}

_PLACEHOLDER = re.compile(r"\{[^{}]*\}")


class Term(NamedTuple):
    # The language's word, and the words that must not stand in for it.
    use: re.Pattern[str]
    never: re.Pattern[str] | None


class Glossary(NamedTuple):
    other_names: list[str]
    # By their English.
    terms: dict[str, Term]
    # What no translation may contain, and why.
    avoid: dict[re.Pattern[str], str]


def read_glossary(code: str, locales: Path = LOCALES) -> Glossary:
    path = locales / "glossaries" / f"{code}.toml"
    try:
        fields = tomllib.loads(read(path))
        terms = {
            english: Term(
                _pattern(term["use"]), _pattern(term["never"]) if "never" in term else None
            )
            for english, term in fields["terms"].items()
        }
        avoid = {_pattern(pattern): why for pattern, why in fields["avoid"].items()}
        return Glossary(fields["other_names"], terms, avoid)
    except KeyError as error:
        raise LanguageError(f"glossaries/{path.name} lacks the key {error}.") from error
    except (OSError, TypeError, tomllib.TOMLDecodeError, re.error) as error:
        raise LanguageError(f"glossaries/{path.name} can't be read: {error}") from error


def start_glossary(code: str, locales: Path = LOCALES) -> None:
    """Writes an empty one, unless the language has its own."""
    path = locales / "glossaries" / f"{code}.toml"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b"other_names = []\n\n[terms]\n\n[avoid]\n")


def glossary_problems(catalog: Catalog, glossary: Glossary) -> Iterator[str]:
    for english in TERMS:
        if english not in glossary.terms:
            yield f"the glossary lacks the term {english!r}"
    for english, term in glossary.terms.items():
        yield from _term_problems(catalog, english, term)
    for entry, _, text in translated(catalog):
        for pattern, why in glossary.avoid.items():
            if found := pattern.search(text):
                yield f"{entry.id!r}: has {found[0]!r}: {why}"
        if where := _NAMING.get(entry.context or ""):
            # A description has room for only one.
            names = glossary.other_names[: 1 if entry.context == "description" else None]
            yield from (f"{where} lacks the name {name}" for name in names if name not in text)


def _term_problems(catalog: Catalog, english: str, term: Term) -> Iterator[str]:
    """A good translation often leaves a word out, so only half of them need have it."""
    named = _pattern(rf"\b{re.escape(english)}(s|es)?\b")
    uses = []
    for entry, source, text in translated(catalog):
        if named.search(_PLACEHOLDER.sub("", source)):
            words = _PLACEHOLDER.sub(" ", text)
            uses.append(bool(term.use.search(words)))
            if term.never and (found := term.never.search(words)):
                yield f"{entry.id!r}: has {found[0]!r}, but {english!r} is {term.use.pattern}"
    if 2 * sum(uses) < len(uses):
        yield f"{english!r} is {term.use.pattern} in only {sum(uses)} of {len(uses)} messages"


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)
