"""From a text to rows. Whatever is in doubt is left unread, with the reason."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.reading.notations import Counts, Notation
from game.engine.reading.pieces import Piece, Split, pieces_of
from game.engine.reading.replies import (
    Style,
    WrittenReply,
    heads_cows_first,
    likeliest_notations,
    read_reply,
)
from game.engine.rules import CLASSIC, LENGTHS, Clue, Reply, Rules

MOST_ROWS = 30
MOST_BYTES = 10_000

# Text that is copied from a picture has each reply under its guess, on up to so many lines.
_MOST_LINES_OF_REPLY = 4
# A heading has words before its number, as in "Puzzle 120" and "Lock #682".
_HEADING = re.compile(r"\W*[^\W\d].*#|.*\b(puzzle|riddle|teaser|game|level|day|lock|cows)\b")
# The words of a boast or a caption, as in "Only 1 in 100 can solve this" and "Answer: 042".
_CAPTION = re.compile(r"\b(solved?|crack|fails?|iq|genius|people|seconds|answer|solution)\b")


class TooMuchTextError(ValueError):
    """The text is longer than MOST_BYTES in UTF-8."""


class TooManyRowsError(ValueError):
    """The text has more rows than MOST_ROWS."""


class Problem(StrEnum):
    """Why a row is no clue yet."""

    NO_GUESS = auto()
    LENGTH = auto()
    BREAKS_RULES = auto()
    NO_REPLY = auto()
    NOT_UNDERSTOOD = auto()
    BULLS_ONLY = auto()


_EXPLANATIONS = {
    Problem.NO_GUESS: "has no guess of three, four or five digits",
    Problem.LENGTH: "needs a guess of {rules.length} digits",
    Problem.BREAKS_RULES: "has a guess that the rules {rules.name} don't allow",
    Problem.NO_REPLY: "has no reply. Write its bulls and cows after the guess, as in 1234 1 2",
    Problem.NOT_UNDERSTOOD: "has a reply that isn't understood. Write it as in 1234 1 2",
    Problem.BULLS_ONLY: "gives one count. Clues that give bulls only aren't supported",
}


class Row(NamedTuple):
    guess: str
    reply: Reply | None
    problem: Problem | None
    # The row as it was written, and where in the text that starts.
    source: str
    start: int
    # Whether the reply is two bare numbers, which could also mean something else.
    bare: bool = False


class Reading(NamedTuple):
    rules: Rules
    rows: tuple[Row, ...]
    # The lines that hold no clue, such as a title.
    skipped: tuple[str, ...] = ()
    # Whether a heading says that a bare pair gives its cows before its bulls.
    cows_first: bool = False

    @property
    def clues(self) -> list[Clue]:
        """Every row as a clue. Raises ValueError, naming the rows, unless all were understood."""
        if complaints := [
            f"Row {number}, {row.source!r}, {_EXPLANATIONS[row.problem].format(rules=self.rules)}."
            for number, row in enumerate(self.rows, 1)
            if row.problem
        ]:
            raise ValueError("\n".join(complaints))
        return [(row.guess, *row.reply) for row in self.rows if row.reply]

    @property
    def repeating_row(self) -> int | None:
        """The first row whose guess repeats a digit, which turns repeats on."""
        guesses = [row.guess for row in self.rows]
        repeating = (n for n, g in enumerate(guesses) if len(set(g)) < len(g) == self.rules.length)
        return next(repeating, None)

    def as_totals(self) -> "Reading | None":
        """With each bare pair read as "right digits, of which placed", if all can be."""
        rows = list(self.rows)
        for number, row in enumerate(rows):
            if row.bare and row.reply:
                right, placed = row.reply
                if placed > right:
                    return None
                rows[number] = row._replace(reply=Reply(placed, right - placed))
        return self._replace(rows=tuple(rows)) if tuple(rows) != self.rows else None


class _Found(NamedTuple):
    """A row, before the other rows have settled what its reply leaves out."""

    guess: str
    written: WrittenReply | None
    blank: bool
    start: int
    end: int


def read_clues(text: str, rules: Rules | None = None) -> Reading:
    """The rows of a puzzle or a game, in any of the usual notations.

    Without `rules` the rows give the length. A guess that repeats a digit turns repeats on.
    """
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise TooMuchTextError(f"The text is longer than {MOST_BYTES // 1000} kB.")
    pieces = list(pieces_of(text))
    # One more piece than rows may have a number: the heading.
    _check_count(sum(bool(piece.splits) for piece in pieces) - 1)
    notations = likeliest_notations(
        text for piece in pieces for text in [split.after for split in piece.splits] or [piece.text]
    )
    length = rules.length if rules else _usual_length(pieces, notations)
    found: list[_Found] = []
    skipped: list[Piece] = []
    for number, piece in enumerate(pieces):
        if found and piece.start < found[-1].end:
            continue
        below = pieces[number + 1 : number + 1 + _MOST_LINES_OF_REPLY]
        row = _find_row(piece, below, length, notations, first=not found)
        if row:
            found.append(row)
            _check_count(len(found))
        else:
            skipped.append(piece)
    # Strict play has no meaning for guesses that were made elsewhere.
    rules = (rules or Rules(length))._replace(strict=False)
    cows_first = any(heads_cows_first(piece.text) for piece in skipped)
    reading = Reading(
        rules,
        tuple(_settle(row, found, text, rules, cows_first) for row in found),
        tuple(text[p.start : p.end] for p in skipped if re.search(r"[^\W_]", p.text)),
        cows_first,
    )
    repeats = rules.repeats or reading.repeating_row is not None
    return reading._replace(rules=rules._replace(repeats=repeats))


def _check_count(rows: int) -> None:
    if rows > MOST_ROWS:
        raise TooManyRowsError(f"The text has more than {MOST_ROWS} rows.")


def _usual_length(pieces: Sequence[Piece], notations: Sequence[Notation]) -> int:
    """The length that gives most rows a whole reply, or else that most guesses have."""
    splits = [split for piece in pieces for split in piece.splits if len(split.guess) in LENGTHS]
    answered: Counter[int] = Counter()
    for _, guess, after in splits:
        reply = read_reply(after, len(guess), notations)
        if reply and reply.style is not Style.NUMBER and (reply.counts.bulls or 0) <= len(guess):
            answered[len(guess)] += 1
    lengths = [len(split.guess) for split in splits]
    return max(lengths, key=lambda n: (answered[n], lengths.count(n)), default=CLASSIC.length)


def _find_row(
    piece: Piece, below: Sequence[Piece], length: int, notations: Sequence[Notation], first: bool
) -> _Found | None:
    """None for a piece that is no row, such as a title or a question."""
    if not piece.splits:
        return _row_without_guess(piece, length, notations, first)
    fitting = (split for split in piece.splits if len(split.guess) == length)
    before, guess, after = next(fitting, piece.splits[0])
    blank = not re.search(r"[^\W_]", after)
    written, end = read_reply(after, length, notations), piece.end
    # The reply may go on in the lines below. The longest that makes sense is taken.
    longer = after
    for line in below:
        if line.splits or (written and written.style is Style.PAIR):
            break
        longer += " " + line.text
        adds = not written or re.search(r"\w", line.text)
        if adds and (whole := read_reply(longer, length, notations)):
            written, end = whole, line.end
    ahead = read_reply(before, length, notations)
    if ahead and ahead.style in (Style.NAMED, Style.CORRECT):
        written, end, blank = ahead if blank else None, piece.end, False
    elif not written and _is_title_or_caption(Split(before, guess, after), length, first):
        return None
    return _Found(guess, written, blank, piece.start, end)


def _is_title_or_caption(split: Split, length: int, first: bool) -> bool:
    if re.search("correct|right|wrong|place", split.after):
        return False
    worded = re.search(r"[^\W\d]", split.before)
    if worded and _CAPTION.search(f"{split.before} {split.after}"):
        return True
    titled = _HEADING.match(split.before[:200]) or (worded and len(split.guess) != length)
    return first and bool(titled)


def _row_without_guess(
    piece: Piece, length: int, notations: Sequence[Notation], first: bool
) -> _Found | None:
    """A line that ends in a reply, or starts like a guess, is a row whose guess is mistyped."""
    # 1A2B is also the game's name.
    if first and "1a2b" in piece.text:
        return None
    words = re.split(r"[\s,;]+", piece.text, maxsplit=2)
    digits = re.match(r"\d\d(?![\w%.)])", piece.text)
    for start in range(len(words)):
        written = read_reply(" ".join(words[start:]), length, notations)
        if written and written.style is not Style.NUMBER:
            return _Found(digits[0] if digits else "", written, False, piece.start, piece.end)
    return _Found(digits[0], None, False, piece.start, piece.end) if digits and not first else None


def _settle(row: _Found, rows: Sequence[_Found], text: str, rules: Rules, cows_first: bool) -> Row:
    written = row.written
    bare = written is not None and written.style is Style.PAIR
    reply = _whole_reply(written, [r.written for r in rows if r.written]) if written else None
    if reply and bare and cows_first:
        reply = Reply(reply.cows, reply.bulls)
    problem = None
    if len(row.guess) != rules.length:
        problem = Problem.LENGTH if len(row.guess) in LENGTHS else Problem.NO_GUESS
    elif rules._replace(repeats=True).fault(row.guess):
        problem = Problem.BREAKS_RULES
    elif not written:
        problem = Problem.NO_REPLY if row.blank else Problem.NOT_UNDERSTOOD
    elif not reply:
        problem = Problem.BULLS_ONLY
    return Row(row.guess, reply, problem, text[row.start : row.end], row.start, bare)


def _whole_reply(written: WrittenReply, every: Sequence[WrittenReply]) -> Reply | None:
    """A count that is left out is 0, unless the text may be one that never counts cows."""
    style, (bulls, cows) = written
    if cows is not None:
        return Reply(bulls or 0, cows)
    cows_named = any(each.style is Style.NAMED and each.counts.cows is not None for each in every)
    # Whoever leaves out a count of 0 doesn't write "0 bulls" or a lone "2".
    one_count = any(
        each == (Style.NAMED, Counts(0, None)) or _is_lone_count(each) for each in every
    )
    if one_count and not cows_named:
        return None
    if style is Style.NAMED:
        return Reply(bulls, 0) if bulls else None
    # "Nothing is correct" is plain. A lone 0 is plain only among replies such as "+1 -2".
    named = any(each.style is Style.NAMED for each in every)
    return Reply(0, 0) if not bulls and (style is Style.CORRECT or named) else None


def _is_lone_count(written: WrittenReply) -> bool:
    return written.style in (Style.NUMBER, Style.CORRECT) and written.counts.bulls != 0
