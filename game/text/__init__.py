"""Messages, the translator that turns them into sentences, and wording that is shared."""
