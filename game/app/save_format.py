"""A save as text, and back. docs/save-format.md describes the format."""

import json
import re
from typing import Any, NamedTuple

from game.app.modes import MODES
from game.app.save import THEMES, Save, Settings, merge
from game.app.sheet_format import UnsoundError, decode_sheet, encode_sheet, need, whole_number
from game.engine.results import OUTCOMES, Result, Results
from game.engine.rules import RULE_SETS

GAME = "bulls-and-cows"
VERSION = 1

# Deep nesting overflows the browser's stack, which Python cannot catch.
_MOST_DEPTH = 100

_RESULT = (
    rf"([0-9a-z-]{{1,32}}) ({'|'.join(MODES)}) ({'|'.join(RULE_SETS)}) "
    rf"([0-9]{{1,12}}) (0(?= left)|[1-9][0-9]{{0,5}}) ({'|'.join(OUTCOMES)})( late)?"
)


class Reading(NamedTuple):
    """All that was sound in a text, and what was wrong: "", "damaged", "newer" or "foreign"."""

    save: Save
    fault: str = ""


def encode(save: Save, *, sheets: bool = True, results: bool = True) -> str:
    """The save, or one of the two halves that the browser keeps it in."""
    fields = [f'"game":"{GAME}","version":{VERSION},"erased":{save.erased}']
    if sheets:
        rounds = ",".join(encode_sheet(save.sheets[slot]) for slot in sorted(save.sheets))
        changed, rules, theme = save.settings
        fields.append(f'"settings":{{"changed":{changed},"rules":"{rules}","theme":"{theme}"}}')
        fields.append(f'"rounds":[{rounds}]')
    if results:
        lines = sorted(
            f'"{round_id} {mode} {rules} {ended} {guesses} {outcome}{" late" * late}"'
            for round_id, mode, rules, ended, guesses, outcome, late in save.results.values()
        )
        fields.append(f'"results":[{",".join(lines)}]')
    return f"{{{','.join(fields)}}}"


def decode(text: str) -> Reading:
    """Never raises, whatever the text."""
    document = _parse(text)
    intact = isinstance(document, dict)
    if not intact:
        document = _salvage(text)
    version = document.get("version")
    ours = document.get("game") == GAME
    if ours and type(version) is int and version > VERSION:
        return Reading(Save(), "newer")
    reading = _read(document)
    if not ours:
        return reading._replace(fault="foreign")
    if not intact or version != VERSION:
        return reading._replace(fault="damaged")
    return reading


def join(readings: list[Reading], erased: int | None) -> Save:
    """Merge the halves of one store, given its last known `erased`, or None at start.

    That one number can void everything, so a damaged text's is never believed. Halves that
    disagree at start count as the older; after a real erasure the crash copy says otherwise.
    """
    sound = [save.erased for save, fault in readings if not fault]
    believed = min(sound, default=0) if erased is None else max([erased, *sound])
    joined = Save(believed)
    for save, fault in readings:
        joined = merge(joined, save._replace(erased=believed) if fault or erased is None else save)
    return joined


def _read(document: dict[str, Any]) -> Reading:
    """Each part stands alone, so a bad round never costs a result."""
    faults = []

    def sound(read: Any, value: Any, fallback: Any) -> Any:
        try:
            return read(value)
        except UnsoundError:
            faults.append(value)
            return fallback

    erased = sound(whole_number, document.get("erased"), 0)
    settings = sound(_settings, document.get("settings", Settings()._asdict()), Settings())
    rounds = sound(_list, document.get("rounds", []), [])
    sheets = [sheet for fields in rounds if (sheet := sound(decode_sheet, fields, None))]
    lines = sound(_list, document.get("results", []), [])
    results = _results(lines)
    by_slot = {sheet.slot: sheet for sheet in sheets}
    whole = (
        not faults
        and len(results) == len(lines)
        and len(by_slot) == len(sheets)
        and ("rounds" in document or "results" in document)
    )
    return Reading(Save(erased, settings, by_slot, results), "" if whole else "damaged")


def _list(value: Any) -> Any:
    need(isinstance(value, list))
    return value


def _settings(fields: Any) -> Settings:
    need(isinstance(fields, dict))
    need(fields.get("rules") in list(RULE_SETS) and fields.get("theme") in THEMES)
    return Settings(whole_number(fields.get("changed")), fields["rules"], fields["theme"])


def _results(lines: list[Any]) -> Results:
    if not lines:
        return {}
    # One pass of one pattern, and no constructor call: ten thousand lines must not slow the start.
    text = "\n".join([line for line in lines if type(line) is str])
    make = tuple.__new__
    return {
        round_id: make(Result, (round_id, mode, rules, int(ended), int(count), outcome, late != ""))
        for round_id, mode, rules, ended, count, outcome, late in re.findall(
            f"(?m)^{_RESULT}$", text
        )
    }


def _parse(text: str) -> Any:
    """The JSON value, or None."""
    if text.count("[") + text.count("{") > _MOST_DEPTH and _too_deep(text):
        return None
    try:
        return json.loads(text)
    except ValueError:
        return None


def _too_deep(text: str) -> bool:
    depth = 0
    for token in re.finditer(r'(?s)"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])', text):
        depth += bool(token[1]) - bool(token[2])
        if not 0 <= depth <= _MOST_DEPTH:
            return True
    return False


def _salvage(text: str) -> dict[str, Any]:
    """The fields that can still be made out in broken JSON."""
    document: dict[str, Any] = {
        "game": GAME if f'"{GAME}"' in text else None,
        "rounds": [_parse(part) for part in re.findall(r'\{\s*"slot"[^{}]*\}', text)],
        "results": [match[0][1:-1] for match in re.finditer(f'"{_RESULT}"', text)],
    }
    for name, value in re.findall(r'"(version|erased)"\s*:\s*([0-9]{1,15})\s*,', text):
        document.setdefault(name, int(value))
    if settings := re.search(r'\{\s*"changed"[^{}]*\}', text):
        document["settings"] = _parse(settings[0])
    return document
