"""Filling the slots, and pencilling notes."""

from game.app import wording
from game.app.actions import Moment
from game.app.sheet import BLANK
from game.app.state import State

_SEPARATORS = ",.-–_/·\u200b\ufeff\uff0c\u3001"


def digit(state: State, key: str, now: Moment) -> State:
    rules = state.sheet.rules
    if len(key) != 1 or key not in rules.digits:
        return state
    if state.noting:
        return _note(state, key)
    places = state.sheet.draft.entry.ljust(rules.length, BLANK)
    place = places.find(BLANK) if state.cursor is None else state.cursor
    if place < 0:
        return state.refuse(wording.ENTRY_FULL)
    if not rules.repeats and key in places and places[place] != key:
        return state.refuse(wording.DIGIT_USED.format(digit=key))
    return write(state, places[:place] + key + places[place + 1 :])


def delete(state: State, _: str, now: Moment) -> State:
    entry, place = state.sheet.draft.entry, state.cursor
    if place is None or entry[place : place + 1] in ("", BLANK):
        return write(state, entry[:-1])
    return write(state, entry[:place] + BLANK + entry[place + 1 :])._replace(cursor=place)


def paste(state: State, text: str, now: Moment) -> State:
    rules = state.sheet.rules
    digits = read_digits(text)
    if not digits or len(digits) > rules.length:
        return state.refuse(wording.PASTE_NOT_A_GUESS.format(length=wording.NUMBERS[rules.length]))
    if not rules.repeats and len(set(digits)) < len(digits):
        return state.refuse(wording.PASTE_REPEATS.format(digit=max(digits, key=digits.count)))
    return write(state, digits)


def read_digits(text: str) -> str:
    """The digits of a typed or pasted code, in any script, or "" if it holds anything else."""
    marks = [mark for mark in text[:100] if not mark.isspace() and mark not in _SEPARATORS]
    if text[100:].strip() or not all(mark.isdecimal() for mark in marks):
        return ""
    return "".join(str(int(mark)) for mark in marks)


def pick(state: State, place: str, now: Moment) -> State:
    """Choose the slot for the next digit, or let go of it."""
    return _move(state, None if int(place) == state.cursor else int(place))


def step(state: State, direction: str, now: Moment) -> State:
    """Move the picked slot left or right. Past either end, none is picked."""
    length = state.sheet.rules.length
    place = (length if state.cursor is None else state.cursor) + int(direction)
    place %= length + 1
    return _move(state, None if place == length else place)


def toggle_notes(state: State, _: str, now: Moment) -> State:
    noting = not state.noting
    return state._replace(noting=noting, cursor=None).say(wording.NOTES_ON if noting else "")


def cancel(state: State, _: str, now: Moment) -> State:
    if state.cursor is not None:
        return _move(state, None)
    return toggle_notes(state, "", now) if state.noting else state


def write(state: State, places: str) -> State:
    """Set the entry. A refusal has served once the player acts on it; a reply or hint stays."""
    entry = places.rstrip(BLANK)
    if entry != state.sheet.draft.entry:
        state = state.pencil(state.sheet.draft._replace(entry=entry))
    if state.status.tone == "refusal":
        state = state.say("")
    return state._replace(cursor=None)


def _move(state: State, cursor: int | None) -> State:
    state = state._replace(cursor=cursor)
    if not state.noting:
        return state
    return state.say(
        wording.NOTES_ON if cursor is None else wording.NOTE_PLACE.format(place=cursor + 1)
    )


def _note(state: State, key: str) -> State:
    draft, place = state.sheet.draft, state.cursor
    if place is None:
        notes = draft.notes.cycle(key)
    else:
        notes = draft.notes.pin(key, place, repeats=state.sheet.rules.repeats)
    places = wording.listing(other + 1 for other in notes.places(key))
    said = wording.NOTED[notes.mark(key)].format(digit=key, place=places)
    return state.pencil(draft._replace(notes=notes))._replace(cursor=None).say(said)
