"""Keeps the lines that were typed but not played, so that a reload of the tab offers them again."""

import re
from contextlib import suppress

from game.browser.storage.storage import Store
from game.core.game import GAP
from game.core.state import State, UnplayedLine
from game.saves.format import GAME

HELD = f"{GAME}:held"
_ENTRY = re.compile(rf"^(\S+) ([0-9{GAP}]+)$", re.MULTILINE)


class UnplayedLines:
    """Why a line was refused isn't kept: taking the line checks it again."""

    def __init__(self, store: Store | None) -> None:
        self._store = store
        self._kept: tuple[UnplayedLine, ...] = ()

    def read(self) -> tuple[UnplayedLine, ...]:
        with suppress(OSError):
            text = self._store.get(HELD) if self._store is not None else None
            self._kept = tuple(UnplayedLine(*each) for each in _ENTRY.findall(text or ""))
        return self._kept

    def follow(self, state: State) -> None:
        if self._store is None or state.unplayed_lines == self._kept:
            return
        with suppress(OSError):
            self._store.put(
                HELD, "\n".join(f"{each.round_id} {each.line}" for each in state.unplayed_lines)
            )
            self._kept = state.unplayed_lines
