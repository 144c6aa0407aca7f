"""Reads one reply, in whichever way it is written."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.engine.reading.notations import (
    NOTATIONS,
    NOTHING,
    Counts,
    Notation,
    read_signs,
    read_words,
    words_of,
)
from game.engine.reading.prose import read_prose

# No reply is longer, and so a long line costs little to turn down.
_LONGEST_REPLY = 200


class Style(Enum):
    # The reply says what it counts: "1A2B", "+1 -2", "one is well placed".
    NAMED = auto()
    # Two bare numbers: "1 2".
    PAIR = auto()
    # One bare number: "2".
    NUMBER = auto()
    # So many are "correct", with no word on their places.
    CORRECT = auto()


class WrittenReply(NamedTuple):
    style: Style
    counts: Counts


def read_reply(
    text: str, length: int, notations: Sequence[Notation] = NOTATIONS
) -> WrittenReply | None:
    """`length` is that of the guess, which "all are correct" needs."""
    if len(text) > _LONGEST_REPLY:
        return None
    words = words_of(text)
    if "".join(words) in NOTHING:
        return WrittenReply(Style.NAMED, Counts(0, 0))
    named = (read_words(words, notation) for notation in notations)
    if counts := read_signs(text) or next(filter(None, named), None):
        return WrittenReply(Style.NAMED, counts)
    if re.fullmatch(r"\d( \d)?", " ".join(words)) and "+" not in text:
        first, *second = map(int, words)
        if second:
            return WrittenReply(Style.PAIR, Counts(first, second[0]))
        return WrittenReply(Style.NUMBER, Counts(first, None))
    prose = read_prose(text, length)
    if isinstance(prose, int):
        return WrittenReply(Style.CORRECT, Counts(prose, None))
    return WrittenReply(Style.NAMED, prose) if prose else None


def likeliest_notations(replies: Iterable[str]) -> list[Notation]:
    """Every notation, starting with the one that reads most of these replies."""
    worded = [words_of(reply[:_LONGEST_REPLY]) for reply in replies]
    return sorted(NOTATIONS, key=lambda each: -sum(bool(read_words(w, each)) for w in worded))


def heads_cows_first(line: str) -> bool:
    """Whether this is a table's heading with cows before bulls. "Cows and Bulls" is a title."""
    last = re.findall(r"\w+|&", line)[-2:]
    return len(last) == 2 and any(
        last[0] in notation.cow.split() and last[1] in notation.bull.split()
        for notation in NOTATIONS
    )
