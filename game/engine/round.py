"""One hidden code and the guesses made at it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from game.engine.kind import Objection, Phase, Refusal
from game.engine.rules import Clue, Rules, rows_against, score
from game.engine.saved import Saved, need, veil


class Round(NamedTuple):
    rules: Rules
    code: str
    guesses: tuple[str, ...] = ()
    given_up: bool = False
    # When each guess was made. Guesses made at once in two tabs share a turn.
    turns: tuple[int, ...] = ()

    @classmethod
    def after(cls, rules: Rules, code: str, guesses: Iterable[str]) -> "Round":
        return cls(rules, code).with_turns(enumerate(guesses, 1))

    @property
    def won(self) -> bool:
        return self.guesses[-1:] == (self.code,)

    @property
    def phase(self) -> Phase:
        return Phase.WON if self.won else Phase.LOST if self.given_up else Phase.PLAYING

    @property
    def moves(self) -> tuple[str, ...]:
        return self.guesses

    @property
    def tries(self) -> int:
        return len(self.guesses)

    @property
    def seat(self) -> int:
        return 0

    @property
    def dealt(self) -> tuple[str]:
        return (self.code,)

    @property
    def revealed(self) -> str:
        return self.code if self.phase.over else ""

    def clue(self, row: int) -> Clue:
        return (self.guesses[row], *score(self.code, self.guesses[row]))

    def clues(self, start: int = 0) -> tuple[Clue, ...]:
        return tuple(map(self.clue, range(start, self.tries)))

    def play(self, guess: str) -> "Round | Refusal":
        if fault := self.rules.fault(guess):
            return Refusal(fault)
        if guess in self.guesses:
            return Refusal(Objection.ALREADY_MADE, self.guesses.index(guess))
        if self.rules.strict and (rows := rows_against(guess, self.clues())):
            return Refusal(Objection.CONTRADICTS, rows[0])
        turn = self.turns[-1] + 1 if self.turns else 1
        return self._replace(guesses=(*self.guesses, guess), turns=(*self.turns, turn))

    def with_turns(self, turns: Iterable[tuple[int, str]]) -> "Round":
        """The round with these guesses in order, each once, and none after the win."""
        first: dict[str, int] = {}
        for turn, guess in sorted(turns, key=lambda pair: (pair[0], pair[1] != self.code, pair[1])):
            first.setdefault(guess, turn)
            if guess == self.code:
                break
        return self._replace(guesses=tuple(first), turns=tuple(first.values()))

    def merge(self, other: "Round") -> "Round":
        turns = zip(self.turns + other.turns, self.guesses + other.guesses, strict=True)
        return self._replace(given_up=self.given_up or other.given_up).with_turns(turns)

    def saved(self, round_id: str) -> dict[str, Any]:
        return {
            "code": veil(self.code, round_id),
            "guesses": self.guesses,
            "turns": self.turns,
            "given_up": self.given_up,
        }

    @classmethod
    def load(cls, saved: Saved) -> "Round":
        guesses, turns = saved.codes("guesses"), saved.numbers("turns")
        need(len(turns) == len(guesses))
        found = cls(saved.rules, saved.unveiled("code"), guesses, saved.flag("given_up"), turns)
        need(found == found.with_turns(zip(turns, guesses, strict=True)))
        return found
