"""A made-up language for tests, which shows up text that is untranslated or has no room to grow."""

import re
from pathlib import Path

from babel.messages import Catalog

from tools.languages.checks import entries, forms, is_tables
from tools.languages.language import Language
from tools.languages.markup import TAG
from tools.languages.template import collect
from tools.site.assemble import build

CODE = "en-XA"

_GROWTH = 0.4
_ACCENTS = str.maketrans("aeiouycnAEIOUYCN", "áéíóúýçñÁÉÍÓÚÝÇÑ")
_KEPT = re.compile(rf"{TAG.pattern}|\{{[^{{}}]*\}}|(?P<word>[A-Za-z]+)")


def build_with_pseudo_language(target: Path) -> str:
    """Builds the site in English and in the pseudo-language. Returns the latter's folder."""
    language = pseudo_language(collect())
    build(target, languages=[language])
    return language.folder


def pseudo_language(template: Catalog) -> Language:
    catalog = Catalog("en")
    for source in entries(template):
        change = str if is_tables(source) else stretched
        texts = tuple(map(change, forms(source.id)))
        catalog.add(source.id, texts if source.pluralizable else texts[0], context=source.context)
    return Language(CODE, "Pseudo", "ltr", "4n", catalog)


def stretched(text: str) -> str:
    """Accented, longer and in brackets: "New code" becomes "[Ñéww çódééé]"."""

    def stretch(match: re.Match[str]) -> str:
        word = match["word"]
        if not word:
            return match[0]
        return (word + word[-1] * round(len(word) * _GROWTH)).translate(_ACCENTS)

    return f"[{_KEPT.sub(stretch, text)}]"
