"""The moves that modes share: the entry, notes, hints, and going from round to round."""
