"""The rules and the rounds. Nothing here reads the clock, draws at random or touches the page."""
