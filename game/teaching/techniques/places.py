"""Steps that need no row: the code has only so many digits, and each needs a place."""

from game.core.drawing import Drawing, Line, Look, Mark, Tiles
from game.teaching.techniques.step import (
    Step,
    Working,
    clash_note,
    code_has_digits,
    found,
    known,
    ruled_out,
    too_few,
    too_many,
    undecided,
)
from game.text.message import Digit, counted, msg
from game.text.values import digit_choice, place_name


def count_code(step: Step) -> Working:
    tiles, short = step.code_tiles(), step.inference.short
    left = len(tiles) - len(ruled_out(tiles))
    reason = [code_has_digits(step.rules.length)]
    reason += step.premises(ruled_out(tiles) if short else found(tiles))
    if step.clashes:
        reason.append(too_few(left) if short else too_many(len(found(tiles))))
    line = Line(groups=(tiles,), clash=step.clashes)
    if step.clashes and not short:
        line = Line(groups=(found(tiles),), note=clash_note(short=False), clash=True)
    return Working(Drawing((), totals=(line,)), tuple(reason))


def only_digit(step: Step) -> Working:
    place = step.inference.tallies[0].items[0].place
    assert place is not None
    code, name = step.code_line(), place_name(place, step.rules.length)
    # Without repeats, a digit that has its place is used up.
    used = {} if step.rules.repeats else {tile.digit: tile for tile in found(code.groups[0])}
    tiles = tuple(used.get(digit) or step.place_tile(digit, place) for digit in step.rules.digits)
    slots = tuple(
        tile._replace(look=Look.LIT) if tile.place == place and not tile.digit else tile
        for tile in code.groups[0]
    )
    code = code._replace(groups=(slots, ()))
    drawing = Drawing((), totals=(Line(groups=(tiles,), clash=step.clashes),), code=code)
    if not (barred := known(tiles, Mark.BARRED)):
        if step.clashes:
            left = msg("No digit would be left for the {place} place.", place=name)
        else:
            left = msg("That leaves only one digit for the {place} place.", place=name)
        return Working(drawing, (*step.premises(ruled_out(tiles)), left))
    digits = digit_choice(
        tile.digit for tile in tiles if tile in barred or tile in undecided(tiles)
    )
    if step.supposing:
        choice = msg(
            "Only {digits} would be left for the {place} place.", digits=digits, place=name
        )
    else:
        choice = msg("Only {digits} is left for the {place} place.", digits=digits, place=name)
    clash = [too_few(0)] if step.clashes else []
    return Working(drawing, (choice, *step.premises(barred), *clash))


def only_place(step: Step) -> Working:
    """A digit that is in takes its last open place. With no open place, it is out."""
    digit, tiles = _places_of_digit(step)
    is_in = found([step.digit_tile(digit.text)])
    if undecided(tiles):
        left = msg("Every place but one is taken or ruled out for {digit}.", digit=digit)
    elif step.supposing:
        left = msg("Every place would be taken or ruled out for {digit}.", digit=digit)
    else:
        left = msg("Every place is taken or ruled out for {digit}.", digit=digit)
    return Working(_where(step, tiles, is_in), (*step.premises(is_in), left))


def count_copies(step: Step) -> Working:
    """With repeats, a digit fills as many places as the code has copies of it."""
    digit, tiles = _places_of_digit(step)
    copies, short = step.inference.tallies[0].total, step.inference.short
    if short:
        needed = tuple(step.digit_tile(digit.text, copy + 1) for copy in range(copies))
        count = len(tiles) - len(ruled_out(tiles))
        left = counted(
            "Only {count:word} place is left for {digit}.",
            "Only {count:word} places are left for {digit}.",
            count,
            none=msg("Every place would be taken or ruled out for {digit}.", digit=digit),
            digit=digit,
        )
        return Working(_where(step, tiles, needed), (*step.premises(needed), left))
    one_more = (step.digit_tile(digit.text, copies + 1),)
    drawing = _where(step, tiles, one_more)
    reason = step.premises(one_more) + step.premises(found(tiles))
    if step.clashes:
        return Working(drawing, (*reason, too_many(len(found(tiles)))))
    conclusion = None if step.supposing else msg("So {digit} is in no other place.", digit=digit)
    return Working(drawing, reason, conclusion=conclusion)


def _places_of_digit(step: Step) -> tuple[Digit, Tiles]:
    digit = step.inference.tallies[0].items[0].digit
    return Digit(digit), tuple(step.place_tile(digit, place) for place in range(step.rules.length))


def _where(step: Step, tiles: Tiles, copies: Tiles) -> Drawing:
    """The digit tried in each place, under the code and what is known of the digit's copies."""
    # Translators: a label in a drawing, before one digit tried in each place of the code.
    line = Line(msg("Where?"), (tiles,), clash=step.clashes)
    return Drawing((line,), code=step.code_line(copies))
