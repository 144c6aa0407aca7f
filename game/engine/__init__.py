"""The game itself. It reads no clock, rolls no dice and knows no page."""
