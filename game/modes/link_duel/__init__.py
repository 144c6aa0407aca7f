"""A duel with a friend who is somewhere else. Every move travels in a link."""
