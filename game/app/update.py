"""The one path for every change: a state and an action make the next state."""

from game.app import actions, dispatch, early, settings
from game.app.actions import Action
from game.core.buttons import Press
from game.core.links import Link
from game.core.moment import Moment
from game.core.panel import Panel, PanelName
from game.core.save import Save, merge, tidy
from game.core.state import Recalled, State, Status
from game.engine.round import Round
from game.play import hinting, opening
from game.play.records import first_attempt, kept_game, record_result


def start(save: Save, link: Link, now: Moment) -> State:
    return _ask_coach(reopened(tidy(save), link, now))


def reopened(save: Save, link: Link, now: Moment) -> State:
    """The board that a new page would show."""
    nothing = State(save, now, link, "", now.today)
    return _after_rows_changed(None, opening.visit(nothing, link), nothing.status)


def update(state: State, action: Action, now: Moment) -> State:
    state = state._replace(now=now)
    if isinstance(action, actions.Early):
        return early.replay(state, action, lambda each, press: update(each, press, now))
    after = _act(state, action)
    if after.shelf not in after.save.games:
        # Everything was erased, here or in another tab.
        after = opening.visit(after._replace(recalled=None), after.link._replace(rules=None))
    # A key belongs to the round that was on show when it was pressed, so the day turns after it.
    if now.today != after.today:
        after = opening.turn_of_day(after)
    if _position(after) != _position(state) or (state.recalled and not after.recalled):
        after = _after_rows_changed(state, after, state.status)
    after = _ask_coach(hinting.mark_hinted_if_aided(after))
    if after.queued_presses and isinstance(action, actions.Coached) and not after.stalled:
        waited, after = after.queued_presses, after._replace(queued_presses=())
        for press in waited:
            after = update(after, press, now)
    return after


def _act(state: State, action: Action) -> State:
    match action:
        case Press(button, value):
            move = dispatch.moves(state).get(button)
            return move(state, value) if move else state
        case actions.Visit(link):
            return opening.visit(state, link)
        case actions.Merge(save):
            return state._replace(save=merge(state.save, save))
        case actions.Import(backup):
            return settings.import_backup(state, backup)
        case actions.Coached(request, apply_result) if request is state.request:
            state = state._replace(request=None)
            return apply_result(state) if apply_result else hinting.coach_failed(state, request)
        case actions.Tell(message):
            return state.tell(message)
        case actions.Warn(notice):
            return state._replace(notice=notice)
        case actions.Hold(lines):
            return state._replace(unplayed_lines=lines)
        case actions.OfferText(text):
            return state._replace(panel=Panel(PanelName.COPY, text_to_copy=text))
    return state


def _position(state: State) -> object:
    game = state.save.games[state.shelf]
    rows = game.round.moves, game.round.phase
    return game.shelf, game.id, rows, state.save.results.get(game.id), state.save.erased


def _after_rows_changed(before: State | None, state: State, said: Status) -> State:
    """The rows changed: record an ending, forget what belonged to the old rows, and say so."""
    state = state._replace(recalled=_recall(state), cursor=None, rejected_key=None, hint=None)
    if before and state.tip is before.tip:
        state = state._replace(tip=None)
    if not state.recalled:
        state = state._replace(save=record_result(state.save, state.game, state.now))
    if not hinting.serves_dialog(state.request):
        state = state._replace(request=None, stalled=False)
    if state.panel and state.panel.name is PanelName.GIVE_UP:
        state = state._replace(panel=None)
    if before is None or before.game.id != state.game.id:
        state = state._replace(noting=False, queued_presses=(), ended=None, surveyed=False)
    elif before.phase != state.phase:
        state = state._replace(noting=False, ended=state.now.seconds if state.phase.over else None)
    # A move that said something of its own has the last word.
    return state._replace(status=dispatch.narrate(state)) if state.status is said else state


def _recall(state: State) -> Recalled | None:
    """A code that the player knows can't be played again, so their first result is shown."""
    game = state.save.games[state.shelf]
    first = first_attempt(state.save, game)
    if first is None or (first.id == game.id and game.over):
        return None
    kept = kept_game(state.save, first.id) or game
    rows = kept.round_as(Round)
    shown = game._replace(round=rows._replace(given_up=not rows.won), par=kept.par)
    return Recalled(first, shown)


def _ask_coach(state: State) -> State:
    if state.request or state.stalled:
        return state
    request = dispatch.due(state)
    return state._replace(request=request) if request else state
