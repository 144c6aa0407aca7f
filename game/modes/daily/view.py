"""What the daily code adds to the board: its target, and the figures on its result card."""

from math import ceil

from game.core.patch import Element, Patch, ViewContext, el, part, shown
from game.core.state import State
from game.modes.daily.mode import STAR_RULE, TARGET, Daily, has_star
from game.modes.daily.streaks import streaks
from game.play.dated import starred
from game.play.views import days, pad
from game.play.views.guessing import PENDING
from game.text import phrases
from game.text.message import msg
from game.text.translator import Translator


def board(mode: Daily, context: ViewContext, state: State) -> Patch:
    game, translator = state.game, context.translator
    # A player who has yet to finish a round needs the legend more than the empty rows.
    newcomer = not (game.round.moves or game.over or state.save.results)
    rows = [] if game.over else context.memo(_empty_rows, game.round.tries, game.hinted)
    patch = {
        "#example": shown(newcomer),
        "#star-rule": shown(rows and not game.hinted, translator(starred(STAR_RULE))),
        "#target": shown(rows and not newcomer, rows),
        "#week": shown(False, []),
    }
    if game.over:
        patch |= days.ending(mode, context, state)
        if has_star(state.result):
            patch["#result-title"] = part(translator(starred(phrases.score(state.result))))
    elif not game.round.moves:
        patch["#other"] = pad.tool(translator, msg("Calendar"), "calendar")
    return patch


def facts(mode: Daily, context: ViewContext, state: State) -> list[Element]:
    translator, now = context.translator, state.now
    streak = str(streaks(state.save, now).current)
    figures = [pad.fact(translator, msg("Day streak"), streak, "streak")]
    if not mode.due_today(state):
        hours, minutes = divmod(ceil((now.midnight - now.seconds) / 60), 60)
        # A snapshot is painted at some later time, so it must not hold a countdown.
        wait = f"{hours}:{minutes:02}" if context.moving else PENDING
        # Translators: hours and minutes follow, such as "7:41".
        figures.append(pad.fact(translator, msg("Next code in"), wait, "countdown"))
    return figures


def _empty_rows(translator: Translator, guesses: int, hinted: bool) -> list[Element]:
    """The rows that are left of the target. The last shows the star while it can be earned."""
    rows = []
    for number in range(guesses + 1, TARGET + 1):
        cells = [el("span", str(number), cls="number", aria_hidden="true")]
        if number == TARGET and not hinted:
            cells.append(el("small", translator(starred(STAR_RULE))))
        rows.append(el("div", cells, cls="row"))
    return rows
