"""What each sentence on a card claims, written again as a question about every code.

`check_sentence` fails on a sentence that isn't listed, so new wording needs its meaning here.
"""

import re

from game.core.drawing import Look, Mark
from game.text.message import Digit, Listing, Message

PLACES = {"first": 0, "second": 1, "third": 2, "fourth": 3}
_MEANINGS = []


def claims_of(tile):
    """As (digit, place, holds, copy)."""
    digit, mark, _, place, copy, _ = tile
    return {
        Mark.NONE: [],
        Mark.IN: [(digit, None, True, copy)],
        Mark.OUT: [(digit, None, False, copy)],
        Mark.PLACED: [(digit, place, True, 1)],
        Mark.BARRED: [(digit, place, False, 1)],
        Mark.COW: [(digit, None, True, 1), (digit, place, False, 1)],
    }[mark]


class Reading:
    """A card as a reader has it: the rows and marks that are drawn, and nothing else."""

    def __init__(self, card, clues, codes, true, supposed):
        self.card, self.clues, self.codes = card, clues, codes
        # The codes that fit every row, and those of which all that is supposed so far is true.
        self.true, self.supposed = true, supposed
        drawing = card.drawing
        self.lines = [*([drawing.code] if drawing.code else []), *drawing.lines, *drawing.totals]
        self.tiles = [tile for line in self.lines for group in line.groups for tile in group]
        self.rows = {line.row: line for line in drawing.lines if line.row is not None}
        self.marks = codes.where_all(
            claim for tile in self.tiles if tile.look is not Look.NEW for claim in claims_of(tile)
        )
        self.new = [c for tile in self.tiles if tile.look is Look.NEW for c in claims_of(tile)]
        # The codes of which the card's sentences so far are true, and what those have said.
        self.said, self.told = codes.all, []

    def fit(self, rows):
        """The codes that agree with what is drawn of these rows' replies."""
        codes = self.codes.all
        for row in rows:
            line = self.rows[row]
            codes &= self.codes.fitting(self.clues[row][0], *line.reply or (), total=line.dots)
        return codes

    @property
    def shown(self):
        return self.marks & self.fit(self.rows)

    def counted(self, row):
        """For each tile of the row, the codes in which it adds to what the row's line counts."""
        guess, line = self.clues[row][0], self.rows[row]
        digits, bulls = self.codes.digits_of(guess), self.codes.bulls_of(guess)
        if line.dots is not None:
            return digits
        if line.reply[0] is not None:
            return bulls
        return [self.codes.where(d) & ~bull for d, bull in zip(guess, bulls, strict=True)]

    def count(self, row):
        line = self.rows[row]
        return next(each for each in (line.dots, *(line.reply or ())) if each is not None)

    def other_row(self, row):
        [other] = set(self.rows) - {row}
        return other

    def shared(self):
        first, second = map(self.counted, self.rows)
        return [each for each in first if each in second]

    def in_rows(self):
        """The digits that any drawn row has, each once."""
        return list({each for row in self.rows for each in self.counted(row)})

    def tell(self, claims, text):
        """What is said plainly is true of the code. What "would" be follows from the idea."""
        world = self.supposed if re.search("would|couldn’t", text) else self.true
        if text.startswith(("So ", "Then ")) or self.concluding:
            self.told += claims
            world = self.true if text.startswith("So ") else self.shown
        holding = self.codes.where_all(claims)
        self.said &= holding
        return bool(claims) and not world & ~holding

    concluding = False


def check_sentence(reading, message):
    values = {name: _plain(value, reading.codes.length) for name, value in message.values}
    if "row" in values:
        values["row"] -= 1
    meanings = [each for pattern, each in _MEANINGS if re.fullmatch(pattern, message.text)]
    assert len(meanings) == 1, f"{len(meanings)} meanings for {message.text!r}"
    return meanings[0](reading, message.text, **values)


def _plain(value, length):
    match value:
        case Digit(text):
            return text
        case Listing(items):
            return [_plain(item, length) for item in items]
        case Message(text):
            return PLACES.get(text, length - 1)
    return value


def means(pattern):
    """Placeholders are written as #."""
    pattern = pattern.replace(".", r"\.").replace("#", r"\{[\w:]+\}").replace("…", ".*")
    return lambda meaning: _MEANINGS.append((pattern, meaning))


