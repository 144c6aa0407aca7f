"""The plain game: a random code, and as many guesses as it takes."""
