from game.core.game import Game
from game.engine.codes import daily_code
from game.engine.puzzle import Puzzle
from game.engine.rules import CLASSIC, score
from game.play.dated import DatedMode
from game.play.puzzling import PuzzleMode
from game.text.message import msg


class Riddle(DatedMode, PuzzleMode):
    name = "riddle"
    title = msg("Riddle")
    tab = "puzzle"
    no_such_day = day_not_begun = msg("There is no riddle for that date, so this is today’s.")
    new_day = msg("A new riddle is out.")
    todays = msg("Today’s riddle")

    def game_for(self, day):
        code = daily_code(day)[::-1]
        rows = tuple((guess, *score(code, guess)) for guess in ("0123", "4567", "8901"))
        return Game(self.key(str(day)), self.result_id(day), 0, Puzzle(CLASSIC, rows))

    def task(self, game):
        return msg("Find a code that fits every row.")

    def due_today(self, state):
        return False
