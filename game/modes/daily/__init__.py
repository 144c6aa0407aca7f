"""One code a day, the same for everyone."""
