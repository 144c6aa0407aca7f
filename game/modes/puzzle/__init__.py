"""The numbered puzzles, and puzzles from a link."""
