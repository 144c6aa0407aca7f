"""The record of finished rounds, from which Best and all statistics derive."""

from collections.abc import Mapping
from typing import NamedTuple

# Better outcomes first. "hinted" is a win with hints; "left" is given up or discarded.
OUTCOMES = ("won", "hinted", "left")


class Result(NamedTuple):
    id: str
    mode: str
    rules: str
    ended: int
    guesses: int
    outcome: str
    # A daily code begun after its date.
    late: bool = False


Results = Mapping[str, Result]
