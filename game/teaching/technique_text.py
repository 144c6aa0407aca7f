"""The name of each technique, and the reason that it gives for a step."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from game.coach import Inference, Tally, Technique
from game.engine.notes import Fact
from game.text.message import Listing, Message, Value, counted, msg

TITLES = {
    # Translators: this and the next titles name ways of reasoning. Keep them short.
    Technique.EMPTY_ROW: msg("Empty row"),
    Technique.COUNT_BULLS: msg("Count the bulls"),
    Technique.COUNT_DIGITS: msg("Count the digits"),
    Technique.COUNT_CODE: msg("Count the code"),
    Technique.ONLY_PLACE: msg("Only place"),
    Technique.ONLY_DIGIT: msg("Only digit"),
    Technique.COUNT_COWS: msg("Count the cows"),
    Technique.NO_PLACE: msg("No place"),
    Technique.COMPARE_DIGITS: msg("Compare two rows"),
    Technique.ADD_ROWS: msg("Add up rows"),
    Technique.COMPARE_BULLS: msg("Compare the bulls"),
    Technique.WEIGH_ROWS: msg("Weigh three rows"),
    Technique.SUPPOSE: msg("What if?"),
    Technique.FALLBACK_ROWS: msg("No other way"),
    Technique.FALLBACK_CODES: msg("List the codes"),
}


def explanation(inference: Inference) -> tuple[Message, ...]:
    """Why the step follows or, for a clash, what doesn't add up."""
    return tuple(_EXPLANATIONS[inference.technique](inference))


def numbers(rows: Iterable[int]) -> Listing:
    return Listing(tuple(row + 1 for row in rows))


def named(facts: Sequence[Fact], row: Tally | None = None) -> Listing:
    """The digits, each with its place if the row has that digit twice."""
    every = [fact.digit for fact in row.found + row.ruled_out + row.open] if row else []
    items: list[Value] = [
        msg("{digit} (place {place})", digit=digit, place=place + 1)
        if place is not None and every.count(digit) > 1
        else digit
        for digit, place, _ in facts
    ]
    return Listing(tuple(items))


def row_holds(technique: Technique, row: int, total: int) -> Message:
    if technique is not Technique.COUNT_BULLS:
        return counted(
            "Row {row} has {count} digit of the code.",
            "Row {row} has {count} digits of the code.",
            total,
            row=row + 1,
        )
    return counted(
        "Row {row} has {count} bull.", "Row {row} has {count} bulls.", total, row=row + 1
    )


def row_number(tally: Tally | None) -> int:
    assert tally
    assert tally.row is not None
    return tally.row + 1


def _empty_row(step: Inference) -> Iterator[Message]:
    yield msg("Row {row} has no bulls and no cows.", row=row_number(step.tallies[0]))


def _count_digits(step: Inference) -> Iterator[Message]:
    [tally] = step.tallies
    if tally.row is None:
        yield counted("The code has {count} digit.", "The code has {count} digits.", tally.total)
    else:
        yield row_holds(step.technique, tally.row, tally.total)
    if step.short and (out := tuple(sorted({fact.digit for fact in tally.ruled_out}))):
        yield counted(
            "We know {digits} is out.", "We know {digits} are out.", len(out), digits=Listing(out)
        )
    elif not step.short and (found := sorted(tally.found)):
        yield counted(
            "We know {digits} is in.", "We know {digits} are in.", len(found), digits=named(found)
        )


def _count_bulls(step: Inference) -> Iterator[Message]:
    [tally] = step.tallies
    yield row_holds(step.technique, row_number(tally) - 1, tally.total)
    if step.short and tally.ruled_out:
        yield counted(
            "We know {digits} can’t be a bull there.",
            "We know {digits} can’t be bulls there.",
            len(tally.ruled_out),
            digits=named(tally.ruled_out, tally),
        )
    elif not step.short and tally.found:
        yield counted(
            "We know {digits} is a bull there.",
            "We know {digits} are bulls there.",
            len(tally.found),
            digits=named(tally.found, tally),
        )


def _count_cows(step: Inference) -> Iterator[Message]:
    """A cow is two facts: that the digit is in, and that it is not where the row has it."""
    [tally] = step.tallies
    yield counted(
        "Row {row} has {count} cow.",
        "Row {row} has {count} cows.",
        tally.total,
        row=row_number(tally),
    )
    if any(fact.place is not None and not fact.holds for fact in step.facts):
        # With no cows its digits are barred from every other place, which needs no more words.
        return
    doubtful = {fact.digit for fact in tally.open}
    if cows := [f for f in tally.found if f.place is None and f.digit not in doubtful]:
        yield counted(
            "We know {digits} is a cow there.",
            "We know {digits} are cows there.",
            len(cows),
            digits=named(cows),
        )
    for digit, place, _ in tally.open:
        if place is None:
            yield msg(
                "We know {digit} isn’t a bull there, so if it were in, it would be a cow too many.",
                digit=digit,
            )
        else:
            yield msg(
                "We know {digit} is in, and anywhere else it would be a cow too many.", digit=digit
            )