@means("(So |Then |And )?# (is|would be) (in|out).")
def _(r, text, digits, count):
    return r.tell([(d, None, text.endswith("in."), 1) for d in digits], text)


@means("(The|So the|Then the) code (has|would have) (a|no) # #.")
def _(r, text, digit, copy):
    return r.tell([(digit, None, " a " in text, copy)], text)


@means("(So |Then )?# (is|would be) #.")
def _(r, text, digit, place):
    return r.tell([(digit, place, True, 1)], text)


@means("(So |Then )?# (can’t|couldn’t) be #.")
def _(r, text, digits, place, count):
    return r.tell([(digit, place, False, 1) for digit in digits], text)


@means("(So |Then )?# (are|would be|can’t be|couldn’t be) (bulls|in those places).")
def _(r, text, digits):
    cells = {cell for row in r.rows for cell in enumerate(r.clues[row][0]) if cell[1] in digits}
    return r.tell([(digit, place, "n’t" not in text, 1) for place, digit in cells], text)


@means("With # #, this row’s # (can’t|couldn’t) be a bull.")
def _(r, text, digit, place, digits, count):
    [row] = r.rows
    barred = [(d, p, False, 1) for p, d in enumerate(r.clues[row][0]) if d in digits]
    follows = not r.codes.where(digit, place) & ~r.codes.where_all(barred)
    return follows and r.tell([(digit, place, True, 1), *barred], text)


@means("So none of their digits is in the right place.")
def _(r, text):
    return r.tell([(d, p, False, 1) for row in r.rows for p, d in enumerate(r.clues[row][0])], text)


@means("So # is in no other place.")
def _(r, text, digit):
    placed = {tile.place for tile in r.tiles if tile[:2] == (digit, Mark.PLACED)}
    others = set(range(r.codes.length)) - placed
    return r.tell([(digit, place, False, 1) for place in others], text)


@means("So # is either a bull or out.")
def _(r, text, digits, count):
    [row] = r.rows
    places = range(r.codes.length)
    return r.tell(
        [(d, p, False, 1) for d in digits for p in places if r.clues[row][0][p] != d], text
    )


@means("If # were anywhere else in the code, it would be a cow.")
def _(r, text, digits, count):
    [row] = r.rows
    guess = r.clues[row][0]
    moved = [r.codes.where(d) & ~r.codes.where(d, guess.index(d)) for d in digits]
    return not any(each & r.codes.fitting(guess, cows=0) for each in moved)


@means("# (is|would be) in, but in another place: a cow.")
def _(r, text, digits, count):
    [row] = r.rows
    guess = r.clues[row][0]
    claims = [c for d in digits for c in ((d, None, True, 1), (d, guess.index(d), False, 1))]
    return all(guess.count(digit) == 1 for digit in digits) and r.tell(claims, text)


@means("If # (were in|weren’t a bull), it would be one cow too many.")
def _(r, text, digit):
    [row] = r.rows
    place = r.clues[row][0].index(digit)
    idea = r.codes.where(digit) if "were in" in text else r.codes.where(digit, place, False)
    return min(r.codes.counts(r.counted(row), r.said & idea), default=9) > r.count(row)


@means("Row # has (no bulls and no cows|# digit of the code).")
def _(r, text, row, count=0):
    return sum(r.clues[row][1:]) == count


@means("Row # has (no bulls|# bull).")
def _(r, text, row, count=0):
    return r.clues[row][1] == count


@means("Row # has (no cows|# cow).")
def _(r, text, row, count=0):
    return r.clues[row][2] == count


@means("Rows # have no bulls.")
def _(r, text, rows):
    return all(r.clues[row - 1][1] == 0 for row in rows)


@means("The code has # digit.")
def _(r, text, count):
    return count == r.codes.length


@means("That would make #, which is too many.")
def _(r, text, number):
    marked = {tile[:2] + tile[3:] for tile in r.tiles if tile.mark in (Mark.IN, Mark.PLACED)}
    if not r.rows:
        return 1 < number <= len(marked) and not r.said
    [row] = r.rows
    return r.count(row) < number <= min(r.codes.counts(r.counted(row), r.said), default=number)


