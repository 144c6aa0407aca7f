"""Changing which round is on the table."""

from game.app import dealing, wording
from game.app.actions import Moment
from game.app.links import Link, read_day, read_token
from game.app.modes import CLASSIC, DAILY, MODES, Mode
from game.app.records import record
from game.app.sheet import Sheet
from game.app.state import Notice, Panel, State
from game.engine.rules import RULE_SETS


def visit(state: State, link: Link, now: Moment) -> State:
    """Take up the round that the link names, dealing it if it is new."""
    trouble = link.trouble
    if link.challenge:
        fresh = dealing.challenge(link.challenge)
    elif link.mode == DAILY.name:
        day = link.day or now.today
        if day > now.today:
            day, trouble = now.today, wording.DAY_TO_COME
        fresh = dealing.daily(day, now.today)
    else:
        fresh = _roll(state, MODES[link.mode], 0, now)
    sheet = state.save.sheets.get(fresh.slot, fresh)
    if sheet.blank:
        sheet = sheet._replace(late=fresh.late)
    if state.notice and state.notice.action == "today":
        state = state._replace(notice=None)
    state = state.with_sheet(sheet)._replace(panel=Panel())
    return state.refuse(trouble) if trouble else state


def link_to(sheet: Sheet) -> Link:
    return Link(sheet.mode.name, sheet.day, read_token(sheet.id))


def open_mode(state: State, name: str, now: Moment) -> State:
    return visit(state, Link(name), now)


def open_day(state: State, day: str, now: Moment) -> State:
    return visit(state, Link(DAILY.name, read_day(day)), now)


def open_slot(state: State, slot: str, now: Moment) -> State:
    sheet = state.save.sheets.get(slot)
    return visit(state, link_to(sheet), now) if sheet else state


def new_code(state: State, _: str, now: Moment) -> State:
    old = state.sheet
    if not old.mode.rolled:
        return state
    # A round with a result and no rows had its win taken back.
    if not old.over and (old.tries or old.id in state.save.results):
        state = state._replace(save=record(state.save, old, now))
    state = state.with_sheet(_roll(state, old.mode, old.deal + 1, now))._replace(panel=Panel())
    if old.mode.player_guesses and not old.blank and not old.over:
        return state.say(wording.DISCARDED.format(code=old.round.code))
    return state


def play_another(state: State, _: str, now: Moment) -> State:
    """A set code has no next one, so it leads back to the classic game."""
    if not state.sheet.mode.rolled:
        state = visit(state, Link(CLASSIC.name), now)
    return new_code(state, "", now) if state.sheet.over else state


def turn_of_day(state: State, now: Moment) -> State:
    """Move on to the new daily code, unless that would take a round from the player."""
    was_today = state.sheet.day == state.today
    state = state._replace(today=now.today)
    if not was_today:
        return state
    if state.sheet.blank:
        return visit(state, Link(DAILY.name), now)._replace(panel=state.panel)
    return state._replace(notice=state.notice or Notice(wording.NEW_DAY, "today"))


def _roll(state: State, mode: Mode, deal: int, now: Moment) -> Sheet:
    return dealing.rolled(mode, RULE_SETS[state.save.settings.rules], deal, now)
