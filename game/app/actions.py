"""All that can happen to the game."""

from typing import NamedTuple

from game.core.buttons import Press
from game.core.links import Link
from game.core.save import Save
from game.core.state import CoachRequest, CoachResult, Notice, UnplayedLine
from game.text.message import Message


class Visit(NamedTuple):
    link: Link


class Merge(NamedTuple):
    """What another tab or the crash copy holds."""

    save: Save


class Import(NamedTuple):
    backup: Save


class Coached(NamedTuple):
    request: CoachRequest
    # None if the coach could not be loaded.
    apply_result: CoachResult | None


class Tell(NamedTuple):
    """How sharing, copying or a download went. It is shown where the player is looking."""

    message: Message


class Warn(NamedTuple):
    notice: Notice | None


class OfferText(NamedTuple):
    """Text for the player to copy, where the game may not."""

    text: str


class RestoreLines(NamedTuple):
    """The unplayed lines that this tab had before a reload."""

    lines: tuple[UnplayedLine, ...]


class Early(NamedTuple):
    """What was typed at one board before Python was ready. early.py describes the fields."""

    lines: tuple[str, ...]
    typing: str
    shown: str
    in_entry: bool


Action = Press | Visit | Merge | Import | Coached | Tell | Warn | OfferText | RestoreLines | Early
