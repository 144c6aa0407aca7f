"""The picture of the board that is left for the next visit to paint before Python is ready."""

import json
from zlib import adler32

from game.app.moves.early import board_mark
from game.app.rounds.links import Link
from game.app.state import State
from game.views.board import board
from game.views.parts import Scene, overlay, shown

# More than any screen shows.
_MOST_ROWS = 30


def other_links(state: State) -> list[Link]:
    """For each mode but the one on show, the link to its latest round."""
    links = {}
    for sheet in sorted(state.save.sheets.values(), key=lambda each: each.touched):
        if not sheet.past and sheet.mode is not state.sheet.mode:
            links[sheet.mode.name] = Link(sheet.mode, "" if sheet.day else sheet.key)
    return list(links.values())


def snapshot(scene: Scene, state: State, addresses: list[int], release: str) -> str:
    """A board as it will reopen, after a checksum. It holds only what that board shows."""
    picture = board(scene, state)
    lists = {name: picture[name]["children"] for name in ("#history", "#rival-history")}
    picture = overlay(
        picture, {name: {"children": rows[-_MOST_ROWS:]} for name, rows in lists.items()}
    )
    fields = {
        "release": release,
        "addresses": addresses,
        "mark": board_mark(state),
        "day": str(state.today),
        # What changes once that day is over. A daily code's picture is then no use at all.
        "overnight": None if state.sheet.day else {"#daily-dot": shown(True)},
        "parts": picture,
    }
    text = json.dumps(fields, separators=(",", ":"))
    return f"{adler32(text.encode())} {text}"
