"""The solver: it reads a puzzle as it was found, or follows a game that is played elsewhere."""
