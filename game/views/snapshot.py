"""The picture of the board that is left for the next visit to paint before Python is ready."""

import json
from zlib import adler32

from game.app.moves.early import board_mark
from game.app.rounds.links import Link
from game.app.state import State
from game.app.update import reopened
from game.views.board import board
from game.views.parts import Scene, overlay, shown

# More than any screen shows.
_MOST_ROWS = 30


def snapshot(scene: Scene, state: State, link: Link, addresses: list[int], release: str) -> str:
    """The board as `link` will open it, after a checksum. It holds only what the board shows."""
    state = reopened(state.save, link, state.now)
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
