"""What a step of reasoning settles. "In" and "out" are short for in and out of the code."""

from game.coach import Inference, Tally, Technique
from game.engine.notes import Fact
from game.teaching.technique_text import named, row_number
from game.text.message import Listing, Message, counted, msg


def conclude(inference: Inference, *, supposed: bool = False) -> tuple[Message, ...]:
    """At most two sentences: what is true, and then what is false."""
    true = [fact for fact in inference.facts if fact.holds]
    # That a digit which has just been placed is in the code goes without saying.
    true = [fact for fact in true if fact.place is not None] or true
    false = [fact for fact in inference.facts if not fact.holds]
    # Of two rows whose bulls are compared, the first gains bulls and the second loses them.
    first, last = (
        (inference.tallies[0], inference.tallies[-1]) if inference.tallies else (None, None)
    )
    if inference.technique is Technique.COUNT_COWS and len(false) > 1:
        digits = tuple(sorted({fact.digit for fact in false}))
        nowhere_else = counted(
            "So {digits} is either out or just where Row {row} has it.",
            "So {digits} are each either out or just where Row {row} has them.",
            len(digits),
            digits=Listing(digits),
            row=row_number(last),
        )
        return (nowhere_else,)
    if not true:
        return (_false(false, last, supposed),)
    return _true(true, first, supposed), *([_also_false(false, last)] if false else [])


def suppose(fact: Fact) -> Message:
    digit, place, holds = fact
    if place is None:
        if holds:
            return msg("Suppose {digit} is in.", digit=digit)
        return msg("Suppose {digit} is out.", digit=digit)
    if holds:
        return msg("Suppose {digit} is in place {place}.", digit=digit, place=place + 1)
    return msg("Suppose {digit} is not in place {place}.", digit=digit, place=place + 1)


def _true(facts: list[Fact], tally: Tally | None, supposed: bool) -> Message:
    (digit, place, _), count, digits = facts[0], len(facts), named(facts, tally)
    if place is None:
        if supposed:
            return counted(
                "Then {digits} would be in.", "Then {digits} would be in.", count, digits=digits
            )
        # Translators: "in" and "out" mean in and not in the secret code.
        return counted("So {digits} is in.", "So {digits} are in.", count, digits=digits)
    if count == 1:
        if supposed:
            return msg("Then {digit} would be in place {place}.", digit=digit, place=place + 1)
        # Translators: places count from the left, from 1.
        return msg("So {digit} is in place {place}.", digit=digit, place=place + 1)
    row = row_number(tally)
    if supposed:
        # Translators: {digits} is two or more.
        return msg("Then {digits} would be just where Row {row} has them.", digits=digits, row=row)
    # Translators: {digits} is two or more.
    return msg("So {digits} are just where Row {row} has them.", digits=digits, row=row)


def _false(facts: list[Fact], tally: Tally | None, supposed: bool) -> Message:
    (digit, place, _), count, digits = facts[0], len(facts), named(facts, tally)
    if place is None:
        if supposed:
            return counted(
                "Then {digits} would be out.", "Then {digits} would be out.", count, digits=digits
            )
        return counted("So {digits} is out.", "So {digits} are out.", count, digits=digits)
    if supposed:
        return counted(
            "Then {digits} would not be where Row {row} has it.",
            "Then {digits} would not be where Row {row} has them.",
            count,
            digits=digits,
            row=row_number(tally),
        )
    if count == 1:
        return msg("So {digit} is not in place {place}.", digit=digit, place=place + 1)
    # Translators: {digits} is two or more.
    return msg(
        "So {digits} are not where Row {row} has them.", digits=digits, row=row_number(tally)
    )


def _also_false(facts: list[Fact], tally: Tally | None) -> Message:
    count, digits = len(facts), named(facts, tally)
    if facts[0].place is None:
        return counted(
            "And {digits} must be out.", "And {digits} must be out.", count, digits=digits
        )
    return counted(
        "And {digits} can’t be where Row {row} has it.",
        "And {digits} can’t be where Row {row} has them.",
        count,
        digits=digits,
        row=row_number(tally),
    )
