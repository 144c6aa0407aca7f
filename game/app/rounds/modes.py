"""The ways to play, one row each."""

from typing import Literal, NamedTuple

from game.app.text.message import Message, say_as
from game.engine.answered import AnsweredRound
from game.engine.duel import Duel
from game.engine.kind import AnyRound
from game.engine.puzzle import Puzzle
from game.engine.results import Outcome
from game.engine.round import Round


class Mode(NamedTuple):
    name: str
    title: Message
    kind: type[AnyRound]
    # The tab that it is found under, if any.
    tab: str = ""
    # Dice make the round, so there is always another. Otherwise its key fixes it.
    rolled: bool = False
    sets_best: bool = False
    # Once the code is known, opening it again shows the first result.
    one_attempt: bool = False
    recorded: bool = True
    hints: bool = True
    # Which result counts if a round ends twice: in two tabs, or after an answer is taken back.
    stands: Literal["first", "best", "last"] = "first"
    loss: Outcome = Outcome.LEFT


CLASSIC = Mode(
    "classic",
    say_as("mode", "Classic"),
    Round,
    "classic",
    rolled=True,
    sets_best=True,
    stands="best",
)
DAILY = Mode("daily", say_as("mode", "Daily"), Round, "daily", sets_best=True, one_attempt=True)
CHALLENGE = Mode("challenge", say_as("mode", "Challenge"), Round, one_attempt=True)
PRACTICE = Mode("practice", say_as("mode", "Practice"), Round, recorded=False)
PUZZLE = Mode("puzzle", say_as("mode", "Puzzles"), Puzzle, "puzzle")
OWN_PUZZLE = Mode("own", say_as("mode", "Your own puzzle"), Puzzle, "puzzle", recorded=False)
DUEL = Mode(
    "duel", say_as("mode", "Duel"), Duel, "duel", rolled=True, hints=False, loss=Outcome.LOST
)
COMPUTER = Mode(
    "computer",
    say_as("mode", "Computer guesses"),
    AnsweredRound,
    "duel",
    rolled=True,
    hints=False,
    stands="last",
)

MODES = {
    mode.name: mode
    for mode in (CLASSIC, DAILY, CHALLENGE, PRACTICE, PUZZLE, OWN_PUZZLE, DUEL, COMPUTER)
}
