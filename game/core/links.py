"""Addresses, and the round that each one names. docs/links.md describes them."""

import re
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from game.core import mode as modes
from game.core.mode import MODES, Mode
from game.engine import pack
from game.engine.codes import FIRST_DAY
from game.engine.duel import Rival
from game.engine.rules import Rules
from game.modes.challenge.tokens import may_be_newer, read_token
from game.play.clue_rows import puzzle_key, read_clues
from game.text.message import Message, msg

Options = dict[str, str]

# The option that holds the key, for each mode that has many rounds.
_KEY_OPTIONS = {modes.DAILY.name: "day", modes.PUZZLE.name: "n", modes.DUEL.name: "rival"}
_OURS = ("mode", "rules", "clues", *_KEY_OPTIONS.values())


class Link(NamedTuple):
    mode: Mode = modes.CLASSIC
    # Which of the mode's rounds. Empty for today's, the next or the latest.
    key: str = ""
    # Rules that the link asks for.
    rules: Rules | None = None
    # What to tell the player if part of the address made no sense.
    trouble: tuple[Message, ...] = ()


def read_link(query: str, fragment: str) -> Link:
    # An "&" escaped as "&#38;" cuts the query in two.
    asked = options(f"{query}#{fragment.lstrip('#')}" if query.endswith("&") else query)
    # Some programs escape the "#" too, which moves the token into the query.
    token = options(fragment).get("c", asked.get("c") if "%23c" in query.lower() else None)
    if token is not None:
        return _challenge(token)
    mode = MODES.get(asked.get("mode", ""), modes.CLASSIC)
    try:
        rules = Rules.parse(asked["rules"]) if "rules" in asked else None
    except ValueError:
        unknown = msg("The link asks for rules that this game doesn’t know, so nothing changed.")
        if "clues" in asked:
            return Link(trouble=(unknown,))
        return _READERS.get(mode.name, _plain)(Link(mode), asked)._replace(trouble=(unknown,))
    return _READERS.get(mode.name, _plain)(Link(mode, rules=rules), asked)


def write_link(link: Link, query: str = "") -> str:
    """The query and fragment for a link, keeping the other options of `query`."""
    parts = [part for part in _parts(query) if part.lower().partition("=")[0] not in (*_OURS, "c")]
    mode, key, fragment = link.mode, link.key, ""
    if mode is modes.CHALLENGE:
        fragment = f"#c={key}"
    elif mode is modes.OWN_PUZZLE:
        rules, _, rows = key.partition(":")
        parts += ["mode=puzzle", f"clues={rows}", *[f"rules={rules}"] * (not rules.isdigit())]
    elif mode is not modes.CLASSIC:
        parts += [f"mode={mode.name}", *([f"{_KEY_OPTIONS[mode.name]}={key}"] if key else [])]
    if link.rules:
        parts.append(f"rules={link.rules.name}")
    return "?" * bool(parts) + "&".join(parts) + fragment


def options(text: str) -> Options:
    """The names and values of a query or fragment, less what chat apps stick to their ends."""
    found: Options = {}
    for part in _parts(text):
        name, _, value = part.lower().partition("=")
        # A row may be malformed anywhere, and cutting it there could leave another puzzle.
        if name == "clues":
            found.setdefault(name, re.sub(r"(%[0-9a-f]{2}|[^0-9a-z]){1,20}$", "", value[:2000]))
        else:
            tail = value.lstrip("0123456789abcdefghijklmnopqrstuvwxyz-")
            found.setdefault(name, value[: len(value) - len(tail)])
    return found


def read_day(text: str) -> date | None:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if day >= FIRST_DAY and day.isoformat() == text else None


def read_number(text: str) -> int | None:
    """The number of one of the pack's puzzles."""
    sound = text.isascii() and text.isdigit() and len(text) < 9 and 0 < int(text) <= pack.COUNT
    return int(text) if sound else None


def _parts(text: str) -> list[str]:
    """Mail and chat programs escape a link's punctuation, some of them twice."""
    escape = r"(?i)%(?:25)*(23|26|2d|3b|3d|3f|5f)"
    plain = re.sub(escape, lambda found: chr(int(found[1], 16)), text)
    return [part for part in re.split(r"(?i)&(?:amp;|#0*38;)*|[?#]", plain) if part]


def _challenge(token: str) -> Link:
    if read_token(token):
        return Link(modes.CHALLENGE, token)
    if may_be_newer(token):
        trouble = msg("That challenge link is damaged, or needs a newer version. Try a reload.")
    else:
        trouble = msg("That challenge link is damaged or cut short, so this is Classic.")
    return Link(trouble=(trouble,))


def _plain(link: Link, asked: Options) -> Link:
    """A mode that needs a key, but has no option for it, can't be opened by name."""
    return link if link.mode.random or link.mode is modes.PRACTICE else Link()


def _daily(link: Link, asked: Options) -> Link:
    if "day" not in asked or read_day(asked["day"]):
        return link._replace(key=asked.get("day", ""))
    return link._replace(
        trouble=(msg("There is no daily code for that date, so this is today’s."),)
    )


def _puzzle(link: Link, asked: Options) -> Link:
    if "clues" in asked:
        found = read_clues(asked["clues"], link.rules)
        if isinstance(found, list):
            return Link(trouble=(msg("That puzzle link can’t be opened."), *found))
        return Link(modes.OWN_PUZZLE, puzzle_key(found))
    if number := read_number(asked.get("n", "")):
        return link._replace(key=str(number))
    trouble = msg("There is no such puzzle: they run from 1 to {last}.", last=pack.COUNT)
    return link._replace(trouble=(trouble,) * ("n" in asked))


def _duel(link: Link, asked: Options) -> Link:
    if asked.get("rival") in list(Rival):
        return link._replace(key=asked["rival"])
    trouble = msg("The link names a rival that this game doesn’t know.")
    return link._replace(trouble=(trouble,) * ("rival" in asked))


_READERS: dict[str, Callable[[Link, Options], Link]] = {
    modes.DAILY.name: _daily,
    modes.PUZZLE.name: _puzzle,
    modes.DUEL.name: _duel,
}
