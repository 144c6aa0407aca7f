"""Every press that the game knows. Each value is a button's `data-action`."""

from enum import StrEnum
from typing import NamedTuple


class Button(StrEnum):
    # The entry
    DIGIT = "digit"
    DELETE = "delete"
    PASTE = "paste"
    SLOT = "slot"
    STEP = "step"
    CANCEL = "cancel"
    GUESS = "guess"
    TAKE_LINE = "take-line"
    LEAVE_LINE = "leave-line"
    # Notes
    NOTES = "notes"
    MARK = "mark"
    MARK_CELL = "mark-cell"
    UNDO_NOTE = "undo-note"
    CLEAR_NOTES = "clear-notes"
    # The coach
    HINT = "hint"
    NOTE_IT = "note-it"
    TURN_CARD = "turn-card"
    LIST_CODES = "list-codes"
    CLOSE_HINT = "close-hint"
    SOLUTION = "solution"
    REVIEW = "review"
    PRACTISE = "practise"
    # Rounds
    OPEN = "open"
    NEW = "new"
    AGAIN = "again"
    RESTORE = "restore"
    REVEAL = "reveal"
    GIVE_UP = "give-up"
    TAKE_BACK = "undo"
    DEAL_CODE = "deal-code"
    NAME = "name"
    # Dialogs
    PANEL = "panel"
    MONTH = "month"
    LEVEL = "level"
    FIGURES = "figures"
    RULES = "rules"
    APPLY_RULES = "apply-rules"
    THEME = "theme"
    AID = "aid"
    LANGUAGE = "language"
    PICK_CODE = "pick-code"
    EDIT_CODE = "edit-code"
    EDIT_CLUES = "edit-clues"
    OWN_RULES = "own-rules"
    CHECK_CLUES = "check-clues"
    ERASE = "erase"
    DISMISS = "dismiss"


class Press(NamedTuple):
    """A button with its `data-value`, or the key or paste that stands for one."""

    button: Button
    value: str = ""
