"""A round as it lies on the table: the guesses, and all that the player has pencilled in."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from game.app.modes import DAILY, MODES, Mode
from game.engine.notes import Notes
from game.engine.round import Round, rows_against
from game.engine.rules import Clue, Rules

BLANK = "_"


class Draft(NamedTuple):
    """All that can be rubbed out. `edits` comes first, so the greater draft is the later one."""

    edits: int = 0
    # Digits by place, BLANK for a gap, without trailing gaps.
    entry: str = ""
    notes: Notes = Notes()
    # When the computer guesses: the player's answers, and the code if they had to tell it.
    answers: tuple[Clue, ...] = ()
    told: str = ""


class Sheet(NamedTuple):
    # Where the round is kept: "classic", "computer", "daily:<date>" or "challenge:<token>".
    slot: str
    id: str
    # How many rounds this slot held before.
    deal: int
    # When the computer guesses, the code here is only its opening guess.
    round: Round
    # When each guess was made. Guesses made at once in two tabs share a turn.
    turns: tuple[int, ...] = ()
    hinted: bool = False
    late: bool = False
    draft: Draft = Draft()

    @property
    def mode(self) -> Mode:
        return MODES[self.slot.partition(":")[0]]

    @property
    def rules(self) -> Rules:
        return self.round.rules

    @property
    def day(self) -> date | None:
        return date.fromisoformat(self.slot.partition(":")[2]) if self.mode is DAILY else None

    @property
    def tries(self) -> int:
        return len(self.round.guesses) + len(self.draft.answers)

    @property
    def blank(self) -> bool:
        return not (self.tries or self.draft.entry or any(self.draft.notes) or self.over)

    @property
    def won(self) -> bool:
        answers = self.draft.answers
        if answers:
            guess, bulls, _ = answers[-1]
            return bulls == self.rules.length and not rows_against(guess, answers)
        return self.round.won

    @property
    def over(self) -> bool:
        return self.won or self.round.given_up or bool(self.draft.told)

    @property
    def revealed(self) -> str:
        """The code, once the round is over."""
        if not self.over:
            return ""
        if self.mode.player_guesses:
            return self.round.code
        return self.draft.told or self.draft.answers[-1][0]

    def clues(self, start: int = 0) -> tuple[Clue, ...]:
        rows = range(start, len(self.round.guesses))
        return self.draft.answers[start:] or tuple(map(self.round.clue, rows))

    def pencil(self, draft: Draft) -> "Sheet":
        return self._replace(draft=draft._replace(edits=self.draft.edits + 1))

    def with_turns(self, turns: Iterable[tuple[int, str]]) -> "Sheet":
        """The sheet with these guesses in order, each once, and none after the win."""
        code = self.round.code
        first: dict[str, int] = {}
        for turn, guess in sorted(turns, key=lambda pair: (pair[0], pair[1] != code, pair[1])):
            first.setdefault(guess, turn)
            if guess == code:
                break
        return self._replace(
            round=self.round._replace(guesses=tuple(first)), turns=tuple(first.values())
        )
