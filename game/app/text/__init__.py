"""What the game says: messages, and the voice that turns them into sentences."""
