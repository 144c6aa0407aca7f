"""One hidden code and the guesses made at it."""

from itertools import combinations
from typing import Literal, NamedTuple

from game.engine.rules import Clue, Reply, Rules, rows_against, score


class Refusal(NamedTuple):
    """Why a guess is turned away, and the earlier row that shows it, if one does."""

    reason: Literal["short", "repeated digit", "already made", "contradicts"]
    row: int | None = None


class Round(NamedTuple):
    rules: Rules
    code: str
    guesses: tuple[str, ...] = ()
    given_up: bool = False

    @property
    def won(self) -> bool:
        return self.guesses[-1:] == (self.code,)

    @property
    def over(self) -> bool:
        return self.won or self.given_up

    def clue(self, row: int) -> Clue:
        return (self.guesses[row], *score(self.code, self.guesses[row]))

    def play(self, guess: str) -> "Round | Refusal":
        if not self.rules._replace(repeats=True).allows(guess):
            return Refusal("short")
        if not self.rules.allows(guess):
            return Refusal("repeated digit")
        if guess in self.guesses:
            return Refusal("already made", self.guesses.index(guess))
        if self.rules.strict:
            rows = rows_against(guess, map(self.clue, range(len(self.guesses))))
            if rows:
                return Refusal("contradicts", rows[0])
        return self._replace(guesses=(*self.guesses, guess))


def can_earn(guess: str, reply: Reply) -> bool:
    """Whether any code at all gives this guess this reply."""
    missed = len(guess) - reply.bulls
    if min(*reply, missed) < 0:
        return False
    # A cow needs another missed place that holds a different digit.
    return any(
        reply.cows <= min(missed, 2 * (missed - max(map(rest.count, rest), default=0)))
        for rest in combinations(guess, missed)
    )
