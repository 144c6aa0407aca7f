"""Branch and bound for the guess that finds a group of codes in the fewest guesses.

The *cost* of a group is the number of guesses summed over its codes, the winning ones included.
"""

from collections.abc import Iterable
from operator import or_
from typing import NamedTuple

from game.coach.code_set import CodeSet
from game.coach.symmetry import absent_digits, distinct_guesses
from game.coach.work import Meter, Work

# More than any cost or any number of turns.
UNLIMITED = 10**6


class Strategy(NamedTuple):
    """A first guess and its cost. If the guess is empty, the cost is only a lower bound."""

    cost: int
    guess: str = ""


class Search:
    """Under strict rules `guesses` is `codes` itself; otherwise it holds every code."""

    def __init__(self, codes: CodeSet, guesses: CodeSet, meter: Meter) -> None:
        self.codes, self.guesses, self.meter = codes, guesses, meter
        self._strategies: dict[tuple[int, int], Strategy] = {}
        self._splits: dict[str, list[int]] = {}
        self._guesses_by_reply: dict[str, list[int]] = {}
        self._distinct: dict[tuple[str, str], int] = {}
        # Plain functions can't pause, so they add their work here for `_meter_work` to count.
        self._unmetered = 0.0

    def best(
        self, group: int, unguessed: str, limit: int = UNLIMITED, turns: int = UNLIMITED
    ) -> Work[Strategy]:
        """The cheapest strategy that always wins within `turns`, or a bound of at least `limit`."""
        size = group.bit_count()
        if size <= 2 and size <= turns:
            return Strategy(2 * size - 1, next(self.codes.codes(group)))
        if turns <= 1:
            return Strategy(UNLIMITED)
        # No strategy takes more turns than there are codes.
        key = group, min(turns, size)
        strategy = self._strategies.get(key) or self._quick_strategy(group, turns)
        if not strategy.guess and strategy.cost < limit:
            strategy = yield from self._try_guesses(group, unguessed, limit, turns)
        self._strategies[key] = strategy
        return strategy

    def cost(
        self, guess: str, group: int, unguessed: str, limit: int = UNLIMITED, turns: int = UNLIMITED
    ) -> Work[int]:
        """The cost of this guess and the best play after it, or a bound of at least `limit`."""
        parts = sorted(self.parts(guess, group), key=int.bit_count, reverse=True)
        bounds = [self._bound(part, turns - 1) for part in parts]
        total = group.bit_count() + sum(bounds)
        unguessed = "".join([digit for digit in unguessed if digit not in guess])
        # The first pass only asks whether each part can meet its lower bound. That is cheap, and
        # often takes the total past the limit. The second pass finds the true costs.
        for thorough in (False, True):
            for index, (part, bound) in enumerate(zip(parts, bounds, strict=True)):
                # A bound of 3 or less means one or two codes, which cost just that in two turns.
                if total >= limit or (bound <= 3 and turns > 2):
                    break
                room = limit - total if thorough else 1
                strategy = yield from self.best(part, unguessed, bound + room, turns - 1)
                bounds[index] = strategy.cost
                total += strategy.cost - bound
        self._unmetered += 100
        return total

    def parts(self, guess: str, group: int) -> list[int]:
        """The groups that the guess can leave if it doesn't win."""
        split = self._splits.get(guess)
        if split is None:
            split = [part for part in self.codes.split(guess, self.codes.everything)[:-1] if part]
            self._splits[guess] = split
            self._unmetered += self.codes.split_effort * 2
        self._unmetered += 30
        return [left for part in split if (left := part & group)]

    def options(self, group: int, unguessed: str, limit: int) -> Iterable[tuple[int, str]]:
        """Pairs of a lower bound on the cost and a guess worth trying, lowest bound first."""
        size = group.bit_count()
        winning, counter = self._count_replies(group)
        pool = self._distinct_guesses(group, unguessed)
        if self.codes.rules.strict:
            pool &= winning
        # A part of n codes costs at least 2n − 1, so each further part saves one guess.
        for saved in range(min(size, len(self.codes.replies)) + 1, 1, -1):
            tier = pool
            for bit, plane in enumerate(counter):
                tier = tier & plane if saved >> bit & 1 else tier ^ (tier & plane)
            self._unmetered += 12 * self.guesses.effort
            if tier and 3 * size - saved >= limit:
                yield 3 * size - saved, ""
                return
            for choice in (tier & winning, tier ^ (tier & winning)):
                for guess in self.guesses.codes(choice):
                    self._unmetered += 15 + self.guesses.effort
                    yield 3 * size - saved, guess

    def _try_guesses(self, group: int, unguessed: str, limit: int, turns: int) -> Work[Strategy]:
        best, tried = Strategy(UNLIMITED), set()
        yield from self._split_guesses(group)
        for bound, guess in self.options(group, unguessed, limit):
            yield from self._meter_work()
            if bound >= limit:
                return best if best.guess else Strategy(min(best.cost, bound))
            parts = frozenset(self.parts(guess, group))
            if parts in tried:
                continue
            tried.add(parts)
            cost = yield from self.cost(guess, group, unguessed, limit, turns)
            if cost < limit:
                best, limit = Strategy(cost, guess), cost
            elif cost < best.cost:
                best = Strategy(cost)
        return best

    def _quick_strategy(self, group: int, turns: int) -> Strategy:
        """Most small groups hold a code that tells the others apart, or all but one pair."""
        size = group.bit_count()
        self._unmetered += 50
        if size > len(self.codes.replies) or turns < 3:
            return Strategy(self._bound(group, turns))
        strategy = Strategy(2 * size)
        for code in self.codes.codes(group):
            parts = len(self.parts(code, group))
            if parts == size - 1:
                return Strategy(2 * size - 1, code)
            if parts == size - 2 and not strategy.guess:
                strategy = Strategy(2 * size, code)
        return strategy

    def _bound(self, group: int, turns: int) -> int:
        size = group.bit_count()
        if size <= 2:
            return 2 * size - 1
        if strategy := self._strategies.get((group, min(turns, size))):
            return strategy.cost
        # At best the first guess finds one code, the second finds one for each other reply, and
        # so on.
        total, found = 0, 1
        while size > 0:
            total += size
            size -= found
            found *= len(self.codes.replies) - 1
        return total

    def _split_guesses(self, group: int) -> Work[None]:
        """A reply is the same with code and guess exchanged, so a code can split the guesses."""
        for code in self.codes.codes(group):
            if code not in self._guesses_by_reply:
                yield from self.meter.spend(self.guesses.split_effort)
                self._guesses_by_reply[code] = self.guesses.split(code, self.guesses.everything)

    def _count_replies(self, group: int) -> tuple[int, list[int]]:
        """The guesses that could win, and for all guesses at once how many replies each can get.

        A win counts twice. The counts are in binary: one group of guesses for each bit.
        """
        answers = [self._guesses_by_reply[code] for code in self.codes.codes(group)]
        possible = answers[0]
        for answer in answers[1:]:
            possible = list(map(or_, possible, answer))
        counter = [0] * (len(possible) + 1).bit_length()
        for carry in (*possible, possible[-1]):
            for bit, plane in enumerate(counter):
                counter[bit], carry = plane ^ carry, plane & carry
                if not carry:
                    break
        self._unmetered += (len(answers) + 6) * len(possible) * self.guesses.effort
        return possible[-1], counter

    def _distinct_guesses(self, group: int, unguessed: str) -> int:
        key = unguessed, absent_digits(self.codes, group)
        if key not in self._distinct:
            self._distinct[key] = distinct_guesses(self.guesses, *key)
            self._unmetered += self.guesses.split_effort
        return self._distinct[key]

    def _meter_work(self) -> Work[None]:
        owed, self._unmetered = self._unmetered, 0
        return self.meter.spend(int(owed))
