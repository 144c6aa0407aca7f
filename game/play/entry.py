"""Typing into the entry, which has a slot for each place of the code."""

import re

from game.core.buttons import Button, Press, as_number
from game.core.game import GAP
from game.core.state import Handlers, State, Status, Tone
from game.engine.kind import AnyRound, Objection, Phase, Refusal
from game.engine.rules import DIGITS, Fault, score
from game.text import phrases
from game.text.faults import fault_message
from game.text.message import Message, counted, msg

_SEPARATORS = ",.-–_/·\u200b\ufeff\uff0c\u3001"
# A guess with one or two counts after it, such as "356 1 0". It must not become the guess 35610.
_ROW = r"\W*\d{3,5}([\W_]+\d){1,2}\W*"


def digit(state: State, key: str) -> State:
    rules = state.game.rules
    if len(key) != 1 or key not in DIGITS:
        return state
    place = next_slot(state)
    if place is None:
        return state.refuse(msg("You have typed every digit. Press Delete to change one."))
    places = state.game.draft.entry.ljust(rules.length, GAP)
    places = places[:place] + key + places[place + 1 :]
    if fault := rules.fault_so_far(places):
        return _reject_for(state, fault, places)
    return write(state, places)._replace(rejected_key=state.rejected_key)


def next_slot(state: State) -> int | None:
    """Where the next digit goes."""
    gap = state.game.draft.entry.ljust(state.game.rules.length, GAP).find(GAP)
    return state.cursor if state.cursor is not None else gap if gap >= 0 else None


def delete(state: State, _: str) -> State:
    entry, place = state.game.draft.entry, state.cursor
    if place is None or entry[place : place + 1] in ("", GAP):
        return write(state, entry[:-1])
    return write(state, entry[:place] + GAP + entry[place + 1 :])._replace(cursor=place)


def paste(state: State, text: str) -> State:
    rules, digits = state.game.rules, read_digits(text)
    if re.match(_ROW + "$", text[:100], re.MULTILINE):
        return state.refuse(
            msg("That is a guess with its reply. The solver, in the menu, reads those.")
        )
    if not digits or len(digits) > rules.length:
        return state.refuse(
            counted(
                "That isn’t a guess. Paste up to {count} digit and nothing else.",
                "That isn’t a guess. Paste up to {count} digits and nothing else.",
                rules.length,
            )
        )
    if fault := rules.fault_so_far(digits):
        return _reject_for(state, fault, digits)
    return write(state, digits)


def read_digits(text: str) -> str:
    """The digits of a typed or pasted code, in any script, or "" if it holds anything else."""
    marks = [mark for mark in text[:100] if not mark.isspace() and mark not in _SEPARATORS]
    if text[100:].strip() or not all(mark.isdecimal() for mark in marks):
        return ""
    if re.fullmatch(_ROW, text[:100]):
        return ""
    return "".join(str(int(mark)) for mark in marks)


def pick(state: State, value: str) -> State:
    """Choose the slot for the next digit, or let go of it."""
    place = as_number(value)
    chosen = place != state.cursor and place in range(state.game.rules.length)
    return state._replace(cursor=place if chosen else None)


def step(state: State, direction: str) -> State:
    """Move the picked slot left or right. Past either end, none is picked."""
    length = state.game.rules.length
    place = (length if state.cursor is None else state.cursor) + (as_number(direction) or 0)
    place %= length + 1
    return state._replace(cursor=None if place == length else place)


def cancel(state: State, _: str) -> State:
    if state.cursor is not None:
        return state._replace(cursor=None)
    return state._replace(hint=None)


def write(state: State, places: str) -> State:
    """Set the entry. That clears a refusal from the status line, but not a reply."""
    if state.status.tone is Tone.REFUSAL:
        state = state._replace(status=Status(refusal_count=state.status.refusal_count))
    state = state.with_game(state.game.with_entry(places))
    return state._replace(cursor=None, rejected_key=None, hint=None)


def reject_key(state: State, reason: Message) -> State:
    return state.refuse(reason)._replace(rejected_key=reason)


def _reject_for(state: State, fault: Fault, typed: str) -> State:
    # Naming the digit would give away part of a code being hidden.
    if state.phase is Phase.CHOOSING and fault is Fault.REPEATED_DIGIT:
        return reject_key(state, msg("The digits must all be different."))
    return reject_key(state, fault_message(fault, typed, state.game.rules))


def submit(state: State, played: AnyRound | Refusal) -> State:
    """`played` is what the round made of the entry."""
    return refuse(state, played) if isinstance(played, Refusal) else state.with_round(played)


def refuse(state: State, refusal: Refusal) -> State:
    """Say why the entry can't be played."""
    game, (reason, row) = state.game, refusal
    typed = game.draft.entry
    if isinstance(reason, Fault):
        short = state.rejected_key if reason is Fault.LENGTH else None
        return state.refuse(short or fault_message(reason, typed, game.rules))
    assert row is not None
    earlier, *earned = game.round.clues(row)[0]
    reply = phrases.reply(*map(int, earned))
    if reason is Objection.ALREADY_MADE:
        message = msg(
            "You already guessed {guess} in row {row}: {reply}.",
            guess=typed,
            row=row + 1,
            reply=reply,
        )
    else:
        message = msg(
            "Strict play: row {row} has {reply}. If the code were {guess}, it would have {other}.",
            row=row + 1,
            reply=reply,
            guess=typed,
            other=phrases.reply(*score(typed, earlier)),
        )
    return state.refuse(message, rows=(row,))


def presses_for(line: str) -> list[Press]:
    """The keys that type a line, gaps and all, into an empty entry."""
    presses = []
    for place, key in enumerate(line):
        if key == GAP:
            continue
        if GAP in line[:place]:
            presses.append(Press(Button.SLOT, str(place)))
        presses.append(Press(Button.DIGIT, key))
    return presses


def leave_line(state: State, index: str) -> State:
    kept = (line for number, line in enumerate(state.unplayed_lines) if number != as_number(index))
    return state._replace(unplayed_lines=tuple(kept))


TYPING: Handlers = {
    Button.DIGIT: digit,
    Button.DELETE: delete,
    Button.PASTE: paste,
    Button.SLOT: pick,
    Button.STEP: step,
    Button.CANCEL: cancel,
}
