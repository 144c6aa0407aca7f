"""What each kind of round adds to the board."""
