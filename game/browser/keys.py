"""Which press a key stands for."""

from game.core.buttons import Button, Press
from game.play.entry import read_digits

_NAMED = {
    "Enter": Press(Button.GUESS),
    "Backspace": Press(Button.DELETE),
    "Delete": Press(Button.DELETE),
    "ArrowLeft": Press(Button.STEP, "-1"),
    "ArrowRight": Press(Button.STEP, "1"),
    "Escape": Press(Button.CANCEL),
    "n": Press(Button.NOTES),
    "N": Press(Button.NOTES),
}


def press_for(key: str, code: str) -> Press | None:
    """A digit goes by its character, or else by the key's place.

    The place is all there is on AZERTY, with NumLock off, or while an input method holds the keys.
    """
    digit = read_digits(key) if len(key) == 1 else ""
    if not digit and code[:-1] in ("Digit", "Numpad") and code[-1].isdigit():
        digit = code[-1]
    if digit:
        return Press(Button.DIGIT, digit)
    if key == "Process" or not key.isascii():
        key = {"NumpadEnter": "Enter", "KeyN": "n"}.get(code, code)
    return _NAMED.get(key)
