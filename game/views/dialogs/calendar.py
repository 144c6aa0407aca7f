"""The calendar of daily codes."""

from datetime import date, timedelta

from game.app.buttons import Button
from game.app.panel import Panel
from game.app.rounds.modes import DAILY
from game.app.rounds.sheet import shelf_of
from game.app.state import State
from game.app.text import phrases
from game.app.text.message import say
from game.app.text.voice import Voice
from game.engine.codes import FIRST_DAY
from game.engine.results import WINS
from game.views.parts import Element, Picture, Scene, aria, button, el, part

_DAY = timedelta(1)


def view(scene: Scene, state: State, panel: Panel) -> Picture:
    formats, today = scene.voice.formats, state.today
    first = min(panel.month or state.sheet.day or today, today).replace(day=1)
    following = (first + 31 * _DAY).replace(day=1)
    before = (first.weekday() - formats.first_weekday()) % 7
    weekdays = (formats.date(first + (n - before) * _DAY, "weekday") for n in range(7))
    days = (first + n * _DAY for n in range((following - first).days))
    picture = {
        "#month": part(formats.date(first, "month")),
        "#weekdays": part([el("span", name) for name in weekdays]),
        "#calendar": part([el("span")] * before + [_day(scene.voice, state, day) for day in days]),
    }
    for name, day in (("#month-before", first - _DAY), ("#month-after", following)):
        # Not `disabled`, which would drop the keyboard's focus at the last month.
        exists = FIRST_DAY <= day <= today
        picture[name] = part(
            data_value=str(day if exists else first), aria_disabled=aria(not exists)
        )
    return picture


def _day(voice: Voice, state: State, day: date) -> Element:
    shelf = shelf_of(DAILY, str(day))
    result, sheet = state.save.results.get(str(day)), state.save.sheets.get(shelf)
    played, score, said = None, "", []
    if result and result.outcome in WINS:
        played, score = "late" if result.late else "won", str(result.guesses)
        said = [phrases.score(result), *[say("Played late")] * result.late]
    elif result:
        played, score, said = "left", "×", [phrases.score(result)]
    elif sheet and not sheet.blank:
        played, score, said = "open", "…", [say("Under way")]
    return button(
        Button.OPEN,
        shelf,
        [
            el("small", str(day.day), aria_hidden="true"),
            el("b", score, aria_hidden="true"),
            el("span", " · ".join([voice(day), *map(voice, said)]), cls="unseen"),
        ],
        disabled=day > state.today and not played,
        data_played=played,
        aria_current="date" if day == state.today else None,
    )
