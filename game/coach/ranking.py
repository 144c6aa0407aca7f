"""Larmouth's rule: judge a guess by the sizes of the parts that its replies leave."""

from collections.abc import Iterable
from math import log

from game.coach.code_set import count_groups
from game.coach.position import Position, check_code, reach
from game.coach.work import Meter, Work
from game.engine.rules import CLASSIC, Clue, Rules

# Measures are whole numbers, so that ties are ties on every device and in any order of adding.
SCALE = 1024

_BITS_KEPT = 1_000_000


def _weight(size: int) -> int:
    return round(SCALE * size * log(size)) if size else 0


# The weights are worked out in advance rather than cached. Python 3.14 can store a small integer
# in the memory that a large group has just freed, so a cache would keep megabytes in use.
_TABULATED = 512
_WEIGHTS = [_weight(size) for size in range(_TABULATED)]


def measure(sizes: list[int]) -> int:
    """Σ n·ln n over the parts, less 2·ln 2 if the last part, the win, is there. Less is better."""
    weights = [_WEIGHTS[size] if size < _TABULATED else _weight(size) for size in sizes]
    return sum(weights) - (_WEIGHTS[2] if sizes[-1] else 0)


def rank(position: Position, guesses: Iterable[str]) -> Work[list[str]]:
    """Best first. Ties go to a guess that could be the code, then to the lowest."""
    code_set, group, meter = position.code_set, position.group, Meter()
    # Guesses that differ only in the last digit share most of the work of counting bulls.
    # Guesses with the same digits in another order share the count of bulls plus cows.
    head, head_bulls = "", [group]
    anagrams: dict[str, list[int]] = {}
    room = _BITS_KEPT // (code_set.size + 256)
    ranked = []
    for guess in sorted(guesses):
        yield from meter.spend(code_set.split_effort)
        if guess[:-1] != head:
            head = guess[:-1]
            head_bulls = code_set.by_bulls(head, group)
        by_bulls = count_groups(head_bulls, [code_set.at[-1][guess[-1]]])
        digits = "".join(sorted(guess))
        by_shared = anagrams.get(digits)
        if by_shared is None:
            by_shared = code_set.by_shared(guess, group)
            if len(anagrams) < room:
                anagrams[digits] = by_shared
        sizes = [(by_bulls[b] & by_shared[s]).bit_count() for b, s in code_set.replies]
        ranked.append((measure(sizes), -sizes[-1], guess))
    yield
    return [guess for _, _, guess in sorted(ranked)]


def rank_guesses(
    clues: Iterable[Clue], guesses: Iterable[str], rules: Rules = CLASSIC
) -> Work[list[str]]:
    """The guesses in order of Larmouth's measure over the codes that fit, best first."""
    position = yield from reach(clues, rules)
    return (yield from rank(position, [check_code(guess, rules) for guess in guesses]))
