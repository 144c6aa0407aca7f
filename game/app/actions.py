"""All that can happen to the game."""

from collections.abc import Callable
from typing import NamedTuple

from game.app.buttons import Press
from game.app.rounds.links import Link
from game.app.saves.save import Save
from game.app.state import Held, Job, Notice, State
from game.app.text.message import Message

# What the coach found out, as the change that it makes.
Finding = Callable[[State], State]


class Visit(NamedTuple):
    link: Link


class Merge(NamedTuple):
    """What another tab or the crash copy holds."""

    save: Save


class Import(NamedTuple):
    backup: Save


class Coached(NamedTuple):
    job: Job
    # None if the coach could not be loaded.
    finding: Finding | None


class Tell(NamedTuple):
    """News of an errand, shown where the player is looking."""

    message: Message


class Warn(NamedTuple):
    notice: Notice | None


class OfferText(NamedTuple):
    """Text for the player to copy, where the game may not."""

    text: str


class Hold(NamedTuple):
    """The lines that this tab was holding before a reload."""

    lines: tuple[Held, ...]


class Early(NamedTuple):
    """What was pressed before Python was ready, and the mark of the board then on show."""

    steps: tuple[tuple[str, str], ...]
    shown: str


Action = Press | Visit | Merge | Import | Coached | Tell | Warn | OfferText | Hold | Early
