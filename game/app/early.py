"""What becomes of the keys pressed before Python was ready."""

from typing import NamedTuple

from game.app import wording
from game.app.actions import Action, Press, Tell
from game.app.state import State


class EarlyInput(NamedTuple):
    guesses: list[str]
    entry: str
    # The board that was on show. A link or the crash copy can bring other rules.
    length: int
    repeats: bool


def replay(state: State, early: EarlyInput) -> list[Action]:
    """The ordinary actions that stand for them.

    The player typed at an empty board. If the round turns out to be anything else, nothing is
    submitted: their first line waits in the entry until they have seen the rows.
    """
    sheet, guesses, entry = state.sheet, early.guesses, early.entry
    held = Press("paste", guesses[0] if guesses else entry)
    if not held.value or sheet.over or not sheet.mode.player_guesses:
        return []
    # A refusal this early is about the link, so this is not the round the player came for.
    if state.status.tone == "refusal":
        return [held, Tell(state.status.text)]
    as_shown = (sheet.rules.length, sheet.rules.repeats) == (early.length, early.repeats)
    if not (sheet.blank and as_shown):
        return [held, Tell(wording.EARLY_HELD)] if guesses else [held]
    # Whole lines, not single keys: a refused guess stays in the entry and would block the next.
    actions: list[Action] = []
    for guess in guesses:
        actions += [Press("paste", guess), Press("guess")]
    return [*actions, Press("paste", entry)] if entry else actions
