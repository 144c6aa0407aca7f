"""The whole game at one instant."""

from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from game.app.buttons import Press
from game.app.moment import Moment
from game.app.panel import Panel
from game.app.rounds.links import Link
from game.app.rounds.records import result_of
from game.app.rounds.sheet import Sheet
from game.app.saves.save import Save
from game.app.text.cards import Lesson
from game.app.text.message import Message, say
from game.engine.kind import AnyRound, Phase
from game.engine.notes import Notes
from game.engine.results import WINS, Result
from game.engine.rules import CLASSIC, Clue, Rules


class Tone(StrEnum):
    PLAIN = auto()
    REFUSAL = auto()
    # Must be seen even where a card covers the status line.
    NEWS = auto()
    BUSY = auto()


class Status(NamedTuple):
    messages: tuple[Message, ...] = ()
    tone: Tone = Tone.PLAIN
    # The history rows that it points at.
    rows: tuple[int, ...] = ()
    # Counts refusals in a row, so that the same one twice shakes and is read out twice.
    beat: int = 0


class Notice(NamedTuple):
    """Something that outlasts a move, with the button that deals with it, if one does."""

    message: Message
    reload: bool = False
    # The shelf that the button opens.
    opens: str = ""


class Question(StrEnum):
    HINT = auto()
    SUGGESTION = auto()
    SOLUTION = auto()
    REVIEW = auto()
    PAR = auto()
    COMPUTER_GUESS = auto()
    RIVAL_GUESS = auto()
    CODES_LEFT = auto()
    SURVEY = auto()
    CHECK_CLUES = auto()


class Job(NamedTuple):
    """A question for the coach. It carries the code only when the round is over."""

    question: Question
    rules: Rules
    clues: tuple[Clue, ...]
    notes: Notes = Notes()
    code: str = ""
    # The level and seed of the computer rival whose rows these are.
    rival: tuple[str, int] = ("", 0)


class Hint(NamedTuple):
    lesson: Lesson
    # How many codes fit, and which if they are few.
    fitting: int = 0
    codes: tuple[str, ...] = ()
    # The card on show, and whether the codes are listed in its place.
    card: int = 0
    listing: bool = False
    # In a worked solution, the notes so far at each card.
    notes: tuple[Notes, ...] = ()


class Held(NamedTuple):
    """A line that was typed but not played."""

    # It is offered only on the board that it was typed for.
    shelf: str
    line: str
    # Why it was refused, if it was.
    reason: Message | None = None


class Recalled(NamedTuple):
    """A code that the player already knows: their first result, and its rows if they are kept."""

    result: Result
    sheet: Sheet


class State(NamedTuple):
    save: Save
    now: Moment
    # The address as it was opened, and the shelf that it led to.
    link: Link
    shelf: str
    # The date that the board has caught up with.
    today: date
    status: Status = Status()
    notice: Notice | None = None
    panel: Panel | None = None
    job: Job | None = None
    held: tuple[Held, ...] = ()
    # Notes as they were before each change, after the round's id and the seat.
    earlier_notes: tuple[tuple[tuple[str, int], Notes], ...] = ()
    # The form for a puzzle of one's own, as typed. Its rows decide the length.
    own_rows: tuple[tuple[str, ...], ...] = ()
    own_rules: Rules = CLASSIC

    # These belong to the round on show.
    noting: bool = False
    # Presses that wait for a rival to move.
    deferred: tuple[Press, ...] = ()
    recalled: Recalled | None = None
    # When it ended on this page, in seconds.
    ended: float | None = None
    surveyed: bool = False

    # These belong to its rows as they stand.
    # The slot that the player picked for the next digit or note.
    cursor: int | None = None
    # Why a digit didn't reach the entry, which is the real reason if the entry is then short.
    slip: Message | None = None
    hint: Hint | None = None
    # Said once, beside the rows, until they change.
    aside: Message | None = None
    # The coach failed to load, so nothing more is asked of it until the player tries again.
    stalled: bool = False

    @property
    def sheet(self) -> Sheet:
        return self.recalled.sheet if self.recalled else self.save.sheets[self.shelf]

    @property
    def result(self) -> Result:
        """How the round on show counts, once it is over."""
        return self.recalled.result if self.recalled else result_of(self.sheet)

    @property
    def phase(self) -> Phase:
        if self.recalled:
            return Phase.WON if self.recalled.result.outcome in WINS else Phase.LOST
        return self.sheet.round.phase

    def with_sheet(self, sheet: Sheet) -> "State":
        """Put the sheet on its shelf, and that shelf on show."""
        if sheet != self.save.sheets.get(sheet.shelf):
            sheet = self.touch(sheet)
        return self._replace(save=self.save.with_sheet(sheet), shelf=sheet.shelf, recalled=None)

    def touch(self, sheet: Sheet) -> Sheet:
        """Stamp the sheet as the latest, even if the clock was set back."""
        others = (each.touched for shelf, each in self.save.sheets.items() if shelf != sheet.shelf)
        return sheet._replace(touched=max(sheet.touched, self.now.after(max(others, default=0))))

    def with_round(self, played: AnyRound) -> "State":
        """A move has been made, which uses up the entry."""
        sheet = self.sheet._replace(round=played).with_entry("")
        return self.with_sheet(sheet)._replace(noting=False)

    def say(self, *messages: Message) -> "State":
        return self._replace(status=Status(messages))

    def tell(self, *messages: Message) -> "State":
        """Say it where the player is looking."""
        if self.panel:
            return self._replace(panel=self.panel._replace(messages=messages))
        return self._replace(status=Status(messages, Tone.NEWS))

    def refuse(self, *messages: Message, rows: tuple[int, ...] = ()) -> "State":
        return self._replace(status=Status(messages, Tone.REFUSAL, rows, self.status.beat + 1))

    def hold(self, line: str, reason: Message | None = None) -> "State":
        # A code being hidden must not be left on show.
        if self.phase is Phase.CHOOSING:
            return self._replace(aside=say("A code that was typed wasn’t used."))
        return self._replace(held=(*self.held, Held(self.shelf, line, reason)))

    def hold_entry(self) -> "State":
        """Move what is typed to the held lines, before something else takes its place."""
        entry = self.sheet.draft.entry
        return self.with_sheet(self.sheet.with_entry("")).hold(entry) if entry else self
