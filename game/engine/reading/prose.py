"""The English of lock puzzles: "two numbers are correct but wrongly placed".

Each phrase becomes one symbol, and the symbols must then make one of a few sentences. A single
word that is not listed here leaves the reply unread, since it might be "not" or "at least".
"""

import re

from game.engine.reading.notations import Counts

_PLACE = "(?:places?|placed|placements?|positions?|positioned|spots?|slots?|locations?|order)"
_WELL = "(?:well|right|rightly|correct|correctly|proper|properly|perfectly|good|exact)"
_BADLY = "(?:wrong|wrongly|incorrect|incorrectly|badly|bad|different|another|other|out of)"
_IN_PLACE = f"{_WELL} {_PLACE}|{_PLACE} {_WELL}(?! {_PLACE})|{_PLACE}"

# The first phrase that matches is taken.
_SYMBOLS = {
    "M": f"misplaced|not (?:{_IN_PLACE})|{_BADLY} {_PLACE}|{_PLACE} (?:wrong|wrongly|incorrectly)",
    "P": _IN_PLACE,
    "X": "wrong|incorrect|not correct|not right",
    "C": "correct|right|good|present|match|matches",
    "0": "0|zero|no one|no|none|nothing|neither|not one",
    "1": "1|one|single",
    "2": "2|two",
    "3": "3|three",
    "4": "4|four",
    "5": "5|five",
    "A": "all|both|each|every|everything",
    "R": "others?|rest",
    # It tells that the next count is a part of the one before.
    "/": "but|of which",
}
_PHRASE = re.compile(
    "|".join(rf"\b({phrase})\b" for phrase in _SYMBOLS.values()) + r"|\S+",
)
_FILLER = re.compile(
    r"\b(?:numbers?|digits?|figures?|is|are|and|also|in|at|on|the|an?|its?|s|they|re|their|own"
    r"|only|just|exactly|has|have|contains|t?here|with|code|of (?:the(?:se|m)?|those))\b"
)
# "No." is short for "number" here, and is no count.
_SHORT_NUMBER = re.compile(r"\b(one|two|three|four|five|\d) nos?\b(?= is| are)")
_IN_THE_CODE = re.compile(r"\b(?:is|are) in the code\b")
_PART = re.compile(r"\b(\w+) of (?:them|these|those|which)\b")


def read_prose(text: str, length: int) -> Counts | int | None:
    """A bare number means that so many digits are "correct", with no word on their places."""
    text = " ".join(re.findall(r"[^\W_]+|[?~≥≤]", text.replace("n't", " not")))
    text = _IN_THE_CODE.sub("correct", _SHORT_NUMBER.sub(r"\1", text))
    text = " ".join(_FILLER.sub(" ", _PART.sub(r"but \1", text)).split())
    names = list(_SYMBOLS)
    symbols = "".join(
        names[match.lastindex - 1] if match.lastindex else "?" for match in _PHRASE.finditer(text)
    )
    return _read_symbols(symbols, length)


def _read_symbols(symbols: str, length: int) -> Counts | int | None:
    # "Two correct, one misplaced" may mean two digits or three. "But" or "of them" settles it.
    if re.fullmatch(r"[1-5]C[1-5]M", symbols.lstrip("/")):
        return None
    symbols = symbols.replace("/", "")
    if symbols in ("AX", f"{length}X", f"A{length}X"):
        return Counts(0, 0)
    symbols = re.sub(f"^A{length}?(?=C)", str(length), symbols).removesuffix("RX")
    # "Two are correct", and perhaps how many of those are in place or out of place.
    if match := re.fullmatch(r"(\d)C(?:A?(\d?)([PM])(?:(\d|R)([PM]))?)?", symbols):
        total, (part, kind, rest, other_kind) = int(match[1]), match.groups()[1:]
        if not kind:
            return total
        first = int(part or total)
        if part or not rest:
            if first > total or kind == other_kind or rest not in (None, "R", str(total - first)):
                return None
            if not total:
                return Counts(0, None) if kind == "P" else None
            return Counts(first, total - first) if kind == "P" else Counts(total - first, first)
    # "One is well placed, and two are correct but misplaced."
    if re.fullmatch(r"(\dC?A?[PM]){1,2}", symbols):
        parts = re.findall(r"(\d)C?A?([PM])", symbols)
        found = {kind: int(count) for count, kind in parts}
        if len(found) == len(parts):
            return Counts(found.get("P"), found.get("M"))
    return None
