"""One round of a save as JSON, and back, with every value checked."""

import json
from binascii import crc32
from functools import lru_cache
from typing import Any

from game.app import dealing
from game.app.links import read_day, read_token
from game.app.modes import CHALLENGE, DAILY, MODES
from game.app.sheet import BLANK, Draft, Sheet
from game.engine.notes import Notes
from game.engine.round import Round, can_earn
from game.engine.rules import RULE_SETS, Clue, Reply, Rules

# Any odd number scrambles the code reversibly. This hides it from a glance, nothing more.
_VEIL = 0x9E3779B1
_WORD = 2**32


class UnsoundError(ValueError):
    """A value that the game could not have written."""


def need(condition: object) -> None:
    if not condition:
        raise UnsoundError


def whole_number(value: Any) -> int:
    need(type(value) is int and 0 <= value < 10**15)
    return int(value)


# A key press changes one sheet; the others come from here.
@lru_cache(maxsize=64)
def encode_sheet(sheet: Sheet) -> str:
    draft, rules = sheet.draft, sheet.rules
    placed = dict(draft.notes.placed)
    fields = {
        "slot": sheet.slot,
        "id": sheet.id,
        "deal": sheet.deal,
        "rules": rules.name,
        "code": f"{(int(sheet.round.code) * _VEIL + crc32(sheet.id.encode())) % _WORD:08x}",
        "guesses": sheet.round.guesses,
        "turns": sheet.turns,
        "given_up": sheet.round.given_up,
        "hinted": sheet.hinted,
        "late": sheet.late,
        "edits": draft.edits,
        "entry": draft.entry,
        "out": draft.notes.out,
        "in": draft.notes.present,
        "placed": "".join(placed.get(place, BLANK) for place in range(rules.length)),
        "answers": draft.answers,
        "told": draft.told,
    }
    return json.dumps(fields, separators=(",", ":"))


def decode_sheet(fields: Any) -> Sheet:
    need(isinstance(fields, dict))
    slot, round_id = _field(fields, "slot", str), _field(fields, "id", str)
    need(0 < len(round_id) <= 32 and not round_id.strip("0123456789abcdefghijklmnopqrstuvwxyz-"))
    need(_field(fields, "rules", str) in RULE_SETS)
    rules = RULE_SETS[fields["rules"]]
    guesses = tuple(_code(guess, rules) for guess in _field(fields, "guesses", list))
    turns = tuple(map(whole_number, _field(fields, "turns", list)))
    code = _unveil(_field(fields, "code", str), round_id, rules)
    sheet = Sheet(
        slot,
        round_id,
        whole_number(fields.get("deal")),
        Round(rules, code, guesses, _field(fields, "given_up", bool)),
        turns,
        _field(fields, "hinted", bool),
        _field(fields, "late", bool),
        _draft(fields, rules),
    )
    need(len(turns) == len(guesses) and sheet == sheet.with_turns(zip(turns, guesses, strict=True)))
    _check_slot(sheet)
    if sheet.mode.player_guesses:
        need(not sheet.draft.answers and not sheet.draft.told)
    else:
        need(not guesses and not sheet.round.given_up)
        need(sheet.draft.answers or not sheet.draft.told)
    return sheet


def _check_slot(sheet: Sheet) -> None:
    """A daily or challenge sheet must hold the very code that its slot names."""
    mode, _, name = sheet.slot.partition(":")
    if mode == DAILY.name and (day := read_day(name)):
        dealt = dealing.daily(day, day)
    elif mode == CHALLENGE.name and (challenge := read_token(name)):
        dealt = dealing.challenge(challenge)
    else:
        need(sheet.slot in MODES and MODES[sheet.slot].rolled)
        return
    need((sheet.slot, sheet.id, sheet.round[:2]) == (dealt.slot, dealt.id, dealt.round[:2]))


def _field(fields: dict[str, Any], name: str, kind: type) -> Any:
    need(type(fields.get(name)) is kind)
    return fields[name]


def _code(value: Any, rules: Rules) -> str:
    need(isinstance(value, str) and rules.allows(value))
    return str(value)


def _unveil(veiled: str, round_id: str, rules: Rules) -> str:
    need(len(veiled) == 8 and not veiled.strip("0123456789abcdef"))
    number = (int(veiled, 16) - crc32(round_id.encode())) * pow(_VEIL, -1, _WORD) % _WORD
    return _code(str(number).zfill(rules.length), rules)


def _draft(fields: dict[str, Any], rules: Rules) -> Draft:
    entry, out, present, placed, told = (
        _field(fields, name, str) for name in ("entry", "out", "in", "placed", "told")
    )
    for places in (entry, placed):
        need(len(places) <= rules.length and not places.strip(rules.digits + BLANK))
    pins = tuple((place, digit) for place, digit in enumerate(placed) if digit != BLANK)
    marked = out + present + "".join({digit for _, digit in pins})
    need(not marked.strip(rules.digits) and len(set(marked)) == len(marked))
    return Draft(
        whole_number(fields.get("edits")),
        entry.rstrip(BLANK),
        Notes(out, present, pins),
        tuple(_answer(answer, rules) for answer in _field(fields, "answers", list)),
        told and _code(told, rules),
    )


def _answer(value: Any, rules: Rules) -> Clue:
    need(isinstance(value, list) and len(value) == 3)
    guess, reply = _code(value[0], rules), Reply(*map(whole_number, value[1:]))
    need(can_earn(guess, reply))
    return (guess, *reply)
