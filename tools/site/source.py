"""What the modes add to the page: their markup, and what its first paint must hide."""

import re
from collections import defaultdict
from inspect import getfile
from pathlib import Path

from game.core.mode import Hidden, Modes
from game.modes import MODES
from tools.environment import ROOT
from tools.site.steps import read


def page_source(root: Path = ROOT, modes: Modes = MODES) -> str:
    """What follows `<!-- into: x -->` in a mode's page.html replaces `<!-- modes: x -->`."""
    page = read(root / "index.html")
    added: dict[str, str] = defaultdict(str)
    for mode in modes.values():
        file = root / Path(getfile(type(mode))).relative_to(ROOT).with_name("page.html")
        _, *pieces = re.split("<!-- into: (.+) -->", read(file) if file.exists() else "")
        for place, markup in zip(pieces[::2], pieces[1::2], strict=True):
            if f"<!-- modes: {place} -->" not in page:
                raise ValueError(f"{file}: index.html has no place called {place!r}")
            added[place] += markup
    return re.sub("<!-- modes: (.+) -->", lambda place: added[place[1]].strip(), page)


def hidden_at_first(modes: Modes = MODES) -> list[tuple[str, Hidden]]:
    """For static/js/look.js, which takes the first option that the address has."""
    options = (name for mode in modes.values() for name in mode.options)
    # A token in the fragment says everything, so the query is then ignored.
    tokens: list[tuple[str, Hidden]] = [(name[1:], "board") for name in options if name[0] == "#"]
    own = (each for mode in modes.values() for each in mode.hidden_at_first.items())
    return [*tokens, *own, ("mode", "board")]
