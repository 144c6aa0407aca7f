"""One puzzle a day, the same for everyone, and harder as the week goes on."""
