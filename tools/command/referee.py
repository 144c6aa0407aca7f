"""Plays a bot's file against every code, and catches whatever the bot does wrong."""

import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from threading import Thread
from types import ModuleType

from game.coach.position import check_code
from game.engine.rules import Clue, Rules, rows_against, score

from .solving import list_rows

MOST_GUESSES = 50


class BotError(Exception):
    """What the bot did wrong, with the code and the rows that show it."""


class Referee:
    def __init__(self, file: Path, rules: Rules) -> None:
        self._file, self._rules = file, rules
        # How many codes took each number of guesses.
        self._lengths: Counter[int] = Counter()
        self._played = 0
        self._code = ""
        self._clues: list[Clue] = []
        self._asked_at = time.monotonic()
        self._complaint = ""

    def run(self, timeout: float, progress: Callable[[int], None]) -> Counter[int]:
        """The bot plays in a thread of its own, so that this one can give up on an endless loop."""
        thread = Thread(target=self._play_all, daemon=True)
        thread.start()
        playing = True
        while playing:
            thread.join(0.1)
            # Read before the count, so that the last report is of the finished run.
            playing = thread.is_alive()
            progress(self._played)
            if playing and time.monotonic() - self._asked_at > timeout:
                waited = f"The bot didn't answer within {timeout:g} s. --timeout allows longer."
                raise BotError(self._with_rows(waited))
        if self._complaint:
            raise BotError(self._with_rows(self._complaint))
        return self._lengths

    def _play_all(self) -> None:
        try:
            guess = self._load()
            for code in self._rules.codes():
                self._code = code
                self._lengths[self._play(guess)] += 1
                self._played += 1
        except BotError as error:
            self._complaint = str(error)
        # A bot that calls sys.exit has failed like any other.
        except BaseException as error:
            trace = traceback.TracebackException.from_exception(error)
            trace.stack[:] = [frame for frame in trace.stack if frame.filename != __file__]
            self._complaint = f"The bot raised an error.\n{''.join(trace.format()).rstrip()}"

    def _load(self) -> Callable[[list[Clue]], object]:
        try:
            source = self._file.read_bytes()
        except OSError as error:
            raise BotError(f"Can't read {self._file}: {error.strerror or error}") from None
        # As when Python runs a script, the bot may import the files beside it.
        sys.path.insert(0, str(self._file.resolve().parent))
        bot = sys.modules["__bot__"] = ModuleType("__bot__")
        bot.__file__ = str(self._file)
        exec(compile(source, self._file, "exec"), vars(bot))
        guess: Callable[[list[Clue]], object] | None = vars(bot).get("guess")
        if not callable(guess):
            raise BotError(f"{self._file} has no function guess(clues).")
        return guess

    def _play(self, ask: Callable[[list[Clue]], object]) -> int:
        """Every game is played from its start, since a bot may be random or remember things."""
        clues = self._clues = []
        while len(clues) < MOST_GUESSES:
            self._asked_at = time.monotonic()
            guess = self._checked(ask(clues.copy()))
            clues.append((guess, *score(self._code, guess)))
            if guess == self._code:
                return len(clues)
        raise BotError(f"The bot didn't find the code in {MOST_GUESSES} guesses.")

    def _checked(self, answer: object) -> str:
        try:
            guess = check_code(answer, self._rules)
        except ValueError as error:
            raise BotError(f"The bot broke the rules: {error}.") from None
        if self._rules.strict and (rows := rows_against(guess, self._clues)):
            raise BotError(f"The bot broke the rules: {guess!r} doesn't fit row {rows[0] + 1}.")
        return guess

    def _with_rows(self, complaint: str) -> str:
        if not self._code:
            return complaint
        if not self._clues:
            return f"{complaint}\nThe code was {self._code}, and there were no rows yet."
        rows = list_rows(enumerate(self._clues))
        return f"{complaint}\nThe code was {self._code}, and the rows were:\n{rows}"
