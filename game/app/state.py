"""The whole game at one instant."""

from datetime import date
from typing import Literal, NamedTuple

from game.app.save import Save
from game.app.sheet import Draft, Sheet
from game.engine.notes import Notes
from game.engine.rules import Clue, Rules

JobKind = Literal["count", "deduce", "suggest", "ask", "review"]


class Status(NamedTuple):
    text: str = ""
    tone: Literal["plain", "refusal", "win", "hint", "busy"] = "plain"
    # The history rows that the sentence points at.
    rows: tuple[int, ...] = ()


class Notice(NamedTuple):
    """Something that outlasts a move, with the action that deals with it, if one does."""

    text: str
    action: Literal["", "reload", "today"] = ""


class Job(NamedTuple):
    """A question for the coach. Only a review, when the round is over, carries the code."""

    kind: JobKind
    rules: Rules
    clues: tuple[Clue, ...]
    notes: Notes = Notes()
    code: str = ""


class ReviewRow(NamedTuple):
    clue: Clue
    before: int
    after: int
    skill: str
    luck: str
    remarks: str


class Answer(NamedTuple):
    """The coach's answer to a job, already in words."""

    status: Status = Status()
    guess: str = ""
    review: tuple[ReviewRow, ...] = ()
    failed: bool = False


class Panel(NamedTuple):
    """The open dialog, if it has a name."""

    name: str = ""
    # What it is showing: the statistics' mode and rules, a month, a link, a text to copy.
    subject: str = ""
    message: str = ""
    review: tuple[ReviewRow, ...] = ()


class State(NamedTuple):
    save: Save
    slot: str
    today: date
    status: Status = Status()
    notice: Notice | None = None
    panel: Panel = Panel()
    # The place that the player picked for the next digit or note.
    cursor: int | None = None
    noting: bool = False
    hints_taken: int = 0
    job: Job | None = None
    # When the computer guesses: its guess, or whether the answers leave it no code.
    asked: str = ""
    stumped: bool = False
    # When the rows last changed, in seconds.
    moved: float = 0

    @property
    def sheet(self) -> Sheet:
        return self.save.sheets[self.slot]

    def with_sheet(self, sheet: Sheet) -> "State":
        return self._replace(save=self.save.with_sheet(sheet), slot=sheet.slot)

    def pencil(self, draft: Draft) -> "State":
        return self.with_sheet(self.sheet.pencil(draft))

    def say(self, text: str) -> "State":
        return self._replace(status=Status(text))

    def refuse(self, text: str, *rows: int) -> "State":
        return self._replace(status=Status(text, "refusal", rows))
