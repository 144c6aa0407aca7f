"""The one path for every change: a state and an action make the next state."""

from collections.abc import Callable, Mapping

from game.app import answering, entry, guessing, narration, opening, panels, wording
from game.app.actions import Action, Coached, Merge, Moment, Press, Restore, Tell, Visit, Warn
from game.app.backup import restore
from game.app.links import Link
from game.app.records import record
from game.app.save import Save, merge, tidy
from game.app.state import Answer, Job, Panel, State, Status

Move = Callable[[State, str, Moment], State]

# A hurried second Enter must not sweep the win away unread.
_SECONDS_TO_SEE_THE_END = 1.0


def _enter_again(state: State, _: str, now: Moment) -> State:
    seen = abs(now.seconds - state.moved) >= _SECONDS_TO_SEE_THE_END
    return opening.play_another(state, "", now) if seen else state


_ANYTIME: dict[str, Move] = {
    "new": opening.new_code,
    "mode": opening.open_mode,
    "today": opening.open_day,
    "day": opening.open_day,
    "resume": opening.open_slot,
    "panel": panels.show,
    "browse": panels.browse,
    "offer-text": panels.offer_text,
    "rules": panels.set_rules,
    "theme": panels.set_theme,
    "pick-code": panels.pick_code,
    "erase": panels.erase,
    "dismiss": lambda state, _, now: state._replace(notice=None),
}
_TYPING: dict[str, Move] = {
    "digit": entry.digit,
    "delete": entry.delete,
    "paste": entry.paste,
    "slot": entry.pick,
    "step": entry.step,
    "cancel": entry.cancel,
}
_GUESSING: dict[str, Move] = {
    **_TYPING,
    "guess": guessing.guess,
    "notes": entry.toggle_notes,
    "hint": guessing.hint,
    "give-up": guessing.give_up,
}
_ANSWERING: dict[str, Move] = {
    "digit": answering.digit,
    "delete": answering.delete,
    "guess": answering.answer,
    "undo": answering.take_back,
}
_TELLING: dict[str, Move] = {**_TYPING, "guess": answering.tell_code, "undo": answering.take_back}
_OVER: dict[str, Move] = {"again": opening.play_another, "guess": _enter_again}
_GUESSED: dict[str, Move] = {**_OVER, "review": guessing.review}
_ANSWERED: dict[str, Move] = {**_OVER, "undo": answering.take_back}


def moves(state: State) -> Mapping[str, Move]:
    """What the keys can do in this phase of the round."""
    sheet = state.sheet
    if sheet.mode.player_guesses:
        return _GUESSED if sheet.over else _GUESSING
    return _ANSWERED if sheet.over else _TELLING if state.stumped else _ANSWERING


def start(save: Save, link: Link, now: Moment) -> State:
    empty = State(tidy(save), "", now.today)
    return _take_up(empty, opening.visit(empty, link, now), now)


def update(state: State, action: Action, now: Moment) -> State:
    after = _act(state, action, now)
    if after.slot not in after.save.sheets:
        # Everything was erased, here or in another tab.
        after = opening.visit(after, opening.link_to(state.sheet), now)
    # A key belongs to the round that was on show when it was pressed, so the day turns after it.
    if now.today != after.today:
        after = opening.turn_of_day(after, now)
    if _position(after) != _position(state):
        return _take_up(state, after, now)
    return after


def _act(state: State, action: Action, now: Moment) -> State:
    match action:
        case Press(name, value):
            move = moves(state).get(name) or _ANYTIME.get(name)
            return move(state, value, now) if move else state
        case Visit(link):
            return opening.visit(state, link, now)
        case Merge(save):
            return state._replace(save=merge(state.save, save))
        case Restore(backup):
            return restore(state, backup)
        case Coached(job, answer):
            return _coached(state._replace(job=None), job, answer) if job is state.job else state
        case Tell(text) if state.panel.name:
            return state._replace(panel=state.panel._replace(message=text))
        case Tell(text, busy):
            return state._replace(status=Status(text, "busy" if busy else "plain"))
        case Warn(notice):
            return state._replace(notice=notice)


def _position(state: State) -> object:
    sheet = state.sheet
    return sheet.id, sheet.round, sheet.draft.answers, sheet.draft.told, state.save.erased


def _take_up(before: State, state: State, now: Moment) -> State:
    """The rows changed: record an ending, forget what belonged to the old rows, and say so."""
    sheet = state.sheet
    stale = state.panel.name in ("review", "give-up")
    state = State(
        record(state.save, sheet, now) if sheet.over else state.save,
        state.slot,
        state.today,
        state.status,
        state.notice,
        Panel() if stale else state.panel,
        moved=now.seconds,
    )
    if not sheet.over and not sheet.mode.player_guesses:
        state = answering.ask(state)
    if state.status is before.status:
        return state._replace(status=narration.position(state))
    return state


def _coached(state: State, job: Job, answer: Answer) -> State:
    if job.kind == "review":
        text = wording.COACH_FAILED[job.kind] if answer.failed else answer.status.text
        return state._replace(panel=Panel("review", message=text, review=answer.review))
    if answer.failed:
        return state.refuse(wording.COACH_FAILED.get(job.kind, wording.HINT_FAILED))
    if job.kind == "ask":
        state = state._replace(asked=answer.guess, stumped=not answer.guess)
        return state._replace(status=narration.position(state))
    # Only a hint that arrived marks the round.
    state = state.with_sheet(state.sheet._replace(hinted=True))
    if answer.guess:
        state = entry.write(state, answer.guess)._replace(noting=False)
    return state._replace(status=answer.status, hints_taken=state.hints_taken + 1)
