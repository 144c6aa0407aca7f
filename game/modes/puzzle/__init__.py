"""The numbered puzzles, of which the first are lessons."""
