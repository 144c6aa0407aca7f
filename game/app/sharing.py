"""A finished round as text that gives nothing away."""

from datetime import date

from game.app import wording
from game.app.links import Challenge, Link, write_link
from game.app.sheet import Sheet


def share_text(sheet: Sheet, address: str, today: date) -> str:
    """`address` is the game's own, without query or fragment."""
    ending = wording.SHARE_WON if sheet.won else wording.SHARE_GAVE_UP
    puzzle = [sheet.mode.title, str(sheet.day or today), wording.rules(sheet.rules)]
    lines = [
        wording.SHARE_TITLE.format(puzzle=" · ".join(filter(None, puzzle))),
        ending[sheet.hinted].format(guesses=wording.guesses(sheet.tries)),
    ]
    rows = [
        ("●" * bulls + "○" * cows).ljust(sheet.rules.length, "·")
        for _, bulls, cows in sheet.clues()
    ]
    return "\n".join([*lines, *rows, address + write_link(same_puzzle(sheet))])


def same_puzzle(sheet: Sheet) -> Link:
    """A daily code by its date; any other as a challenge, with an unaided score to beat."""
    if sheet.day:
        return Link(sheet.mode.name, sheet.day)
    to_beat = sheet.tries if sheet.won and not sheet.hinted else 0
    return Link(challenge=Challenge(sheet.rules, sheet.revealed, to_beat, sum(sheet.id.encode())))
