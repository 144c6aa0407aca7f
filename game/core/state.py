"""The whole game at one instant."""

from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from game.core.buttons import Press
from game.core.cards import Lesson
from game.core.game import Game
from game.core.links import Link
from game.core.moment import Moment
from game.core.panel import Panel
from game.core.save import Save
from game.engine.kind import AnyRound, Phase
from game.engine.notes import Notes
from game.engine.results import WINS, Result
from game.engine.rules import CLASSIC, Clue, Rules
from game.play.records import result_of
from game.text.message import Message, msg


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
    refusal_count: int = 0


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


class CoachRequest(NamedTuple):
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


class UnplayedLine(NamedTuple):
    """A line that was typed but not played."""

    # It is offered only on the board that it was typed for.
    shelf: str
    line: str
    # Why it was refused, if it was.
    reason: Message | None = None


class Recalled(NamedTuple):
    """A code that the player already knows: their first result, and its rows if they are kept."""

    result: Result
    game: Game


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
    request: CoachRequest | None = None
    unplayed_lines: tuple[UnplayedLine, ...] = ()
    # Notes as they were before each change, after the round's id and the seat.
    earlier_notes: tuple[tuple[tuple[str, int], Notes], ...] = ()
    # The form for a puzzle of one's own, as typed. Its rows decide the length.
    own_rows: tuple[tuple[str, ...], ...] = ()
    own_rules: Rules = CLASSIC

    # These belong to the round on show.
    noting: bool = False
    # Presses that wait for a rival to move.
    queued_presses: tuple[Press, ...] = ()
    recalled: Recalled | None = None
    # When it ended on this page, in seconds.
    ended: float | None = None
    surveyed: bool = False

    # These belong to its rows as they stand.
    # The slot that the player picked for the next digit or note.
    cursor: int | None = None
    # Why a digit didn't reach the entry, which is the real reason if the entry is then short.
    rejected_key: Message | None = None
    hint: Hint | None = None
    # Said once, beside the rows, until they change.
    tip: Message | None = None
    # The coach failed to load, so nothing more is asked of it until the player tries again.
    stalled: bool = False

    @property
    def game(self) -> Game:
        return self.recalled.game if self.recalled else self.save.games[self.shelf]

    @property
    def result(self) -> Result:
        """How the round on show counts, once it is over."""
        return self.recalled.result if self.recalled else result_of(self.game)

    @property
    def phase(self) -> Phase:
        if self.recalled:
            return Phase.WON if self.recalled.result.outcome in WINS else Phase.LOST
        return self.game.round.phase

    def with_game(self, game: Game) -> "State":
        """Put the game on its shelf, and that shelf on show."""
        if game != self.save.games.get(game.shelf):
            game = self.touch(game)
        return self._replace(save=self.save.with_game(game), shelf=game.shelf, recalled=None)

    def touch(self, game: Game) -> Game:
        """Stamp the game as the latest, even if the clock was set back."""
        others = (each.touched for shelf, each in self.save.games.items() if shelf != game.shelf)
        return game._replace(touched=max(game.touched, self.now.after(max(others, default=0))))

    def with_round(self, played: AnyRound) -> "State":
        """A move has been made, which uses up the entry."""
        game = self.game._replace(round=played).with_entry("")
        return self.with_game(game)._replace(noting=False)

    def say(self, *messages: Message) -> "State":
        return self._replace(status=Status(messages))

    def tell(self, *messages: Message) -> "State":
        """Say it where the player is looking."""
        if self.panel:
            return self._replace(panel=self.panel._replace(messages=messages))
        return self._replace(status=Status(messages, Tone.NEWS))

    def refuse(self, *messages: Message, rows: tuple[int, ...] = ()) -> "State":
        return self._replace(
            status=Status(messages, Tone.REFUSAL, rows, self.status.refusal_count + 1)
        )

    def hold(self, line: str, reason: Message | None = None) -> "State":
        # A code being hidden must not be left on show.
        if self.phase is Phase.CHOOSING:
            return self._replace(tip=msg("A code that was typed wasn’t used."))
        return self._replace(
            unplayed_lines=(*self.unplayed_lines, UnplayedLine(self.shelf, line, reason))
        )

    def keep_entry_unplayed(self) -> "State":
        """Move what is typed to the held lines, before something else takes its place."""
        entry = self.game.draft.entry
        return self.with_game(self.game.with_entry("")).hold(entry) if entry else self
