"""Parsing JSON that may be broken or too deeply nested."""

import json
import re
from typing import Any

# Deep nesting overflows the browser's stack, which Python cannot catch.
_MOST_DEPTH = 100


def parse(text: str) -> Any:
    """The JSON value, or None."""
    if nests_too_deeply(text):
        return None
    try:
        return json.loads(text)
    except ValueError:
        return None


def salvage(text: str, game: str, result: str) -> dict[str, Any]:
    """The fields of a save that can still be made out. `result` is the pattern of one result."""
    document: dict[str, Any] = {
        "game": game if f'"{game}"' in text else None,
        "rounds": [parse(part) for part in re.findall(r'\{\s*"(?:shelf|slot)"[^{}]*\}', text)],
        "results": [match[0][1:-1] for match in re.finditer(f'"{result}"', text)],
    }
    if erased := re.search(r'"erased"\s*:\s*([0-9]{1,15})\s*,', text):
        document["erased"] = int(erased[1])
    if settings := re.search(r'\{\s*"changed"[^{}]*\}', text):
        document["settings"] = parse(settings[0])
    return document


def nests_too_deeply(text: str) -> bool:
    if text.count("[") + text.count("{") <= _MOST_DEPTH:
        return False
    # Without the strings, whose brackets don't count, little is left to walk through.
    bare = re.sub(r'(?s)(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', "", text)
    depth = 0
    for bracket in bare:
        depth += 1 if bracket in "[{" else -1
        if not 0 <= depth <= _MOST_DEPTH:
            return True
    return False
