"""Pencilling notes. Every change can be undone, and one that rubs out another mark says so."""

from game.app.buttons import Button
from game.app.moves import entry
from game.app.moves.play import Moves, whole
from game.app.state import State
from game.app.text.marks import describe
from game.app.text.message import Listing, say
from game.engine.notes import Fact, Notes

_MOST_UNDONE = 200
_HOW = say("Tap a digit for out, then in. Tap a square for not there, then there.")


def moves(state: State) -> Moves:
    """The entry's moves and the pencil's. In Notes, the digit keys belong to the pencil."""
    return _NOTING if state.noting else _TYPING


def toggle(state: State, _: str) -> State:
    state = state._replace(noting=not state.noting, cursor=None, hint=None)
    return state.tell(_HOW) if state.noting else state.say()


def mark(state: State, digit: str) -> State:
    """Cycle a digit through out and in or, with a slot picked in Notes, pin it there."""
    sheet, place = state.sheet, state.cursor if state.noting else None
    if len(digit) != 1 or digit not in sheet.rules.digits:
        return state
    if place is None:
        notes = sheet.notes.cycle(digit)
    else:
        notes = sheet.notes.pin(digit, place, repeats=sheet.rules.repeats)
    return _marked(state, notes, digit, place)


def mark_cell(state: State, cell: str) -> State:
    """The value is the place, then the digit."""
    rules, place, digit = state.sheet.rules, whole(cell[:1]), cell[1:]
    if place is None or place >= rules.length or len(digit) != 1 or digit not in rules.digits:
        return state
    notes = state.sheet.notes.cycle_cell(digit, place, repeats=rules.repeats)
    return _marked(state, notes, digit, place)


def undo(state: State, _: str) -> State:
    ours = [at for at, (whose, _) in enumerate(state.earlier_notes) if whose == _whose(state)]
    if not ours:
        return state.refuse(say("There is no change to your notes to undo."))
    earlier = list(state.earlier_notes)
    state = state.with_sheet(state.sheet.with_notes(earlier.pop(ours[-1])[1]))
    return state._replace(earlier_notes=tuple(earlier), hint=None).say(say("Undone."))


def clear(state: State, _: str) -> State:
    if not any(state.sheet.notes):
        return state.refuse(say("There are no notes to clear."))
    return pencil(state, Notes()).tell(say("Your notes are cleared. Undo brings them back."))


def pencil(state: State, notes: Notes) -> State:
    earlier = (*state.earlier_notes, (_whose(state), state.sheet.notes))[-_MOST_UNDONE:]
    state = state.with_sheet(state.sheet.with_notes(notes))
    return state._replace(earlier_notes=earlier, cursor=None)


def _whose(state: State) -> tuple[str, int]:
    return state.sheet.id, state.sheet.round.seat


def _marked(state: State, notes: Notes, digit: str, place: int | None) -> State:
    kept = {*notes.facts(), *(Fact(placed, None, True) for _, placed in notes.placed)}
    gone = {
        fact.digit
        for fact in state.sheet.notes.facts()
        if fact not in kept and fact[:2] != (digit, place)
    }
    state, said = pencil(state, notes), describe(notes, digit, place)
    if not gone:
        return state.say(said)
    others = Listing(tuple(sorted(gone)))
    return state.tell(
        said, say("That changed what you had for {digits}. Undo brings it back.", digits=others)
    )


def _cancel(state: State, value: str) -> State:
    return (
        entry.cancel(state, value) if state.cursor is not None or state.hint else toggle(state, "")
    )


def _no_delete(state: State, _: str) -> State:
    return state.refuse(say("In Notes, use Undo or Clear. What you typed is kept."))


_TYPING: Moves = {
    **entry.TYPING,
    Button.NOTES: toggle,
    Button.MARK: mark,
    Button.MARK_CELL: mark_cell,
    Button.UNDO_NOTE: undo,
    Button.CLEAR_NOTES: clear,
}
_NOTING: Moves = {**_TYPING, Button.DIGIT: mark, Button.DELETE: _no_delete, Button.CANCEL: _cancel}
