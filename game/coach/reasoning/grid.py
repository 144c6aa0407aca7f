"""Facts as the bits of an integer, so that counting them is one operation.

The low half has a bit for each fact that holds and the high half one for each that doesn't. A half
is made of layers with a bit for each digit: in the code, at each place, and then, if digits may
repeat, in the code at least twice, three times and so on.
"""

from collections.abc import Iterable, Iterator

from game.coach.code_set import CodeSet
from game.coach.reasoning.inference import Copy, Item
from game.engine.notes import Fact
from game.engine.rules import Rules


def each_bit(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest


class Grid:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._width = width = len(rules.digits)
        layers = 2 * rules.length if rules.repeats else 1 + rules.length
        self._half = width * layers
        self.holding = (1 << self._half) - 1
        self.digits = (1 << width) - 1
        self._shifts = [width * (1 + place) for place in range(rules.length)]
        self.places = [self.digits << shift for shift in self._shifts]
        self.cells = sum(self.places)
        # For each bit, the fact that it stands for and which copy of the digit it is about.
        meanings = [(None, 1), *((place, 1) for place in range(rules.length))]
        meanings += [(None, copy) for copy in range(2, rules.length + 1)]
        self._meanings = [
            (Fact(digit, place, holds), copy)
            for holds in (True, False)
            for place, copy in meanings[:layers]
            for digit in rules.digits
        ]
        # Multiplying some digits by these copies them to every place, and to every layer.
        self._every_place = sum(1 << shift for shift in self._shifts)
        self._every_layer = self.holding // self.digits
        # Notes can hold these. They have no mark for the rest, the further copies of a digit.
        self.notable = self.both(self.digits | self.cells)
        self.further_copies = self.both(self.holding) ^ self.notable
        # A gain is a digit found to be in, out or placed. "Not at this place" only leads to one.
        self.gains = self.both(self.digits) | self.cells
        # What the rules say before any guess.
        self.given = self.bits(Fact(d, 0, False) for d in rules.digits if d not in rules.openers)

    def opposite(self, bits: int) -> int:
        return bits >> self._half | (bits & self.holding) << self._half

    def both(self, bits: int) -> int:
        return bits | self.opposite(bits)

    def bit(self, digit: str, place: int | None = None) -> int:
        return 1 << self.rules.digits.index(digit) + (0 if place is None else self._shifts[place])

    def places_of(self, digit: str) -> int:
        return self.bit(digit) * self._every_place

    def copies_of(self, digit: str) -> int:
        """That the digit is in the code at least once, at least twice, and so on."""
        return self.bit(digit) * (self._every_layer ^ self._every_place)

    def digits_of(self, code: str) -> int:
        """One bit for each digit. A second 7 has its own bit, true only of codes with two 7s."""
        bits = 0
        for place, digit in enumerate(code):
            before = code.count(digit, 0, place)
            bits |= self.bit(digit) << (self._width * (self.rules.length + before) if before else 0)
        return bits

    def cells_of(self, code: str) -> int:
        return sum(self.bit(digit, place) for place, digit in enumerate(code))

    def has_room_for(self, fact: Fact) -> bool:
        places = (None, *range(self.rules.length))
        return fact.digit in tuple(self.rules.digits) and fact.place in places

    def bits(self, facts: Iterable[Fact]) -> int:
        bits = 0
        for digit, place, holds in facts:
            bits |= self.bit(digit, place) << (0 if holds else self._half)
        return bits

    def facts(self, bits: int) -> tuple[Fact, ...]:
        return tuple(map(self.fact, each_bit(bits)))

    def fact(self, bit: int) -> Fact:
        """A second copy of a digit reads the same as the first. `items` tells them apart."""
        return self._meanings[bit.bit_length() - 1][0]

    def items(self, bits: int, known: int) -> tuple[Item, ...]:
        false, items = self.opposite(known), []
        for bit in each_bit(bits):
            fact, copy = self._meanings[bit.bit_length() - 1]
            items.append(Item(*fact, copy, True if bit & known else False if bit & false else None))
        return tuple(items)

    def copies(self, bits: int) -> tuple[Copy, ...]:
        items = self.items(bits & self.further_copies, 0)
        return tuple(Copy(item.digit, item.copy, item.holds) for item in items)

    def with_implied_copies(self, known: int) -> int:
        """A third 8 means that there is a second and a first. No second 8 means no third."""
        for digit in self.rules.digits:
            copies = self.copies_of(digit)
            if present := known & copies:
                known |= copies & (1 << present.bit_length()) - 1
            if absent := self.opposite(known) & copies:
                known |= self.opposite(copies & -next(each_bit(absent)))
        return known

    def at_a_glance(self, known: int) -> int:
        """Add what needs no sentence: an out digit is nowhere; a placed one shuts out others."""
        denied = (known >> self._half & self.digits) * self._every_layer
        if known & self.cells:
            placed = ""
            for shift in self._shifts:
                if digit := known >> shift & self.digits:
                    known |= digit
                    denied |= (self.digits ^ digit) << shift
                    if self.rules.repeats:
                        placed += self.rules.digits[digit.bit_length() - 1]
                    else:
                        denied |= digit * self._every_place ^ digit << shift
            if placed:
                known |= self.digits_of(placed)
        return known | denied << self._half

    def is_solved(self, known: int) -> bool:
        return (known & self.cells).bit_count() == self.rules.length

    def codes_where(self, bits: int, code_set: CodeSet) -> int:
        """The group of codes of which all these facts are true."""
        group = code_set.everything
        for digit, place, holds in self.facts(bits & self.notable):
            having = code_set.holding[digit][0] if place is None else code_set.at[place][digit]
            group &= having if holds else code_set.everything ^ having
        return group
