"""The ways to play, one row each."""

from typing import Literal, NamedTuple

from game.engine.answered import AnsweredRound
from game.engine.duel import Duel
from game.engine.kind import AnyRound
from game.engine.puzzle import Puzzle
from game.engine.results import Outcome
from game.engine.round import Round
from game.text.message import Message, msg_as


class Mode(NamedTuple):
    name: str
    title: Message
    kind: type[AnyRound]
    # The tab that it is found under, if any.
    tab: str = ""
    # Dice make the round, so there is always another. Otherwise its key fixes it.
    random: bool = False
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
    msg_as("mode", "Classic"),
    Round,
    "classic",
    random=True,
    sets_best=True,
    stands="best",
)
DAILY = Mode("daily", msg_as("mode", "Daily"), Round, "daily", sets_best=True, one_attempt=True)
CHALLENGE = Mode("challenge", msg_as("mode", "Challenge"), Round, one_attempt=True)
PRACTICE = Mode("practice", msg_as("mode", "Practice"), Round, recorded=False)
PUZZLE = Mode("puzzle", msg_as("mode", "Puzzles"), Puzzle, "puzzle")
OWN_PUZZLE = Mode("own", msg_as("mode", "Your own puzzle"), Puzzle, "puzzle", recorded=False)
DUEL = Mode(
    "duel", msg_as("mode", "Duel"), Duel, "duel", random=True, hints=False, loss=Outcome.LOST
)
COMPUTER = Mode(
    "computer",
    msg_as("mode", "Computer guesses"),
    AnsweredRound,
    "duel",
    random=True,
    hints=False,
    stands="last",
)

MODES = {
    mode.name: mode
    for mode in (CLASSIC, DAILY, CHALLENGE, PRACTICE, PUZZLE, OWN_PUZZLE, DUEL, COMPUTER)
}
