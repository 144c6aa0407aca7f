"""A round as it lies on the table, with all that the player has pencilled in around it."""

from datetime import date
from typing import NamedTuple, TypeVar

from game.core.mode import DAILY, MODES, Mode
from game.engine.kind import AnyRound
from game.engine.notes import Notes
from game.engine.rules import Rules

# An empty slot of the entry.
GAP = "_"
# Joins a shelf's name to the id of a round that has been taken off it.
PAST = "~"

Kind = TypeVar("Kind", bound=AnyRound)


class Draft(NamedTuple):
    """All that can be rubbed out. `edits` comes first, so the greater draft is the later one."""

    edits: int = 0
    # Digits by place, GAP for an empty slot, without trailing gaps.
    entry: str = ""
    # One for each seat.
    notes: tuple[Notes, Notes] = (Notes(), Notes())
    names: tuple[str, str] = ("", "")


class Game(NamedTuple):
    # Where the round is kept: a mode's name, then ":" and a key if the mode has many rounds.
    shelf: str
    id: str
    # How many rounds this shelf held before.
    deal: int
    round: AnyRound
    draft: Draft = Draft()
    hinted: bool = False
    # A daily code begun after its date.
    late: bool = False
    # The id of the round that New code put aside for this one.
    follows: str = ""
    # The guesses that the coach takes for this code, or 0 until it has been asked.
    par: int = 0
    # When the game last changed, in seconds.
    touched: int = 0

    @property
    def mode(self) -> Mode:
        return MODES[mode_name(self.shelf)]

    @property
    def key(self) -> str:
        return self.shelf.partition(PAST)[0].partition(":")[2]

    @property
    def past(self) -> bool:
        return PAST in self.shelf

    @property
    def rules(self) -> Rules:
        return self.round.rules

    @property
    def day(self) -> date | None:
        return date.fromisoformat(self.key) if self.mode is DAILY else None

    @property
    def over(self) -> bool:
        return self.round.phase.over

    @property
    def notes(self) -> Notes:
        return self.draft.notes[self.round.seat]

    @property
    def blank(self) -> bool:
        draft = self.draft
        return not (self.round.moves or draft.entry or any(map(any, draft.notes)) or self.over)

    @property
    def under_way(self) -> bool:
        return not (self.blank or self.over)

    def round_as(self, kind: type[Kind]) -> Kind:
        """For code that serves one kind of round."""
        assert isinstance(self.round, kind)
        return self.round

    def pencil(self, draft: Draft) -> "Game":
        if draft == self.draft:
            return self
        return self._replace(draft=draft._replace(edits=self.draft.edits + 1))

    def with_entry(self, places: str) -> "Game":
        return self.pencil(self.draft._replace(entry=places.rstrip(GAP)))

    def with_notes(self, notes: Notes) -> "Game":
        first, second = self.draft.notes
        both = (first, notes) if self.round.seat else (notes, second)
        return self.pencil(self.draft._replace(notes=both))


def mode_name(shelf: str) -> str:
    return shelf.partition(PAST)[0].partition(":")[0]


def shelf_of(mode: Mode, key: str = "") -> str:
    return f"{mode.name}:{key}" if key else mode.name
