"""The one path for every change: a state and an action make the next state."""

from game.app import actions
from game.app.actions import Action
from game.app.buttons import Press
from game.app.moment import Moment
from game.app.moves import early, hinting, opening, settings, table
from game.app.panel import Panel, PanelName
from game.app.rounds.links import Link
from game.app.rounds.records import first_attempt, kept_sheet, settle
from game.app.saves.save import Save, merge, tidy
from game.app.state import Recalled, State, Status
from game.engine.round import Round


def start(save: Save, link: Link, now: Moment) -> State:
    return _ask_coach(reopened(tidy(save), link, now))


def reopened(save: Save, link: Link, now: Moment) -> State:
    """The board that a new page would show."""
    nothing = State(save, now, link, "", now.today)
    return _take_up(None, opening.visit(nothing, link), nothing.status)


def update(state: State, action: Action, now: Moment) -> State:
    state = state._replace(now=now)
    if isinstance(action, actions.Early):
        return early.replay(state, action, lambda each, press: update(each, press, now))
    after = _act(state, action)
    if after.shelf not in after.save.sheets:
        # Everything was erased, here or in another tab.
        after = opening.visit(after._replace(recalled=None), after.link._replace(rules=None))
    # A key belongs to the round that was on show when it was pressed, so the day turns after it.
    if now.today != after.today:
        after = opening.turn_of_day(after)
    if _position(after) != _position(state) or (state.recalled and not after.recalled):
        after = _take_up(state, after, state.status)
    after = _ask_coach(hinting.charge_for_aid(after))
    if after.deferred and isinstance(action, actions.Coached) and not after.stalled:
        waited, after = after.deferred, after._replace(deferred=())
        for press in waited:
            after = update(after, press, now)
    return after


def _act(state: State, action: Action) -> State:
    match action:
        case Press(button, value):
            move = table.moves(state).get(button)
            return move(state, value) if move else state
        case actions.Visit(link):
            return opening.visit(state, link)
        case actions.Merge(save):
            return state._replace(save=merge(state.save, save))
        case actions.Import(backup):
            return settings.import_backup(state, backup)
        case actions.Coached(job, finding) if job is state.job:
            state = state._replace(job=None)
            return finding(state) if finding else hinting.coach_failed(state, job)
        case actions.Tell(message):
            return state.tell(message)
        case actions.Warn(notice):
            return state._replace(notice=notice)
        case actions.Hold(lines):
            return state._replace(held=lines)
        case actions.OfferText(text):
            return state._replace(panel=Panel(PanelName.COPY, text_to_copy=text))
    return state


def _position(state: State) -> object:
    sheet = state.save.sheets[state.shelf]
    rows = sheet.round.moves, sheet.round.phase
    return sheet.shelf, sheet.id, rows, state.save.results.get(sheet.id), state.save.erased


def _take_up(before: State | None, state: State, said: Status) -> State:
    """The rows changed: record an ending, forget what belonged to the old rows, and say so."""
    state = state._replace(recalled=_recall(state), cursor=None, slip=None, hint=None)
    if before and state.aside is before.aside:
        state = state._replace(aside=None)
    if not state.recalled:
        state = state._replace(save=settle(state.save, state.sheet, state.now))
    if not hinting.serves_dialog(state.job):
        state = state._replace(job=None, stalled=False)
    if state.panel and state.panel.name is PanelName.GIVE_UP:
        state = state._replace(panel=None)
    if before is None or before.sheet.id != state.sheet.id:
        state = state._replace(noting=False, deferred=(), ended=None, surveyed=False)
    elif before.phase != state.phase:
        state = state._replace(noting=False, ended=state.now.seconds if state.phase.over else None)
    # A move that said something of its own has the last word.
    return state._replace(status=table.narrate(state)) if state.status is said else state


def _recall(state: State) -> Recalled | None:
    """A code that the player knows can't be played again, so their first result is shown."""
    sheet = state.save.sheets[state.shelf]
    first = first_attempt(state.save, sheet)
    if first is None or (first.id == sheet.id and sheet.over):
        return None
    kept = kept_sheet(state.save, first.id) or sheet
    rows = kept.round_as(Round)
    shown = sheet._replace(round=rows._replace(given_up=not rows.won), par=kept.par)
    return Recalled(first, shown)


def _ask_coach(state: State) -> State:
    if state.job or state.stalled:
        return state
    job = table.due(state)
    return state._replace(job=job) if job else state
