"""Cuts a text into pieces that hold one guess at most, and finds the guess in each."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import category, decimal, normalize

from game.engine.rules import LENGTHS

# These hold numbers that are neither a guess nor a count.
_NOISE = re.compile(
    r"""
    https?://(\S*?clues=|\S*)
    | \b(19|20)\d\d([-/.]\d\d){2}\b | \b(\d\d?[-/.]){2}(19|20)\d\d\b(?=\W*$)
    | ^\W{0,9}(clue|hint|row)[ #]*\d\d?\b | \b(clue|hint|row)[ #]*\d\d?[ ]?:
    """,
    re.VERBOSE | re.MULTILINE,
)
# A guess that is drawn in boxes is copied with a line for each digit. Its reply follows in words.
_STACKED = re.compile(r"^\d *(?:\n+\d *$){2,}(?P<reply>\n+[^\W\d])?", re.MULTILINE)
_JOINED = re.compile(r"\d{3,}")
# Single digits with the same mark or a space between each two: "6 8 2", "6, 8,2", "[6][8][2]".
_SPACED = re.compile(r"(?<!\d)\d(?: *+([^\w ]{1,2}) *+\d(?: *+\1 *+\d)+|(?: ++\d){2,})(?!\d)")


class Split(NamedTuple):
    """One way to take a piece apart."""

    before: str
    guess: str
    after: str


class Piece(NamedTuple):
    # Its place in the text, as for a slice.
    start: int
    end: int
    text: str
    # In "1 2 3 4 1 2" the guess may end at several places. The longest guess comes first.
    splits: tuple[Split, ...]


def pieces_of(text: str) -> Iterator[Piece]:
    """A piece for each line that isn't blank, or for each guess of a line that has several."""
    plain = text.translate({ord(character): _plain(character) for character in set(text)})
    plain = _NOISE.sub(lambda noise: re.sub(r".", " ", noise[0]), plain)
    plain = _STACKED.sub(lambda run: run[0].replace("\n", " ") if run["reply"] else run[0], plain)
    for line in re.finditer(r"\S(.*\S)?", plain):
        runs = list(_JOINED.finditer(line[0])) or list(_SPACED.finditer(line[0]))
        runs = [run for run in runs if len(run[0]) == len(runs[0][0])]
        cuts = [0, *(run.start() for run in runs[1:]), len(line[0])]
        if not runs:
            yield Piece(line.start(), line.end(), line[0], ())
        for start, end, run in zip(cuts, cuts[1:], runs, strict=False):
            part = line[0][start:end].rstrip()
            splits = _splits(part, run.start() - start, run.end() - start)
            yield Piece(line.start() + start, line.start() + start + len(part), part, splits)


def _splits(part: str, start: int, end: int) -> tuple[Split, ...]:
    digits = [place for place in range(start, end) if part[place].isdigit()]
    # The run's last digits may be counts: two of "1 2 3 4 1 2", and one of "12341a2b".
    spaced = len(digits) < end - start
    spare = 2 if spaced else int(part[end : end + 1].isalpha())
    sizes = [len(digits) - left for left in range(spare + 1)]
    return tuple(
        Split(part[:start], "".join(part[at] for at in digits[:size]), part[digits[size - 1] + 1 :])
        for size in [size for size in sizes if size in LENGTHS] or sizes[:1]
    )


def _plain(character: str) -> str:
    """Exactly one character for each, so that a piece has the same place in the original text."""
    kind = category(character)
    if character in "\n\r\v\f\x85\u2028\u2029":
        return "\n"
    if kind == "Nd":
        return str(decimal(character))
    if kind == "Pd" or character == "−":
        return "-"
    # Invisible marks, the frames of keycap emoji, and the circled numbers that start lines.
    if kind in ("Cf", "Mn", "Me", "No", "Zs"):
        return " "
    return "'" if character == "’" else normalize("NFKC", character).lower()[0]
