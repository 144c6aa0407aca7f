"""The review of a round."""

from math import log

from game.app.panel import Panel, Review, ReviewRow
from game.app.state import State
from game.app.text.message import counted
from game.app.text.voice import Voice
from game.views import rows
from game.views.pad import card_text
from game.views.parts import Element, Picture, Scene, el, part, shown

# Drawing more at once would hold up the page, and they teach nothing more.
_MOST_ROWS = 25


def view(scene: Scene, state: State, panel: Panel) -> Picture:
    return scene.memo(_review, panel.review) if panel.review else {"#review-body": shown(False)}


def _review(voice: Voice, review: Review) -> Picture:
    known = [el("p", card_text(voice, card)) for card in review.cards]
    if review.known:
        known.insert(0, el("h4", voice(review.known)))
    numbered = list(enumerate(review.rows))
    left_out = max(0, len(numbered) - _MOST_ROWS)
    listed = [*numbered[: _MOST_ROWS - 1], numbered[-1]] if left_out else numbered
    skipped = counted("{count} row is left out.", "{count} rows are left out.", left_out)
    return {
        "#review-body": shown(True),
        "#review-title": part(voice(review.title)),
        "#review-lesson": part(voice.passage(review.lesson)),
        "#review-known": shown(known, known),
        "#practise": shown(review.retry),
        "#review-summary": part(voice.passage((*review.summary, *[skipped] * bool(left_out)))),
        "#review": part(
            [_step(voice, number, row, review.rows[0].before) for number, row in listed]
        ),
    }


def _step(voice: Voice, number: int, row: ReviewRow, most: int) -> Element:
    # On a log scale, or every bar after the first would be a sliver.
    bar = el("i", share=log(2 * row.after) / log(2 * most))
    left = counted("{count} code left", "{count} codes left", row.after)
    chart = [
        el("span", [bar], cls="track"),
        el("span", voice(left)),
        el("b", " · ".join(map(voice, filter(None, (row.verdict, row.luck))))),
    ]
    return el(
        "li",
        [
            el("div", rows.row(voice, number, row.clue)[1]["children"], cls="row"),
            el("div", chart, cls="chart"),
            el("p", voice.passage(row.remarks)),
        ],
        data_grade=row.grade,
    )
