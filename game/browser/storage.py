"""localStorage, the store of record. It is always read before it is written."""

from binascii import crc32
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from game.app import wording
from game.app.save import Save
from game.app.save_format import GAME, Reading, decode, encode, join
from game.app.state import Notice
from game.browser.dom import or_none

# Two halves, so that a key press never rewrites the long list of results.
ROUNDS, RESULTS = f"{GAME}:save", f"{GAME}:results"
_DAMAGED = f"{GAME}:damaged:"

_NEWER = Notice(wording.SAVE_NEWER, "reload")
FAILING = Notice(wording.SAVE_FAILING)


class Storage:
    def __init__(self, copy: Callable[[str, str], None]) -> None:
        self._copy = copy
        # The text last read from or written to each key, and the last handed to the crash copy.
        self._seen: dict[str, str | None] = {ROUNDS: None, RESULTS: None}
        self._copied: dict[str, str] = {}
        # The results as text, with what that text says: encoding thousands takes a while.
        self._results: tuple[object, str] = (None, "")
        self._erased: int | None = None
        self._told: set[Notice] = set()
        self._news: list[Notice] = []
        self._blind = False
        self.newer = False
        self.failing = False
        try:
            self._area: Any = or_none(window.localStorage)
        except (JsException, AttributeError):
            self._area = None
        if self._area is None:
            self._tell(Notice(wording.SAVE_DENIED))

    def read(self, *, thorough: bool) -> Save | None:
        """What the store holds that this tab hasn't seen, if anything."""
        if self._area is None:
            return None
        thorough, self._blind = thorough or self._blind, False
        rounds = self._read(ROUNDS)
        results = self._read(RESULTS) if thorough or rounds else None
        return self._join([half for half in (rounds, results) if half])

    def read_copy(self, key: str, text: str | None) -> Save | None:
        """The same for a text from the crash copy or a storage event."""
        if text is None or text == self._seen.get(key, text):
            return None
        reading = decode(text)
        if reading.fault == "newer":
            self._meet_newer()
        return self._join([reading])

    def has_new_results(self, save: Save) -> bool:
        return self._results[0] != (save.erased, save.results)

    def write(self, save: Save) -> None:
        if self.newer:
            return
        text = encode(save, sheets=False) if self.has_new_results(save) else self._results[1]
        self._results = (save.erased, save.results), text
        if self._erased is not None and self._erased != save.erased:
            self._drop_damaged()
        self._erased = save.erased
        # Results first: a new round must not land without the result of the old one.
        texts = {RESULTS: text, ROUNDS: encode(save, results=False)}
        for key, text in texts.items():
            if text != self._copied.get(key):
                self._copied[key] = text
                self._copy(key, text)
        if self._area is not None:
            self.failing = self._blind or not all(map(self._write, texts, texts.values()))
            if self.failing:
                self._tell(FAILING)

    def news(self) -> Notice | None:
        """The next thing to tell the player. Each is told once."""
        return self._news.pop(0) if self._news else None

    def recovered(self) -> None:
        """The player has seen the warning go, so must be told if saving fails again."""
        self._told.discard(FAILING)

    def _join(self, readings: list[Reading]) -> Save | None:
        return join(readings, self._erased) if readings else None

    def _read(self, key: str) -> Reading | None:
        try:
            text = or_none(self._area.getItem(key))
        except JsException:
            # What can't be read must not be overwritten.
            self._blind = True
            return None
        if text == self._seen[key]:
            return None
        self._seen[key] = text
        if text is None:
            return None
        save, fault = reading = decode(text)
        if fault == "newer":
            self._meet_newer()
        elif fault:
            self._set_aside(key, text)
        elif key == RESULTS:
            self._results = (save.erased, save.results), text
        return reading

    def _write(self, key: str, text: str) -> bool:
        if text != self._seen[key] and self._put(key, text):
            self._seen[key] = text
        return text == self._seen[key]

    def _put(self, key: str, text: str) -> bool:
        try:
            self._area.setItem(key, text)
        except JsException:
            return False
        return True

    def _set_aside(self, key: str, text: str) -> None:
        aside = f"{_DAMAGED}{crc32(text.encode(errors='replace')):08x}"
        self._seen[key] = None
        if not self._put(aside, text):
            # No room for it twice, so move it, if the store still takes writes at all.
            # Failing that, it stays and is not overwritten.
            if self._put(key, text):
                with suppress(JsException):
                    self._area.removeItem(key)
            if not self._put(aside, text):
                self._put(key, text)
                self._blind = True
                return
        self._tell(Notice(wording.SAVE_DAMAGED))

    def _drop_damaged(self) -> None:
        if self._area is None:
            return
        with suppress(JsException):
            for key in list(window.Object.keys(self._area)):
                if key.startswith(_DAMAGED):
                    self._area.removeItem(key)

    def _meet_newer(self) -> None:
        self.newer = True
        self._tell(_NEWER)

    def _tell(self, notice: Notice) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._news.append(notice)
