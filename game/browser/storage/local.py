"""localStorage, as a store."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from game.browser.dom import or_none


class LocalStore:
    def __init__(self, area: Any) -> None:
        self._area = area

    def get(self, key: str) -> str | None:
        text: str | None = or_none(self._try(lambda: self._area.getItem(key)))
        return text

    def put(self, key: str, text: str) -> None:
        self._try(lambda: self._area.setItem(key, text))

    def remove(self, key: str) -> None:
        self._try(lambda: self._area.removeItem(key))

    def names(self) -> list[str]:
        return list(self._try(lambda: window.Object.keys(self._area)))

    @staticmethod
    def _try(call: Callable[[], Any]) -> Any:
        try:
            return call()
        except JsException as error:
            raise OSError(error.name) from None


def local_store() -> LocalStore | None:
    """None where the browser denies storage."""
    try:
        area = or_none(window.localStorage)
    except (JsException, AttributeError):
        return None
    return None if area is None else LocalStore(area)
