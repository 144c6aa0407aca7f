"""The parts of the board that modes share, as plain data."""
