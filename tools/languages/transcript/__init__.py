"""A seeded walk through the game on CPython, written out as a player would read it."""
