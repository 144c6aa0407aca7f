"""What every kind of round offers. Code outside asks the round, never which kind it is."""

from enum import StrEnum, auto
from typing import Any, NamedTuple, Protocol, Self

from game.engine.rules import Clue, Fault, Rules
from game.engine.saved import Saved


class Phase(StrEnum):
    CHOOSING = auto()
    PLAYING = auto()
    WON = auto()
    LOST = auto()
    DRAWN = auto()

    @property
    def over(self) -> bool:
        return self not in (Phase.CHOOSING, Phase.PLAYING)


class Objection(StrEnum):
    """Why a well-formed code can't be played now."""

    ALREADY_MADE = auto()
    CONTRADICTS = auto()


class Refusal(NamedTuple):
    """Why a guess is turned away, and the earlier row that shows it, if one does."""

    reason: Fault | Objection
    row: int | None = None


class AnyRound(Protocol):
    @property
    def rules(self) -> Rules: ...

    @property
    def phase(self) -> Phase: ...

    @property
    def moves(self) -> tuple[object, ...]:
        """All that was played, in order. Empty until the round has begun."""

    @property
    def tries(self) -> int:
        """The count that the board shows and the result records."""

    @property
    def seat(self) -> int:
        """Who is at the keys, from 0. Each seat has its own notes."""

    @property
    def dealt(self) -> tuple[object, ...]:
        """What was fixed at the deal. Only copies that agree in this can be merged."""

    @property
    def revealed(self) -> str:
        """The code, once the round is over."""

    def clues(self, start: int = 0) -> tuple[Clue, ...]:
        """The rows that the player at the keys reasons from."""

    def merge(self, other: Self) -> Self:
        """Neither the order of merges nor their repetition may change the outcome."""

    def saved(self, round_id: str) -> dict[str, Any]:
        """Fields for the save. None may hold an object, or a hidden code in plain digits."""

    @classmethod
    def load(cls, saved: Saved) -> Self: ...