@means("That would leave (none|only #, which is too few).")
def _(r, text, number=0):
    if len(r.rows) == 1 and not r.card.drawing.totals:
        [row] = r.rows
        return r.count(row) > number >= max(r.codes.counts(r.counted(row), r.said), default=number)
    [strip] = r.card.drawing.totals[0].groups
    left = [tile for tile in strip if tile.mark in (Mark.NONE, Mark.IN)]
    return number == len(left) and not r.shown


@means("Only # (is|would be) left for the # place.")
def _(r, text, digits, place):
    unbarred = r.codes.where_all(
        claim for tile in r.tiles if tile.mark is not Mark.BARRED and tile.look is not Look.NEW
        for claim in claims_of(tile)
    )  # fmt: skip
    r.said &= sum(r.codes.where(digit, place) for digit in digits)
    return not unbarred & ~sum(r.codes.where(digit, place) for digit in digits)


@means("(That leaves only one digit|No digit would be left) for the # place.")
def _(r, text, place):
    left = [digit for digit in r.codes.digits if r.marks & r.codes.where(digit, place)]
    return len(left) <= ("one" in text)


@means("(Every place (but one is|is|would be) taken or ruled out|Only # place is left) for #.")
def _(r, text, digit, count=None):
    left = [place for place in range(r.codes.length) if r.marks & r.codes.where(digit, place)]
    return len(left) <= (count or "but one" in text)


@means("Swap # for #, and the total (stays the same|rises by #|drops by #).")
def _(r, text, digits, others, number=0):
    (old, *before), (new, *after) = (r.clues[row] for row in sorted(r.rows))
    change = -number if "drops" in text else number
    return sorted([*old, *others]) == sorted([*new, *digits]) and sum(after) - sum(before) == change


@means("Only the # digit changes, and (the bulls stay the same|row # has one more bull).")
def _(r, text, place, row=None):
    more = next(iter(r.rows)) if row is None else row
    (one, bulls, _), (other, fewer, _) = r.clues[more], r.clues[r.other_row(more)]
    differing = [p for p in range(len(one)) if one[p] != other[p]]
    return differing == [place] and bulls - fewer == (row is not None)


def _named(r, row, digits):
    """The shared digits that a sentence lists, which must be all that aren't ruled out."""
    drawn = [t.digit for g in r.rows[row].groups for t in g if t.look is Look.FADED]
    assert digits == drawn
    return r.shared()


@means("Row # allows only # (of|bull among) #.")
def _(r, text, row, count, digits):
    return max(r.codes.counts(_named(r, row, digits), r.said & r.fit([row])), default=0) <= count


@means("Row # needs # (of|bull among) #.")
def _(r, text, row, count, digits):
    return r.codes.counts(_named(r, row, digits), r.said & r.fit([row])) <= {count}


def _own(r, row, digits):
    """Of the row's digits that the other row lacks, those that are named."""
    named = zip(r.clues[row][0], r.counted(row), strict=True)
    own = [each for digit, each in named if digit in digits and each not in r.shared()]
    assert len(own) >= len(digits)
    return own


@means("To reach #, row # also needs #.")
def _(r, text, row, total, digits):
    always = [each for each in _own(r, row, digits) if not r.shown & ~each]
    return total == r.count(row) and len(always) >= len(digits)


@means("That leaves no room for # in row #.")
def _(r, text, row, digits):
    return sum(not r.shown & each for each in _own(r, row, digits)) >= len(digits)


@means("Row # would reach only #, but it needs #.")
def _(r, text, row, number, total):
    reached = r.codes.counts(r.counted(row), r.said & r.fit([r.other_row(row)]))
    return max(reached, default=0) <= number < total == r.count(row)


@means("These rows share no digit.")
def _(r, text):
    return len(r.in_rows()) == len(r.rows) * r.codes.length


@means("No digit counts twice.")
def _(r, text):
    return not any(each & r.said for each in r.shared())


@means("Both rows count it, so take away #.")
def _(r, text, count):
    return min(r.codes.counts(r.shared(), r.said), default=count) >= count


def _outside_and_in(r):
    return sum(tile.mark is Mark.IN and tile.look is not Look.NEW for tile in _outside(r))


