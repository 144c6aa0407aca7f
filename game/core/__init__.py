"""The values that everything else is made of: a mode, a game, a save, the state of the page."""
