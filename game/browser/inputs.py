"""Turns keys, taps, pastes and the outside world into actions."""

import asyncio
from typing import Any

from pyscript import document, window

from game.app.actions import Merge, Press, Visit
from game.app.early import EarlyInput, replay
from game.app.entry import read_digits
from game.browser import address, clock, dom, taps
from game.browser.errands import ERRANDS, import_backup
from game.browser.session import Session

_KEYS = {
    "Enter": Press("guess"),
    "Backspace": Press("delete"),
    "Delete": Press("delete"),
    "ArrowLeft": Press("step", "-1"),
    "ArrowRight": Press("step", "1"),
    "Escape": Press("cancel"),
    "n": Press("notes"),
    "N": Press("notes"),
}
_CALENDAR_STEPS = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -7, "ArrowDown": 7}
_FIELDS = "input, textarea, select"


def connect(session: Session) -> None:
    dom.listen(document, "keydown", lambda event: _key(session, event))
    dom.listen(document, "click", lambda event: _click(session, event))
    dom.listen(document, "paste", lambda event: _paste(session, event))
    dom.listen(window, "hashchange", lambda _: session.dispatch(Visit(address.read())))
    dom.listen(window, "storage", lambda event: _stored(session, event))
    dom.listen(dom.one("#backup-file"), "change", lambda _: import_backup(session))
    # A link must not outlive the code that it was made from.
    dom.listen(dom.one("#picked"), "input", lambda _: session.dispatch(Press("browse")))
    # A tab that slept, or came back by Back, missed its storage events and its timers.
    dom.listen(window, "pageshow", lambda _: session.dispatch())
    dom.listen(document, "visibilitychange", lambda _: session.dispatch())
    dom.spawn(_tick(session))


def take_early_input() -> EarlyInput:
    """The guesses and the entry that the start-up script has been echoing."""
    guesses = [row.textContent for row in document.querySelectorAll("#waiting .digits")]
    dom.one("#waiting").replaceChildren()
    slots = [slot.textContent for slot in dom.one("#entry").children]
    return EarlyInput(guesses, "".join(slots), len(slots), dom.root.hasAttribute("data-repeats"))


def play_early_input(session: Session, early: EarlyInput) -> None:
    for action in replay(session.state, early):
        session.dispatch(action)


def _press(session: Session, press: Press) -> None:
    if errand := ERRANDS.get(press.name):
        errand(session)
    else:
        session.dispatch(press)


def _key(session: Session, event: Any) -> None:
    # Autofill sends a keydown with no key.
    key, target = getattr(event, "key", ""), event.target
    if event.ctrlKey or event.metaKey or event.altKey or not dom.running():
        return
    if key == "Enter" and event.repeat:
        event.preventDefault()
    elif session.state.panel.name:
        _dialog_key(session, event, key)
    elif not _within(target, f"{_FIELDS}, button, a" if key == "Enter" else _FIELDS):
        press = _KEYS.get(key) or _digit(key, event.code)
        if press is None:
            return
        event.preventDefault()
        # Someone who is down in the help must see what they type.
        if press.name in ("digit", "guess") and not address.EMBEDDED:
            _bring_board_back()
        session.dispatch(press)
        # Someone who tabbed to a button and now types a guess means Enter to submit it.
        if press.name == "digit" and _within(target, "button, a") and not session.state.noting:
            dom.focus(dom.button("guess"))


def _dialog_key(session: Session, event: Any, key: str) -> None:
    target = event.target
    if key == "Escape":
        session.dispatch(Press("panel"))
    elif key == "Enter" and target.hasAttribute("data-enter"):
        _press(session, Press(target.getAttribute("data-enter")))
    elif key in _CALENDAR_STEPS and _within(target, "#calendar"):
        event.preventDefault()
        days = list(dom.one("#calendar").querySelectorAll(":enabled"))
        dom.focus(days[min(max(days.index(target) + _CALENDAR_STEPS[key], 0), len(days) - 1)])


def _bring_board_back() -> None:
    if dom.one("#entry").getBoundingClientRect().bottom < 0:
        window.scrollTo(0, 0)


def _digit(key: str, code: str) -> Press | None:
    """By the character where it is a digit, else by the key's place, as on AZERTY."""
    digit = read_digits(key) if len(key) == 1 else ""
    if not digit and code.startswith("Digit"):
        digit = code.removeprefix("Digit")
    return Press("digit", digit) if digit else None


def _click(session: Session, event: Any) -> None:
    control = _within(event.target, "[data-action], button[data-digit]")
    if not control:
        return
    # After a tap, Enter must submit the guess and not press this button again.
    if event.detail:
        if _within(control, "dialog"):
            dom.focus(dom.one("#panel"))
        else:
            control.blur()
        if taps.is_stray(event, control):
            return
    if digit := dom.or_none(control.getAttribute("data-digit")):
        session.dispatch(Press("digit", digit))
    else:
        value = dom.or_none(control.getAttribute("data-value")) or ""
        _press(session, Press(control.getAttribute("data-action"), value))


def _paste(session: Session, event: Any) -> None:
    if not session.state.panel.name and not _within(event.target, _FIELDS):
        session.dispatch(Press("paste", event.clipboardData.getData("text")))


def _stored(session: Session, event: Any) -> None:
    # The event's own text matters too: a third write may already have replaced it.
    found = session.storage.read_copy(dom.or_none(event.key) or "", dom.or_none(event.newValue))
    session.dispatch(Merge(found) if found else None)


async def _tick(session: Session) -> None:
    """Wake on each minute of the countdown, which includes midnight itself."""
    while True:
        await asyncio.sleep(clock.seconds_to_midnight(clock.now()) % 60 + 0.01)
        session.dispatch()


def _within(target: Any, selector: str) -> Any:
    return dom.or_none(target.closest(selector)) if hasattr(target, "closest") else None
