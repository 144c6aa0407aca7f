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


def merge_results(ours: Results, theirs: Results) -> Results:
    """One result a round. `ours` itself comes back if nothing is new, which spares a rewrite."""
    if not ours:
        return theirs or ours
    if ours is theirs:
        return ours
    news = {
        round_id: result
        for round_id, result in theirs.items()
        if (known := ours.get(round_id)) is None
        or (known != result and _rank(result) < _rank(known))
    }
    return {**ours, **news} if news else ours


def _rank(result: Result) -> tuple[int, bool, int, Result]:
    return OUTCOMES.index(result.outcome), result.late, result.guesses, result
