"""`python -m bulls_and_cows` is the command too, for when pip's scripts aren't on the PATH."""

from .cli import main

main()
