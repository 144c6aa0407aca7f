"""The entry, the status line and the keys."""

from itertools import cycle

from pyscript import document

from game.app import wording
from game.app.modes import Mode
from game.app.sheet import BLANK
from game.app.state import State, Status
from game.app.update import moves
from game.browser import dom
from game.engine.notes import Notes
from game.engine.rules import Rules

_shakes = cycle("01")
_MOVES = ("again", "delete", "notes", "hint", "undo", "guess", "review", "share")


def draw(state: State) -> None:
    sheet, allowed = state.sheet, moves(state)
    typing = "slot" in allowed
    shown = sheet.draft.entry if typing else sheet.revealed or state.asked
    notes = Notes() if sheet.over else sheet.draft.notes
    _slots(sheet.rules.length, typing, "won" if sheet.won else "code" if sheet.over else None)
    _entry(shown.ljust(sheet.rules.length, BLANK))
    _picks(sheet.rules.length, state.cursor, notes.placed)
    # By identity: the same refusal twice must shake, and be read out, twice.
    _status(state.status, id(state.status))
    _keypad(sheet.rules, notes, state.noting, sheet.over)
    _buttons(frozenset(allowed), sheet.mode, sheet.over, typing)


@dom.on_change
def _slots(length: int, typing: bool, shows: str | None) -> None:
    entry = dom.one("#entry")
    while entry.childElementCount > length:
        entry.lastElementChild.remove()
    while entry.childElementCount < length:
        entry.append(entry.lastElementChild.cloneNode())
    for place, slot in enumerate(entry.children):
        slot.disabled = not typing
        dom.mark(slot, data_value=place)
    dom.mark(entry, data_shows=shows)


@dom.on_change
def _entry(places: str) -> None:
    for place, (slot, digit) in enumerate(zip(dom.one("#entry").children, places, strict=True), 1):
        label = wording.SLOT_EMPTY if digit == BLANK else wording.SLOT
        slot.textContent = digit.strip(BLANK)
        slot.setAttribute("aria-label", label.format(place=place, digit=digit))


@dom.on_change
def _picks(length: int, cursor: int | None, placed: tuple[tuple[int, str], ...]) -> None:
    for place, slot in zip(range(length), dom.one("#entry").children, strict=True):
        dom.mark(slot, aria_pressed=place == cursor, data_noted=dict(placed).get(place))


@dom.on_change
def _status(status: Status, _identity: int) -> None:
    dom.mark(dom.one("#status"), data_tone=status.tone)
    dom.one("#status").textContent = status.text
    if status.tone == "refusal":
        dom.mark(dom.one("#entry"), data_shake=next(_shakes))


@dom.on_change
def _keypad(rules: Rules, notes: Notes, noting: bool, over: bool) -> None:
    dom.mark(dom.one("#keypad"), data_noting="" if noting else None)
    dom.mark(dom.button("notes"), aria_pressed=noting)
    for digit in rules.digits:
        key, mark = dom.one(f'#keypad [data-digit="{digit}"]'), notes.mark(digit)
        places = [place + 1 for place in notes.places(digit)]
        label = wording.NOTED[mark].format(digit=digit, place=wording.listing(places))
        key.disabled = over
        dom.mark(
            key,
            data_mark=mark or None,
            data_places=" ".join(map(str, places)) or None,
            aria_label=label if mark else None,
        )


@dom.on_change
def _buttons(allowed: frozenset[str], mode: Mode, over: bool, typing: bool) -> None:
    focused = document.activeElement
    shown = allowed - {"guess"} if over else allowed
    if over and mode.player_guesses:
        shown |= {"share"}
    for action in _MOVES:
        dom.show(f'#moves [data-action="{action}"]', action in shown)
    dom.show("#again-rolled", mode.rolled)
    dom.show("#again-set", not mode.rolled)
    dom.show("#submit-guess", mode.player_guesses)
    dom.show("#submit-answer", not typing)
    dom.show("#submit-code", typing and not mode.player_guesses)
    dom.show("#hint-cost", mode.sets_best)
    # Focus must not stay on a key that has gone, nor land where a second Enter starts a round.
    if focused.matches("#moves [hidden], .pad :disabled"):
        dom.focus(dom.one("#entry") if over else dom.button("guess"))
