"""Writing notes. Every change can be undone, and one that erases another mark says so."""

from game.core.buttons import Button, as_number
from game.core.state import Handlers, State
from game.engine.notes import Fact, Notes
from game.play import entry
from game.text.marks import describe
from game.text.message import msg
from game.text.values import digit_list

_MOST_UNDONE = 200
_HOW = msg("Tap a digit or a square once to cross it out, twice to mark it in.")


def handlers(state: State) -> Handlers:
    """For the entry and the notes. In Notes, the digit keys mark digits and don't type them."""
    return _NOTING if state.noting else _TYPING


def toggle(state: State, _: str) -> State:
    state = state._replace(noting=not state.noting, cursor=None, hint=None)
    return state.tell(_HOW) if state.noting else state.say()


def mark(state: State, digit: str) -> State:
    """Cycle a digit through out and in or, with a slot picked in Notes, pin it there."""
    game, place = state.game, state.cursor if state.noting else None
    if len(digit) != 1 or digit not in game.rules.digits:
        return state
    if place is None:
        notes = game.notes.cycle(digit)
    else:
        notes = game.notes.pin(digit, place, repeats=game.rules.repeats)
    return _marked(state, notes, digit, place)


def mark_cell(state: State, cell: str) -> State:
    """The value is the place, then the digit."""
    rules, place, digit = state.game.rules, as_number(cell[:1]), cell[1:]
    if place is None or place >= rules.length or len(digit) != 1 or digit not in rules.digits:
        return state
    notes = state.game.notes.cycle_cell(digit, place, repeats=rules.repeats)
    return _marked(state, notes, digit, place)


def undo(state: State, _: str) -> State:
    ours = [at for at, (whose, _) in enumerate(state.earlier_notes) if whose == _whose(state)]
    if not ours:
        return state.refuse(msg("There is no change to your notes to undo."))
    earlier = list(state.earlier_notes)
    state = state.with_game(state.game.with_notes(earlier.pop(ours[-1])[1]))
    return state._replace(earlier_notes=tuple(earlier), hint=None).say(msg("Undone."))


def clear(state: State, _: str) -> State:
    if not any(state.game.notes):
        return state.refuse(msg("There are no notes to clear."))
    return write_notes(state, Notes()).tell(
        msg("Your notes are cleared. Undo can bring them back until you reload or leave.")
    )


def write_notes(state: State, notes: Notes) -> State:
    earlier = (*state.earlier_notes, (_whose(state), state.game.notes))[-_MOST_UNDONE:]
    state = state.with_game(state.game.with_notes(notes))
    return state._replace(earlier_notes=earlier, cursor=None)


def _whose(state: State) -> tuple[str, int]:
    return state.game.id, state.game.round.seat


def _marked(state: State, notes: Notes, digit: str, place: int | None) -> State:
    kept = {*notes.facts(), *(Fact(placed, None, True) for _, placed in notes.placed)}
    gone = {
        fact.digit
        for fact in state.game.notes.facts()
        if fact not in kept and fact[:2] != (digit, place)
    }
    state, said = write_notes(state, notes), describe(notes, digit, place)
    if not gone:
        return state.say(said)
    others = digit_list(sorted(gone))
    return state.tell(
        said, msg("That changed your notes on {digits}. You can undo it now.", digits=others)
    )


def _cancel(state: State, value: str) -> State:
    return (
        entry.cancel(state, value) if state.cursor is not None or state.hint else toggle(state, "")
    )


def _no_delete(state: State, _: str) -> State:
    return state.refuse(msg("In Notes, use Undo or Clear. What you typed is kept."))


_TYPING: Handlers = {
    **entry.TYPING,
    Button.NOTES: toggle,
    Button.MARK: mark,
    Button.MARK_CELL: mark_cell,
    Button.UNDO_NOTE: undo,
    Button.CLEAR_NOTES: clear,
}
_NOTING: Handlers = {
    **_TYPING,
    Button.DIGIT: mark,
    Button.DELETE: _no_delete,
    Button.CANCEL: _cancel,
}
