"""A second copy of the save in IndexedDB, which a killed browser doesn't lose."""

import asyncio
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException, create_proxy
from pyscript import window

from game.saves.format import GAME

_STORE = "copy"


class CrashCopy:
    """Best effort: where IndexedDB fails, the game goes on without it."""

    def __init__(self) -> None:
        self._database: Any = None
        self._waiting: dict[str, str] = {}
        self._accepting = False

    async def read(self, *keys: str) -> dict[str, str]:
        try:
            opening = window.indexedDB.open(GAME, 1)
            self._database = await _outcome(opening)
            store = self._database.transaction(_STORE).objectStore(_STORE)
            reads = [_outcome(store.get(key)) for key in keys]
            texts = await asyncio.gather(*reads)
        except (JsException, AttributeError, OSError):
            return {}
        return {key: text for key, text in zip(keys, texts, strict=True) if isinstance(text, str)}

    def accept_writes(self) -> None:
        """Call once what was read is merged, or an older game would overwrite it."""
        self._accepting = True
        self._flush()

    def write(self, key: str, text: str) -> None:
        """Queued, so that a key press doesn't wait for it."""
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._flush)
        self._waiting[key] = text

    def _flush(self) -> None:
        if not (self._accepting and self._database and self._waiting):
            return
        waiting, self._waiting = self._waiting, {}
        with suppress(JsException):
            transaction = self._database.transaction(_STORE, "readwrite")
            for key, text in waiting.items():
                transaction.objectStore(_STORE).put(text, key)
            transaction.commit()


def _outcome(request: Any) -> "asyncio.Future[Any]":
    future = asyncio.get_running_loop().create_future()

    def settle(event: Any) -> None:
        if event.type == "upgradeneeded":
            request.result.createObjectStore(_STORE)
        elif event.type == "success":
            future.set_result(request.result)
        else:
            future.set_exception(OSError(request.error.name))

    request.onupgradeneeded = request.onsuccess = request.onerror = create_proxy(settle)
    return future
