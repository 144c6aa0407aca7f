"""What becomes of the presses made before Python was ready.

The start-up script queues steps. ("line", digits) is the entry as the player saw it, ("keys",
digits) are digits typed where no entry was on show, and any other step is a button and its value.
"""

from binascii import crc32
from collections.abc import Callable

from game.app.actions import Early
from game.core.buttons import Button, Press
from game.core.game import GAP
from game.core.state import State, Tone
from game.play import entry
from game.text.message import Message, msg

Update = Callable[[State, Press], State]

_UNSEEN = msg("What you typed while the game loaded hasn’t been played. Use or discard each guess.")


def board_fingerprint(state: State) -> str:
    """A checksum of the round and its count of moves, to tell if the board on show was current."""
    game = state.game
    return f"{crc32(f'{game.id} {len(game.round.moves)} {state.phase}'.encode()):08x}"


def replay(state: State, early: Early, update: Update) -> State:
    """Lines are played only on a board that the player saw, or on one with nothing to see."""
    # A refusal this early is about the link, so this is not the round that the player came for.
    trouble = state.status.messages if state.status.tone is Tone.REFUSAL else ()
    as_shown = early.shown == board_fingerprint(state)
    # With no picture, the script says how many empty slots it showed, or nothing.
    seen = as_shown or (early.shown in ("", str(state.game.rules.length)) and _plain(state))
    seen, held_before = seen and not trouble, len(state.unplayed_lines)
    refusals: list[Message] = []
    lines = _lines(early.steps)
    for index, (name, value, entered) in enumerate(lines):
        if name not in ("line", "keys", Button.PASTE):
            if not seen and name in (Button.GUESS, Button.DELETE):
                continue
            round_id = state.game.id
            state = update(state, Press(name, value))
            seen = seen if state.game.id == round_id else _plain(state)
        elif _takes_typing(state) and (
            seen or (not trouble and _still_typing(state, lines[index:]))
        ):
            state, said = _type(state, name, value, entered, update)
            refusals += said
            refused = entered and state.status.tone is Tone.REFUSAL
            if refused and index + 1 < len(lines) and (line := _digits(name, value)):
                # Left in the entry, it would run into the next line.
                state = entry.write(state, "").keep_unplayed(line, said[-1])
        elif line := _digits(name, value):
            state = state.keep_unplayed(line)
    unseen = any(each.reason is None for each in state.unplayed_lines[held_before:])
    if unseen:
        return state._replace(tip=_UNSEEN)
    # A later guess has taken the status line, so a key that was refused is told of here.
    told = {*state.status.messages, *(each.reason for each in state.unplayed_lines)}
    return state._replace(tip=next((each for each in refusals if each not in told), state.tip))


def _lines(steps: tuple[tuple[str, str], ...]) -> list[tuple[str, str, bool]]:
    """The steps, with each Enter joined to the line that it submits."""
    lines: list[tuple[str, str, bool]] = []
    for name, value in steps:
        typed = lines and lines[-1][0] in ("line", "keys", Button.PASTE) and not lines[-1][2]
        if name == Button.GUESS and typed:
            lines[-1] = (*lines[-1][:2], True)
        else:
            lines.append((name, value, False))
    return lines


def _plain(state: State) -> bool:
    """Whether this is an empty board for guessing, as a player who hasn't seen it expects."""
    game = state.game
    return game.blank and not game.round.clues() and Button.SLOT in state.mode.handlers(state)


def _takes_typing(state: State) -> bool:
    """An answer is no use before the computer's next guess is known."""
    moves = state.mode.handlers(state)
    return Button.DIGIT in moves and (Button.SLOT in moves or state.request is None)


def _still_typing(state: State, rest: list[tuple[str, str, bool]]) -> bool:
    """A last line without its Enter plays nothing, so it can go into an empty entry."""
    (_, line, entered), game = rest[0], state.game
    fits = len(line) <= game.rules.length and Button.SLOT in state.mode.handlers(state)
    return len(rest) == 1 and fits and not (entered or game.draft.entry)


def _digits(name: str, value: str) -> str:
    return entry.read_digits(value) if name == Button.PASTE else value.rstrip(GAP)


def _type(
    state: State, name: str, value: str, entered: bool, update: Update
) -> tuple[State, list[Message]]:
    """Press the line's keys one by one, as the running game would take them."""
    presses = [Press(Button.PASTE, value)] if name == Button.PASTE else entry.presses_for(value)
    if name == "line" and not state.queued_presses:
        presses = [Press(Button.DELETE)] * state.game.rules.length + presses
    said: list[Message] = []
    for press in presses + [Press(Button.GUESS)] * entered:
        before, state = state.status, update(state, press)
        if state.status.tone is Tone.REFUSAL and state.status is not before:
            said += state.status.messages
    return state, said