def _outside(r):
    return r.card.drawing.totals[0].groups[0]


@means("The counts add up to #: the whole code.")
def _(r, text, number):
    held = r.codes.counts(r.in_rows(), r.shown)
    return number == r.codes.length and held <= {number - _outside_and_in(r)}


@means("That leaves no room for other digits.")
def _(r, text):
    return r.codes.counts(r.in_rows(), r.shown) <= {r.codes.length - _outside_and_in(r)}


@means("The counts add up to #, but the code has only # digits.")
def _(r, text, number, length):
    return number == sum(map(r.count, r.rows)) + _outside_and_in(r) > length == r.codes.length


@means("That would make # digits, but the code has only #.")
def _(r, text, number, length):
    return number == sum(r.card.drawing.totals[0].note.terms) > length == r.codes.length


@means("# digit must count twice, by being in both rows.")
def _(r, text, count):
    return min(r.codes.counts(r.shared(), r.said & r.fit(r.rows)), default=count) >= count


@means("Only # digit could count twice, which isn’t enough.")
def _(r, text, count):
    return max(r.codes.counts(r.shared(), r.said), default=0) <= count and not r.shown


@means("Together the rows have (at most )?# digit of the code.")
def _(r, text, count):
    held = r.codes.counts(r.in_rows(), r.said & r.fit(r.rows))
    return held <= (set(range(count + 1)) if "most" in text else {count})


@means("The code needs # more from the other digits.")
def _(r, text, count):
    outside = [r.codes.where(tile.digit) for tile in _outside(r)]
    return min(r.codes.counts(outside, r.said & r.fit(r.rows)), default=count) >= count


@means("(Only # of those is left|No other digit is left for the code).")
def _(r, text, count=0):
    drawn = {digit for row in r.rows for digit in r.clues[row][0]}
    return sum(bool(r.marks & r.codes.where(d)) for d in set(r.codes.digits) - drawn) <= count


@means("If a digit counted in both rows, the code would lack a digit.")
def _(r, text):
    return not any(r.shown & each for each in r.shared() if r.marks & ~each)


def _weights(r, digit, holds):
    """The totals that the three rows could have."""
    every = [each for row in r.rows for each in r.counted(row)]
    return r.codes.counts(every, r.marks & r.codes.where(digit, None, holds))


@means("A digit of the code counts once for each row that has it.")
def _(r, text):
    return all(len(set(r.clues[row][0])) == r.codes.length for row in r.rows)


@means("These rows add up to #.")
def _(r, text, total):
    r.total = total
    return total == sum(sum(r.clues[row][1:]) for row in r.rows)


@means("(With|Without) #, the total would be # at (most|least).")
def _(r, text, digit, number):
    r.weighed = "Without" not in text, number
    totals = _weights(r, digit, r.weighed[0])
    example = r.card.drawing.totals[-1]
    rows = "".join(r.clues[row][0] for row in r.rows)
    weights = [tile.weight for tile in example.groups[0]]
    assert weights == [rows.count(tile.digit) for tile in example.groups[0]]
    assert (sum(weights), example.note, len(weights)) == (number, number, r.codes.length)
    if "most" in text:
        return max(totals, default=0) <= number < r.total
    return min(totals, default=number) >= number > r.total


@means("The same goes for #.")
def _(r, text, digits):
    holds, number = r.weighed
    side = min if number > r.total else max
    return all(side({number, *_weights(r, digit, holds)}) == number for digit in digits)


@means("What if # (were|weren’t) (in|out|#)\\?")
def _(r, text, digit, place=None):
    r.said &= r.codes.where(digit, place, "out" not in text and "n’t" not in text)
    return not r.said & r.true


@means("Then no code would fit (row # and )?what is known.")
def _(r, text, rows=(), count=0):
    return not r.said & r.supposed & r.codes.fitting_all(r.clues[row - 1] for row in rows)


@means("The coach found no short reason, so it tried every code.")
def _(r, text):
    return r.card.title.text == "No other way"


@means("Only these codes fit every row.")
def _(r, text):
    drawn = ["".join(tile.digit for tile in line.groups[0]) for line in r.card.drawing.lines]
    return sorted(drawn) == r.codes.named(r.true)
