"""The calendar of daily codes."""

from datetime import date, timedelta

from game.core.buttons import Button
from game.core.mode import Mode
from game.core.panel import Panel
from game.core.patch import Element, Patch, ViewContext, aria, button, el, part
from game.core.state import State
from game.engine.codes import FIRST_DAY
from game.engine.results import WINS
from game.text import phrases
from game.text.message import msg
from game.text.translator import Translator

_DAY = timedelta(1)


def view(mode: Mode, context: ViewContext, state: State, panel: Panel) -> Patch:
    formats, today = context.translator.formats, state.today
    month = panel.mode_state if isinstance(panel.mode_state, date) else None
    first = min(month or state.game.day or today, today).replace(day=1)
    following = (first + 31 * _DAY).replace(day=1)
    before = (first.weekday() - formats.first_weekday()) % 7
    weekdays = (formats.date(first + (n - before) * _DAY, "weekday") for n in range(7))
    days = (first + n * _DAY for n in range((following - first).days))
    patch = {
        "#month": part(formats.date(first, "month")),
        "#weekdays": part([el("span", name) for name in weekdays]),
        "#calendar": part(
            [el("span")] * before + [_day(mode, context.translator, state, day) for day in days]
        ),
    }
    for name, day in (("#month-before", first - _DAY), ("#month-after", following)):
        # Not `disabled`, which would drop the keyboard's focus at the last month.
        exists = FIRST_DAY <= day <= today
        patch[name] = part(data_value=str(day if exists else first), aria_disabled=aria(not exists))
    return patch


def _day(mode: Mode, translator: Translator, state: State, day: date) -> Element:
    key = mode.key(str(day))
    result, game = state.save.results.get(str(day)), state.save.games.get(key)
    played, score, said = None, "", []
    if result and result.outcome in WINS:
        played, score = "late" if result.late else "won", str(result.guesses)
        said = (
            [phrases.score(result), msg("Played late")] if result.late else [phrases.score(result)]
        )
    elif result:
        played, score, said = "left", "×", [phrases.score(result)]
    elif game and not game.blank:
        played, score, said = "open", "…", [msg("Under way")]
    return button(
        Button.OPEN,
        key,
        [
            el("small", str(day.day), aria_hidden="true"),
            el("b", score, aria_hidden="true"),
            el("span", " · ".join([translator(day), *map(translator, said)]), cls="unseen"),
        ],
        disabled=day > state.today and not played,
        data_played=played,
        aria_current="date" if day == state.today else None,
    )