def _only_place(step: Inference) -> Iterator[Message]:
    [tally] = step.tallies
    digit = tally.ruled_out[0].digit
    if step.technique is Technique.ONLY_PLACE:
        yield counted("We know {digits} is in.", "We know {digits} are in.", 1, digits=digit)
    if tally.open:
        yield msg("Every place but one is taken or ruled out for {digit}.", digit=digit)
    else:
        yield msg("Every place is taken or ruled out for {digit}.", digit=digit)


def _only_digit(step: Inference) -> Iterator[Message]:
    [tally] = step.tallies
    place = (tally.ruled_out[0].place or 0) + 1
    if tally.open:
        yield msg("Every digit but one is ruled out for place {place}.", place=place)
    else:
        yield msg("Every digit is ruled out for place {place}.", place=place)


def _compare(step: Inference) -> Iterator[Message]:
    more, less = step.tallies
    for tally in (less, more):
        row, digits = row_number(tally), named(tally.open, tally)
        if step.technique is Technique.COMPARE_BULLS:
            yield counted(
                "Row {row} needs {count} bull from {digits}.",
                "Row {row} needs {count} bulls from {digits}.",
                tally.needs,
                row=row,
                digits=digits,
            )
        else:
            yield counted(
                "Row {row} needs {count} digit from {digits}.",
                "Row {row} needs {count} digits from {digits}.",
                tally.needs,
                row=row,
                digits=digits,
            )
    gained, shared = list(more.open), []
    for fact in less.open:
        if fact in gained:
            gained.remove(fact)
            shared.append(fact)
    if gained and len(shared) in (0, len(less.open)):
        yield msg("Only {digits} can make up the difference.", digits=named(gained, more))
    elif gained:
        yield counted(
            "By Row {row}, the shared {digits} can give at most {number}.",
            "By Row {row}, the shared {digits} can give at most {number}.",
            len(shared),
            digits=named(shared, more),
            row=row_number(less),
            number=less.needs,
        )
    else:
        yield counted(
            "The shared {digits} must give Row {row} at least {number}.",
            "The shared {digits} must give Row {row} at least {number}.",
            len(shared),
            digits=named(shared, more),
            row=row_number(more),
            number=more.needs,
        )


def _needs_together(step: Inference) -> Iterator[Message]:
    code, *rows = step.tallies
    yield counted(
        "The code still needs {count} digit.", "The code still needs {count} digits.", code.needs
    )
    yield counted(
        # Translators: {number} is how many digits of the code the rows still need, added up.
        "Row {rows} must still supply {number}.",
        "Rows {rows} must still supply {number} between them.",
        len(rows),
        rows=numbers(step.rows),
        number=sum(row.needs for row in rows),
    )


def _add_rows(step: Inference) -> Iterator[Message]:
    yield from _needs_together(step)
    code, first, *others = step.tallies
    inside = [fact for row in (first, *others) for fact in row.open]
    shared = [fact for fact in first.open if any(fact in row.open for row in others)]
    if shared and not step.short:
        yield msg("Only {digits} can count twice.", digits=named(shared))
    if step.short and (outside := [fact for fact in code.open if fact not in inside]):
        yield counted(
            "The only other digit left is {digits}.",
            "The only other digits left are {digits}.",
            len(outside),
            digits=named(outside),
        )
    elif step.short:
        yield msg("No other digit is left.")
    if shared and step.short:
        yield msg("A shared digit would count twice, leaving a gap.")


def _weigh_rows(step: Inference) -> Iterator[Message]:
    yield from _needs_together(step)
    yield msg("A digit counts once per row.")
    (digit, _, holds), *others = step.facts
    number = step.bound
    if holds and step.short:
        yield msg("If {digit} were out, they’d get at most {number}.", digit=digit, number=number)
    elif holds:
        yield msg("If {digit} were out, they’d get at least {number}.", digit=digit, number=number)
    elif step.short:
        yield msg("If {digit} were in, they’d get at most {number}.", digit=digit, number=number)
    else:
        yield msg("If {digit} were in, they’d get at least {number}.", digit=digit, number=number)
    if others:
        yield msg("Likewise {digits}.", digits=named(others))


def _fallback(step: Inference) -> Iterator[Message]:
    yield msg("The coach found no short reason, so it tried every code.")
    if step.codes:
        yield msg("Only these fit: {codes}.", codes=Listing(step.codes))
    elif step.rows:
        yield counted(
            "With what we know, Row {rows} leaves no other way.",
            "With what we know, Rows {rows} leave no other way.",
            len(step.rows),
            rows=numbers(step.rows),
        )


_EXPLANATIONS: dict[Technique, Callable[[Inference], Iterator[Message]]] = {
    Technique.EMPTY_ROW: _empty_row,
    Technique.COUNT_BULLS: _count_bulls,
    Technique.COUNT_DIGITS: _count_digits,
    Technique.COUNT_CODE: _count_digits,
    Technique.ONLY_PLACE: _only_place,
    Technique.ONLY_DIGIT: _only_digit,
    Technique.COUNT_COWS: _count_cows,
    Technique.NO_PLACE: _only_place,
    Technique.COMPARE_DIGITS: _compare,
    Technique.ADD_ROWS: _add_rows,
    Technique.COMPARE_BULLS: _compare,
    Technique.WEIGH_ROWS: _weigh_rows,
    Technique.FALLBACK_ROWS: _fallback,
    Technique.FALLBACK_CODES: _fallback,
}
