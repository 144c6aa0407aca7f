"""The ways to play, one row each."""

from typing import Literal, NamedTuple

from game.app import wording


class Mode(NamedTuple):
    name: str
    title: str
    # What the status line says before the first guess.
    prompt: str
    # The code is rolled, so New code can deal another. A set code can only be given up.
    rolled: bool
    sets_best: bool
    # Which result counts if a round ends twice: on two devices, or after an answer is taken back.
    stands: Literal["first", "best", "last"] = "first"
    player_guesses: bool = True


CLASSIC = Mode(
    "classic", wording.CLASSIC, wording.PROMPT, rolled=True, sets_best=True, stands="best"
)
DAILY = Mode("daily", wording.DAILY, wording.PROMPT_DAILY, rolled=False, sets_best=True)
CHALLENGE = Mode(
    "challenge", wording.CHALLENGE, wording.PROMPT_CHALLENGE, rolled=False, sets_best=False
)
COMPUTER = Mode(
    "computer",
    wording.COMPUTER,
    wording.PROMPT_COMPUTER,
    rolled=True,
    sets_best=False,
    stands="last",
    player_guesses=False,
)

MODES = {mode.name: mode for mode in (CLASSIC, DAILY, CHALLENGE, COMPUTER)}
