"""The engine and coach of Bulls and Cows, and the bulls-and-cows command.

The wheel carries this folder as `bulls_and_cows`, with the engine and the coach inside it.
"""

from game.coach import *  # noqa: F403
from game.coach.rivals import rival_guess as rival_guess
from game.engine.notes import Notes as Notes
from game.engine.reading import Problem as Problem
from game.engine.reading import Reading as Reading
from game.engine.reading import Row as Row
from game.engine.reading import read_clues as read_clues
from game.engine.rules import CLASSIC as CLASSIC
from game.engine.rules import Clue as Clue
from game.engine.rules import Reply as Reply
from game.engine.rules import Rules as Rules
from game.engine.rules import score as score
