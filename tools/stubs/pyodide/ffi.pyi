from collections.abc import Callable
from typing import Any

class JsException(Exception):  # noqa: N818
    name: str

jsnull: object

def create_proxy(function: Callable[..., Any]) -> Any: ...
def to_js(value: object, *, dict_converter: Any = ...) -> Any: ...
