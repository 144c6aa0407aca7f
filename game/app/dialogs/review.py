"""The review of a round."""

from math import log

from game.core.panel import Panel, Review, ReviewRow
from game.core.patch import Element, Patch, ViewContext, el, part, shown
from game.core.state import State
from game.play.views import rows
from game.play.views.pad import card_text
from game.text.message import counted
from game.text.translator import Translator

# Drawing more at once would hold up the page, and they teach nothing more.
_MOST_ROWS = 25


def view(context: ViewContext, state: State, panel: Panel) -> Patch:
    return context.memo(_review, panel.review) if panel.review else {"#review-body": shown(False)}


def _review(translator: Translator, review: Review) -> Patch:
    known = [el("p", card_text(translator, card)) for card in review.cards]
    if review.known:
        known.insert(0, el("h4", translator(review.known)))
    numbered = list(enumerate(review.rows))
    left_out = max(0, len(numbered) - _MOST_ROWS)
    listed = [*numbered[: _MOST_ROWS - 1], numbered[-1]] if left_out else numbered
    skipped = counted("{count} row is left out.", "{count} rows are left out.", left_out)
    return {
        "#review-body": shown(True),
        "#review-title": part(translator(review.title)),
        "#review-lesson": part(translator.passage(review.lesson)),
        "#review-known": shown(known, known),
        "#practise": shown(review.retry),
        "#review-summary": part(translator.passage((*review.summary, *[skipped] * bool(left_out)))),
        "#review": part(
            [_step(translator, number, row, review.rows[0].before) for number, row in listed]
        ),
    }


def _step(translator: Translator, number: int, row: ReviewRow, most: int) -> Element:
    # On a log scale, or every bar after the first would be a sliver.
    bar = el("i", share=log(2 * row.after) / log(2 * most))
    left = counted("{count} code left", "{count} codes left", row.after)
    chart = [
        el("span", [bar], cls="track"),
        el("span", translator(left)),
        el("b", " · ".join(map(translator, filter(None, (row.verdict, row.luck))))),
    ]
    return el(
        "li",
        [
            el("div", rows.row(translator, number, row.clue)[1]["children"], cls="row"),
            el("div", chart, cls="chart"),
            el("p", translator.passage(row.remarks)),
        ],
        data_grade=row.grade,
    )
