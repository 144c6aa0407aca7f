"""How a guess divides the codes that fit, and a guess that tells the last few apart."""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from game.coach.advice import advise_at
from game.coach.code_set import all_codes
from game.coach.position import check_code, reach
from game.coach.work import Meter, Work
from game.engine.rules import CLASSIC, Clue, Reply, Rules, score

# A card has room to list this many codes.
FEW_CODES = 6


class Part(NamedTuple):
    """A reply that a guess could get, and how many of the codes that fit would give it."""

    reply: Reply
    size: int


class Shortlist(NamedTuple):
    """The few codes that fit, a guess to try, and the reply that each code would give it."""

    codes: tuple[str, ...]
    guess: str
    replies: tuple[Reply, ...]

    @property
    def all_differ(self) -> bool:
        return len(set(self.replies)) == len(self.replies)


def split_codes(
    clues: Iterable[Clue], guess: str, rules: Rules = CLASSIC
) -> Work[tuple[Part, ...]]:
    """A part for each reply that the guess could get, the largest first."""
    check_code(guess, rules)
    position = yield from reach(clues, rules)
    code_set = position.code_set
    groups = code_set.split(guess, position.group)
    parts = [
        Part(Reply(bulls, shared - bulls), group.bit_count())
        for (bulls, shared), group in zip(code_set.replies, groups, strict=True)
        if group
    ]
    return tuple(sorted(parts, key=lambda part: -part.size))


def tell_apart(clues: Iterable[Clue], rules: Rules = CLASSIC) -> Work[Shortlist | None]:
    """None unless two to six codes fit. The replies all differ if any allowed guess does that."""
    position = yield from reach(clues, rules)
    if not 1 < position.size <= FEW_CODES:
        return None
    codes = tuple(position.code_set.codes(position.group))
    guess = (yield from advise_at(position)).guess
    if not _shortlist(codes, guess).all_differ and not rules.strict:
        # The coach may rather keep a chance to win at once. Telling all apart is never worse.
        guess = (yield from _separating_guess(codes, rules)) or guess
    return _shortlist(codes, guess)


def _shortlist(codes: tuple[str, ...], guess: str) -> Shortlist:
    return Shortlist(codes, guess, tuple(score(code, guess) for code in codes))


def _separating_guess(codes: tuple[str, ...], rules: Rules) -> Work[str | None]:
    """A reply is the same with code and guess exchanged, so each code can split all the guesses."""
    guesses, meter, splits = (yield from all_codes(rules)), Meter(), []
    for code in codes:
        yield from meter.spend(2 * guesses.split_effort)
        splits.append(guesses.split(code, guesses.everything))
    separating = guesses.everything
    for one, other in combinations(splits, 2):
        for same_reply in map(int.__and__, one, other):
            separating &= ~same_reply
    return next(guesses.codes(separating), None)
