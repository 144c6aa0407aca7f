"""Finds the text of a page, sentence by sentence, and puts translations in its place.

A message shows its inline elements as bare tags. A translation is never parsed as HTML: its tags
only say where the page's own elements go, and all the rest of it is text.
"""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from bs4 import BeautifulSoup
from bs4.element import Comment, NavigableString, PageElement, Tag

TAG = re.compile(r"(</?[a-z]+\d*/?>)")

_INLINE = {"a", "abbr", "b", "bdi", "br", "code", "em", "i", "kbd", "span", "strong", "svg", "time"}
_NO_PROSE = {"script", "style", "svg", "textarea", "mpy-config"}
_ATTRIBUTES = ("aria-label", "aria-description", "title", "placeholder", "alt")
_METAS = {"description", "og:title", "og:description", "og:site_name", "og:image:alt"}
_FOR_TRANSLATORS = "Translators:"


class Passage(NamedTuple):
    text: str
    context: str | None
    comments: list[str]
    replace: Callable[[str], None]
    element: Tag
    # The attribute that holds the text, if it isn't the element's content.
    attribute: str = ""


def parse(html: str) -> BeautifulSoup:
    # With no containers, the text of a <template> is text like any other.
    return BeautifulSoup(html, "html.parser", string_containers={}, multi_valued_attributes=None)


def passages(page: BeautifulSoup) -> list[Passage]:
    labels = [passage for element in page.find_all() for passage in _attributes(element)]
    return [*_sentences(page), *labels]


def _attributes(element: Tag) -> Iterator[Passage]:
    """These are translated even under translate="no", which is there for the digits."""
    described = element.name == "meta" and element.get("name", element.get("property")) in _METAS
    for name in ("content",) if described else _ATTRIBUTES:
        text = str(element.get(name, ""))
        if _has_words(text):

            def replace(translation: str, name: str = name) -> None:
                element[name] = translation

            yield Passage(text, _context(element), _comments(element), replace, element, name)


def _sentences(element: Tag) -> Iterator[Passage]:
    if element.name in _NO_PROSE:
        return
    for _, group in groupby(element.contents, _is_inline):
        run = list(group)
        if _translatable(element) and any(_is_text(node) and _has_words(node.text) for node in run):
            yield _sentence(element, _trimmed(run))
        else:
            for node in run:
                if isinstance(node, Tag):
                    yield from _sentences(node)


def _sentence(parent: Tag, run: list[PageElement]) -> Passage:
    elements: dict[str, Tag] = {}
    comments = _comments(parent)

    def written(node: PageElement) -> str:
        if not isinstance(node, Tag):
            return node.text
        count = sum(other.name == node.name for other in elements.values())
        label = f"{node.name}{count + 1 if count else ''}"
        elements[label] = node
        if _translatable(node) and _has_words(node.text):
            return f"<{label}>{''.join(map(written, node.contents))}</{label}>"
        if node.text.strip():
            comments.append(f"<{label}/> shows: {node.text.strip()}")
        return f"<{label}/>"

    source = re.sub(r"[ \t\n]+", " ", "".join(map(written, run)))

    def replace(translation: str) -> None:
        holder = Tag(name="span")
        run[0].insert_before(holder)
        for node in run:
            node.extract()
        before = " " if source.startswith(" ") else ""
        after = " " if source.endswith(" ") else ""
        _fill(holder, before + translation + after, elements)
        holder.unwrap()

    return Passage(source.strip(" "), _context(parent), comments, replace, parent)


def _fill(holder: Tag, translation: str, elements: dict[str, Tag]) -> None:
    within = [holder]
    for piece in TAG.split(translation):
        element = elements.get(piece.strip("</>")) if TAG.fullmatch(piece) else None
        if element is None:
            within[-1].append(NavigableString(piece))
        elif piece.startswith("</"):
            within.pop()
        else:
            within[-1].append(element)
            if not piece.endswith("/>"):
                element.clear()
                within.append(element)


def _trimmed(run: list[PageElement]) -> list[PageElement]:
    """Without the icons at either end, which are no part of the sentence."""

    def spare(node: PageElement) -> bool:
        if isinstance(node, Tag):
            return node.name == "svg" or (node.has_attr("aria-hidden") and not node.text)
        return not node.text.strip()

    kept = [index for index, node in enumerate(run) if not spare(node)]
    return run[kept[0] : kept[-1] + 1]


def _is_text(node: PageElement) -> bool:
    return type(node) is NavigableString


def _is_inline(node: PageElement) -> bool:
    if isinstance(node, Tag):
        return node.name == "svg" or (node.name in _INLINE and all(map(_is_inline, node.contents)))
    return _is_text(node) or isinstance(node, Comment)


def _has_words(text: str) -> bool:
    return any(map(str.isalpha, text))


def _translatable(element: Tag) -> bool:
    marks = (each.get("translate") for each in (element, *element.parents))
    return next(filter(None, marks), "yes") != "no"


def _context(element: Tag) -> str | None:
    return str(element.get("data-context", "")) or None


def _comments(element: Tag) -> list[str]:
    """A comment for translators stands just before its element."""
    earlier = (node for node in element.previous_siblings if str(node).strip())
    before = next(earlier, None)
    text = " ".join(str(before).split()) if isinstance(before, Comment) else ""
    if not text.startswith(_FOR_TRANSLATORS):
        return []
    return [text.removeprefix(_FOR_TRANSLATORS).strip()]
