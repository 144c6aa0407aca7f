"""Reads clues as people write them. The page imports this only when the solver needs it."""

from game.engine.reading.rows import (
    MOST_BYTES,
    MOST_ROWS,
    Problem,
    Reading,
    Row,
    TooManyRowsError,
    TooMuchTextError,
    read_clues,
)

__all__ = [
    "MOST_BYTES",
    "MOST_ROWS",
    "Problem",
    "Reading",
    "Row",
    "TooManyRowsError",
    "TooMuchTextError",
    "read_clues",
]
