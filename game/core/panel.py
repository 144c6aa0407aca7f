"""The open dialog, and what it is showing."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from game.core.cards import Card
from game.engine.pack import Level
from game.engine.round import Round
from game.engine.rules import Clue
from game.text.message import Message


class PanelName(StrEnum):
    MENU = "menu"
    CALENDAR = "calendar"
    CHALLENGE = "challenge"
    STATISTICS = "statistics"
    RULES = "rules"
    SETTINGS = "settings"
    LANGUAGE = "language"
    RIVALS = "rivals"
    PUZZLES = "puzzles"
    OWN_PUZZLE = "own"
    ERASE = "erase"
    GIVE_UP = "give-up"
    COPY = "copy"
    REVIEW = "review"
    HELP = "help"


class ReviewRow(NamedTuple):
    clue: Clue
    # How many codes fitted before and after the reply.
    before: int
    after: int
    # The coach's name for the skill, which sets the colour, and the player's.
    grade: str
    verdict: Message
    luck: Message | None
    remarks: tuple[Message, ...]


class Review(NamedTuple):
    title: Message
    lesson: tuple[Message, ...]
    summary: tuple[Message, ...]
    rows: tuple[ReviewRow, ...]
    # What could have been known at the turn that cost most, under its heading.
    known: Message | None = None
    cards: tuple[Card, ...] = ()
    # The round as it stood at that turn.
    retry: Round | None = None


class Panel(NamedTuple):
    name: PanelName
    messages: tuple[Message, ...] = ()
    # Each of the rest belongs to one dialog.
    month: date | None = None
    level: Level | None = None
    # The mode and the rule set whose statistics are on show.
    figures: tuple[str, str] | None = None
    # The token of the challenge just made.
    token: str = ""
    # The shelf of the puzzle just checked, if a code fits it.
    playable: str = ""
    text_to_copy: str = ""
    review: Review | None = None
