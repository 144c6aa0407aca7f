"""A code that a friend sent by link."""
