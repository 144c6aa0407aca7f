"""What becomes of the presses made before Python was ready.

The start-up script keeps a queue, as JSON. Its `boards` are those that the player typed at:

    press    the tab, New code or Play another that led to the board, with its value; or null
    shown    the fingerprint of the board on show; with no snapshot, its count of places or nothing
    inEntry  whether the lines were typed in the entry, so that each replaces what the entry holds
    pasted   a pasted text that is more than a line of digits, such as a puzzle
    lines    the lines that were submitted, where "<" is a press of Delete
    typing   the line that was still being typed, or null if nothing was typed at all

Its `unplayed` are the lines that an earlier load of the tab listed, each after its round's id.
"""

import json
from binascii import crc32
from collections.abc import Callable

from game.app.actions import Action, Early, RestoreLines
from game.core.buttons import Button, Press
from game.core.game import GAP
from game.core.state import State, Tone, UnplayedLine
from game.play import entry
from game.text.message import Message, msg

Update = Callable[[State, Press], State]

_DELETE = "<"
_UNSEEN = msg("What you typed while the game loaded hasn’t been played. Use or discard each guess.")


def queued_actions(text: str) -> list[Action]:
    """An action of its own for each board, so that an embed reports the guesses made on each."""
    queue = json.loads(text)
    actions: list[Action] = []
    if queue["unplayed"]:
        actions.append(RestoreLines(tuple(UnplayedLine(*each) for each in queue["unplayed"])))
    for board in queue["boards"]:
        if board["press"]:
            actions.append(Press(*board["press"]))
        if board["pasted"]:
            actions.append(Press(Button.PASTE, board["pasted"]))
        if board["typing"] is not None:
            lines = tuple(board["lines"])
            actions.append(Early(lines, board["typing"], board["shown"], board["inEntry"]))
    return actions


def board_fingerprint(state: State) -> str:
    """A checksum of the round and its count of moves, to tell if the board on show was current."""
    game = state.game
    return f"{crc32(f'{game.id} {len(game.round.moves)} {state.phase}'.encode()):08x}"


def replay(state: State, early: Early, update: Update) -> State:
    """Lines are played only on a board that the player saw, or on one with nothing to see."""
    # A refusal this early is about the link, so this is not the round that the player came for.
    wrong_round = state.status.tone is Tone.REFUSAL
    as_expected = early.shown in ("", str(state.game.rules.length)) and _plain(state)
    seen = not wrong_round and (as_expected or early.shown == board_fingerprint(state))
    listed_before = len(state.unplayed_lines)
    refusals: list[Message] = []
    lines = [(line, True) for line in early.lines]
    # An empty line matters only where the player emptied the entry.
    if early.typing or (early.in_entry and not lines):
        lines.append((early.typing, False))
    for number, (line, submitted) in enumerate(lines, 1):
        digits = line.replace(_DELETE, "").rstrip(GAP)
        harmless = not (submitted or wrong_round) and _has_room_for(state, line)
        if _takes_typing(state) and (seen or harmless):
            state, said = _type(state, _presses(state, line, submitted, early.in_entry), update)
            refusals += said
            if digits and said and state.status.tone is Tone.REFUSAL and number < len(lines):
                # Left in the entry, it would run into the next line.
                state = entry.write(state, "").keep_unplayed(digits, said[-1])
        elif digits:
            state = state.keep_unplayed(digits)
    if any(each.reason is None for each in state.unplayed_lines[listed_before:]):
        return state._replace(tip=_UNSEEN)
    # A later guess has taken the status line, so a refused key is reported here.
    told = {*state.status.messages, *(each.reason for each in state.unplayed_lines)}
    return state._replace(tip=next((each for each in refusals if each not in told), state.tip))


def _plain(state: State) -> bool:
    """Whether this is an empty board for guessing, as a player who hasn't seen it expects."""
    game = state.game
    return game.blank and not game.round.clues() and Button.SLOT in state.mode.handlers(state)


def _takes_typing(state: State) -> bool:
    """Whether digits can be typed now. A reply must wait for the computer's next guess."""
    moves = state.mode.handlers(state)
    return Button.DIGIT in moves and (Button.SLOT in moves or state.request is None)


def _has_room_for(state: State, line: str) -> bool:
    """A line that wasn't submitted plays nothing, so it can go into any empty entry."""
    has_places = Button.SLOT in state.mode.handlers(state)
    return has_places and len(line) <= state.game.rules.length and not state.game.draft.entry


def _presses(state: State, line: str, submitted: bool, in_entry: bool) -> list[Press]:
    # Presses that wait for the coach end with a guess, which will leave the entry empty.
    replaces = in_entry and not state.queued_presses
    deletes = state.game.rules.length if replaces else line.count(_DELETE)
    presses = [Press(Button.DELETE)] * deletes + entry.presses_for(line.lstrip(_DELETE))
    return [*presses, Press(Button.GUESS)] if submitted else presses


def _type(state: State, presses: list[Press], update: Update) -> tuple[State, list[Message]]:
    """Press the keys one by one, as the running game would take them. Lists the refusals."""
    said: list[Message] = []
    for press in presses:
        before, state = state.status, update(state, press)
        if state.status.tone is Tone.REFUSAL and state.status is not before:
            said += state.status.messages
    return state, said
