"""bulls-and-cows arena: how a bot does against every code, beside the coach."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from game.coach import next_guess
from game.coach.book import BOOKS, book_key, read_book
from game.engine.rules import Clue, Reply, Rules, score

from .referee import BotError, Referee

_BAR_WIDTH = 24


class Progress:
    """A terminal gets one line that counts up. A log gets a line for each tenth."""

    def __init__(self, player: str, total: int) -> None:
        self._player, self._total, self._shown = player, total, 0
        self._live = sys.stderr.isatty()

    def __call__(self, done: int) -> None:
        step = done * (100 if self._live else 10) // self._total
        if step > self._shown:
            self._shown = step
            end = "\r" if self._live and done < self._total else "\n"
            print(f"{self._player}: {done} of {self._total} codes", end=end, file=sys.stderr)


def arena(file: Path, rules: Rules, timeout: float) -> None:
    try:
        bot = Referee(file, rules).run(timeout, Progress(file.name, rules.size))
    except BotError as error:
        sys.exit(str(error))
    coach: Counter[int] = Counter()
    progress = Progress("The coach", rules.size)
    try:
        for length in coachs_games([], list(rules.codes()), rules):
            coach[length] += 1
            progress(coach.total())
    except KeyboardInterrupt:
        # The coach takes minutes under the larger rule sets. Don't lose the bot's result.
        print(table({file.name: bot}, rules))
        raise
    print(table({file.name: bot, "The coach": coach}, rules))


def coachs_games(clues: list[Clue], codes: list[str], rules: Rules) -> Iterator[int]:
    """The guesses that each code takes. The coach never varies, so each position is asked once."""
    guess = _coachs_guess(clues, codes, rules)
    parts: defaultdict[Reply, list[str]] = defaultdict(list)
    for code in codes:
        parts[score(code, guess)].append(code)
    for reply, part in parts.items():
        if reply.bulls == rules.length:
            yield len(clues) + 1
        else:
            yield from coachs_games([*clues, (guess, *reply)], part, rules)


def _coachs_guess(clues: list[Clue], codes: list[str], rules: Rules) -> str:
    """The coach's own guess or one as good, by the quickest way."""
    if len(codes) <= 2:
        return codes[0]
    # These games start with the book's own opening, so its guesses need no renaming.
    book = read_book(BOOKS[rules.name][0]) if rules.name in BOOKS else {}
    return book.get(book_key(clues)) or next_guess(clues, rules)


def table(players: dict[str, Counter[int]], rules: Rules) -> str:
    """For each player: the average, the worst, and how many codes took each number of guesses."""
    results = players.values()
    tallest = max(max(lengths.values()) for lengths in results)
    rows = [
        ["", *players],
        ["Average", *(f"{sum(lengths.elements()) / lengths.total():.3f}" for lengths in results)],
        ["Worst", *(str(max(lengths)) for lengths in results)],
        [""],
        ["Guesses", *["Codes"] * len(players)],
    ]
    for guesses in range(1, max(map(max, results)) + 1):
        counts = [lengths[guesses] for lengths in results]
        bars = [f"{n:<6}{'#' * -(-n * _BAR_WIDTH // tallest)}" for n in counts]
        rows.append([str(guesses), *bars])
    lines = [
        f"{label:>7}  {'  '.join(cell.ljust(6 + _BAR_WIDTH) for cell in cells)}".rstrip()
        for label, *cells in rows
    ]
    return "\n".join([f"All {rules.size} codes of the rules {rules.name}", "", *lines])
