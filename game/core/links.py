"""Addresses, and the game that each one names. docs/links.md describes them."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from game.engine.rules import Rules
from game.text.message import Message, msg

if TYPE_CHECKING:
    from game.core.mode import Mode, Modes

# By name, in lower case. The name of one in the fragment begins with "#".
Options = dict[str, str]
# Why something that the player brought can't be used.
Trouble = list[Message]

# No address of ours comes near this. The rest of a longer one isn't read.
_LONGEST = 8000
_UNKNOWN_RULES = msg("The link asks for rules that this game doesn’t know, so nothing changed.")


class Link(NamedTuple):
    mode: "Mode"
    # Which of the mode's games. Empty for its usual one, such as today's.
    which: str = ""
    # Rules that the link asks for.
    rules: Rules | None = None
    # What to tell the player if part of the address made no sense.
    trouble: tuple[Message, ...] = ()


def home_link(modes: "Modes") -> Link:
    return Link(next(iter(modes.values())))


def read_link(address: str, modes: "Modes") -> Link:
    """`address` is the query and the fragment."""
    options = read_options(address)
    # A token in the fragment says everything, so the query is then ignored.
    tokens = {name: value for name, value in options.items() if name.startswith("#")}
    if link := _ask_modes(tokens, None, modes):
        return link
    try:
        rules, trouble = Rules.parse(options["rules"]) if "rules" in options else None, []
    except ValueError:
        rules, trouble = None, [_UNKNOWN_RULES]
    link = _ask_modes(options, rules, modes) or home_link(modes)._replace(rules=rules)
    return link._replace(trouble=tuple(trouble or link.trouble))


def _ask_modes(options: Options, rules: Rules | None, modes: "Modes") -> Link | None:
    # From the end of the list, so that a mode can take some addresses from an earlier one.
    for mode in reversed(list(modes.values())):
        found = mode.read_link(options, rules)
        if isinstance(found, list):
            return home_link(modes)._replace(trouble=tuple(found))
        if found:
            return found
    return None


def write_link(link: Link, kept: Iterable[str] = ()) -> str:
    """The query and fragment for a link. The query begins with the options that are `kept`."""
    options = link.mode.write_link(link.which) | ({"rules": link.rules.name} if link.rules else {})
    parts = [*kept, *(f"{name}={value}" for name, value in options.items())]
    query = "&".join(part for part in parts if not part.startswith("#"))
    fragment = "".join(part for part in parts if part.startswith("#"))
    return f"?{query}{fragment}" if query else fragment


def page_options(address: str, modes: "Modes") -> list[str]:
    """The parts of the query that say nothing about the game, such as `embed`, as written."""
    ours = {"mode", "rules", *(name for mode in modes.values() for name in mode.options)}
    parts = (part for part in _parts(address) if not part.startswith("#"))
    return [part for part in parts if part.lower().partition("=")[0] not in ours]


def read_options(address: str) -> Options:
    options: Options = {}
    for part in _parts(address):
        name, _, value = part.lower().partition("=")
        options.setdefault(name, _without_tail(value))
    return options


def _without_tail(value: str) -> str:
    """The value less what a chat app or the sender's sentence has stuck to its end."""
    kept = re.split(r"[^0-9a-z_-]|_(?![0-9])", value, maxsplit=1)[0]
    # If more rows follow, the value is damaged in the middle, and its start is another puzzle.
    return value if re.search("[0-9]-[0-9]-[0-9]", value[len(kept) :]) else kept.rstrip("-")


def _parts(address: str) -> list[str]:
    """Mail and chat programs escape a link's punctuation in several ways, some of them twice."""
    escape = r"(?i)%(?:25)*(23|26|2d|3b|3d|3f|5c|5f)"
    plain = re.sub(escape, lambda found: chr(int(found[1], 16)), address[:_LONGEST])
    plain = re.sub(r"(?i)&(?:amp;|#0*38;|#x0*26;)+", "&", plain.replace("\\", ""))
    query, _, fragment = plain.partition("#")
    in_fragment = (f"#{part}" for part in re.findall("[^?&#]+", fragment))
    return [*re.findall("[^?&]+", query), *in_fragment]
