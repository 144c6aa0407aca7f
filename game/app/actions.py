"""All that can happen to the game."""

from datetime import date
from typing import NamedTuple

from game.app.links import Link
from game.app.save import Save
from game.app.state import Answer, Job, Notice


class Moment(NamedTuple):
    """The clock and the dice, which come with every action so that nothing else reads them."""

    seconds: float
    today: date
    dice: int


class Press(NamedTuple):
    """A button by its `data-action` and `data-value`, or the key or paste that stands for one."""

    name: str
    value: str = ""


class Visit(NamedTuple):
    link: Link


class Merge(NamedTuple):
    """What another tab or the crash copy holds."""

    save: Save


class Restore(NamedTuple):
    backup: Save


class Coached(NamedTuple):
    job: Job
    answer: Answer


class Tell(NamedTuple):
    """A sentence about an errand, shown where the player is looking."""

    text: str
    busy: bool = False


class Warn(NamedTuple):
    notice: Notice | None


Action = Press | Visit | Merge | Restore | Coached | Tell | Warn
