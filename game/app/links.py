"""Addresses that open a mode, a day or a challenge. docs/links.md describes them."""

from binascii import crc32
from datetime import date
from typing import NamedTuple

from game.app import wording
from game.app.modes import CHALLENGE, CLASSIC, COMPUTER, DAILY
from game.engine.codes import FIRST_DAY
from game.engine.rules import RULE_SETS, Rules

_VERSION = "1"
# No i, l, o or u: a link read aloud or retyped should survive.
_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"
_LENGTH = 15
_SCRAMBLE, _OFFSET, _SPAN = 0x9E3779B97F, 0x5DEECE66D5, 2**40
_SCORES, _SALTS, _NUMBERS = 2**10, 2**9, 2**17


class Challenge(NamedTuple):
    rules: Rules
    code: str
    # The sender's count of guesses, or 0 for none.
    to_beat: int = 0
    # Lets the same code be sent again as a fresh challenge.
    salt: int = 0


class Link(NamedTuple):
    mode: str = CLASSIC.name
    day: date | None = None
    challenge: Challenge | None = None
    # What to tell the player if part of the address made no sense.
    trouble: str = ""


def write_token(challenge: Challenge) -> str:
    rules, code, to_beat, salt = challenge
    number = list(RULE_SETS).index(rules.name) * _NUMBERS + int(code)
    number = (number * _SCORES + (to_beat if to_beat < _SCORES else 0)) * _SALTS + salt % _SALTS
    body = ((number * _SCRAMBLE + _OFFSET) % _SPAN).to_bytes(5)
    bits = int.from_bytes(body + crc32(body).to_bytes(4))
    return _VERSION + "".join(_LETTERS[bits >> 5 * i & 31] for i in reversed(range(_LENGTH)))


def read_token(token: str) -> Challenge | None:
    if len(token) != 1 + _LENGTH or token.strip(_LETTERS):
        return None
    bits = sum(_LETTERS.index(letter) << 5 * i for i, letter in enumerate(reversed(token[1:])))
    number = ((bits >> 32) - _OFFSET) * pow(_SCRAMBLE, -1, _SPAN) % _SPAN
    number, salt = divmod(number, _SALTS)
    number, to_beat = divmod(number, _SCORES)
    index, number = divmod(number, _NUMBERS)
    if index >= len(RULE_SETS):
        return None
    rules = list(RULE_SETS.values())[index]
    challenge = Challenge(rules, str(number).zfill(rules.length), to_beat, salt)
    # Writing it again checks the version and the checksum in one go.
    return challenge if rules.allows(challenge.code) and write_token(challenge) == token else None


def read_day(text: str) -> date | None:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if day >= FIRST_DAY and day.isoformat() == text else None


def read_link(query: str, fragment: str) -> Link:
    token = options(fragment).get("c")
    if token is not None:
        if challenge := read_token(token):
            return Link(CHALLENGE.name, challenge=challenge)
        newer = len(token) > _LENGTH and token[0] in "23456789"
        return Link(trouble=wording.LINK_NEWER if newer else wording.LINK_DAMAGED)
    asked = options(query)
    if asked.get("mode") == DAILY.name:
        day = read_day(asked.get("day", ""))
        return Link(DAILY.name, day, trouble=wording.NO_SUCH_DAY * ("day" in asked and not day))
    return Link(COMPUTER.name if asked.get("mode") == COMPUTER.name else CLASSIC.name)


def write_link(link: Link, query: str = "") -> str:
    """The query and fragment for a link, keeping the other options of `query`."""
    parts = [
        part
        for part in query.lstrip("?").split("&")
        if part and part.partition("=")[0] not in ("mode", "day")
    ]
    if link.mode in (DAILY.name, COMPUTER.name):
        parts.append(f"mode={link.mode}")
    if link.day:
        parts.append(f"day={link.day}")
    fragment = f"#c={write_token(link.challenge)}" if link.challenge else ""
    return "?" * bool(parts) + "&".join(parts) + fragment


def options(text: str) -> dict[str, str]:
    """The names and values of a query or fragment, less what chat apps stick to their ends."""
    found: dict[str, str] = {}
    for part in text.lower().replace("?", "&").replace("#", "&").split("&"):
        name, _, value = part.partition("=")
        tail = value.lstrip("0123456789abcdefghijklmnopqrstuvwxyz-")
        found.setdefault(name, value[: len(value) - len(tail)])
    return found
