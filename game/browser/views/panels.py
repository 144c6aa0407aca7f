"""The menu, the calendar, the challenge form and the settings."""

from collections.abc import Mapping
from datetime import date, timedelta

from game.app import wording
from game.app.links import Link, read_day, read_token, write_link
from game.app.modes import DAILY
from game.app.sheet import Sheet
from game.app.state import State
from game.browser import dom
from game.browser.address import HOME
from game.engine.codes import FIRST_DAY
from game.engine.results import Results
from game.engine.rules import RULE_SETS

_MOST_UNFINISHED = 3


def menu(state: State) -> None:
    for item in dom.one("#panel").querySelectorAll('[data-action="mode"]'):
        current = item.getAttribute("data-value") == state.sheet.mode.name
        dom.mark(item, aria_current=current or None)
    others = [
        sheet
        for sheet in state.save.sheets.values()
        if not (sheet.mode.rolled or sheet.over or sheet.blank)
        and sheet.slot != state.slot
        and sheet.day != state.today
    ]
    _unfinished(sorted(others)[-_MOST_UNFINISHED:])


@dom.on_change
def _unfinished(sheets: list[Sheet]) -> None:
    dom.one("#unfinished").replaceChildren()
    for sheet in sheets:
        item = dom.one("#unfinished").appendChild(dom.clone("resume"))
        dom.mark(item, data_value=sheet.slot)
        item.lastElementChild.textContent = (
            wording.RESUME_DAILY.format(day=wording.day(sheet.day))
            if sheet.day
            else wording.RESUME_CHALLENGE.format(guesses=wording.guesses(sheet.tries))
        )


def days(state: State) -> None:
    first = (read_day(state.panel.subject) or state.today).replace(day=1)
    _calendar(first, state.today, state.save.results, state.save.sheets)


@dom.on_change
def _calendar(first: date, today: date, results: Results, sheets: Mapping[str, Sheet]) -> None:
    following = (first + timedelta(31)).replace(day=1)
    month = wording.MONTHS[first.month - 1]
    dom.one("#month").textContent = wording.MONTH.format(month=month, year=first.year)
    for selector, day in (("#month-before", first - timedelta(1)), ("#month-after", following)):
        dom.mark(dom.one(selector), data_value=day)
        dom.one(selector).disabled = not FIRST_DAY <= day <= today
    cells = [dom.make("span") for _ in range(first.weekday())]
    for day in (first + timedelta(offset) for offset in range((following - first).days)):
        result, sheet = results.get(str(day)), sheets.get(f"{DAILY.name}:{day}")
        played = result.outcome if result else "open" if sheet and not sheet.blank else ""
        label = wording.DAY_STATES[played].format(
            day=wording.day(day), guesses=wording.guesses(result.guesses if result else 0)
        )
        cell = dom.make("button", str(day.day), type="button", data_action="day", data_value=day)
        dom.mark(
            cell, data_played=played, aria_label=label, aria_current="date" * (day == today) or None
        )
        cell.disabled = not FIRST_DAY <= day <= today
        cells.append(cell)
    dom.one("#calendar").replaceChildren(*cells)


def challenge(state: State) -> None:
    rules = RULE_SETS[state.save.settings.rules]
    dom.one("#picked-label").textContent = wording.PICK_LABEL.format(code=wording.code(rules))
    made = read_token(state.panel.subject)
    dom.show("#invitation", made)
    dom.one("#invitation-link").value = HOME + write_link(Link(challenge=made)) if made else ""
    dom.show("#pass-on", state.sheet.over and state.sheet.mode.player_guesses)


def settings(state: State) -> None:
    """Each control carries the whole set of rules that pressing it would give."""
    chosen = state.save.settings
    rules = RULE_SETS[chosen.rules]
    for choice in dom.one("#lengths").children:
        other = rules._replace(length=int(choice.getAttribute("data-length")))
        dom.mark(choice, data_value=other.name, aria_pressed=other == rules)
    for selector, on, other in (
        ("#repeats", rules.repeats, rules._replace(repeats=not rules.repeats)),
        ("#strict", rules.strict, rules._replace(strict=not rules.strict)),
    ):
        dom.mark(dom.one(selector), data_value=other.name, aria_checked=on)
    for choice in dom.one("#themes").children:
        dom.mark(choice, aria_pressed=choice.getAttribute("data-value") == chosen.theme)
    dom.show("#apply-rules", state.sheet.mode.rolled and rules != state.sheet.rules)


def copy(state: State) -> None:
    field = dom.one("#copy-text")
    field.value = state.panel.subject
    dom.focus(field)
    field.setSelectionRange(0, field.textLength)
