"""The player keeps a code in mind, and the computer guesses it."""
