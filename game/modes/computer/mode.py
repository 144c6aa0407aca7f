"""The mode in which the computer guesses and the player gives the replies."""

from game.core.game import Game
from game.core.mode import Mode
from game.core.patch import Patch, ViewContext
from game.core.state import State
from game.engine.answered import AnsweredRound
from game.engine.rules import Rules
from game.modes.computer import moves
from game.text.message import msg, msg_as


class Computer(Mode):
    name = "computer"
    title = msg_as("mode", "Computer guesses")
    round_type = AnsweredRound
    tab = "duel"
    choices = {"": msg("Keep my code in my head")}
    layout = "answers"
    hidden_at_first = {"mode=computer": "keys"}
    random = in_statistics = True
    hints = False
    result_kept = "last"

    handlers = staticmethod(moves.handlers)
    status = staticmethod(moves.status)
    coach_request = staticmethod(moves.coach_request)

    def random_round(
        self, which: str, rules: Rules, random_bits: int, previous: Game | None
    ) -> AnsweredRound | None:
        # The computer opens with different digits under any rules: they tell it more.
        return (
            None
            if which
            else AnsweredRound(rules, rules._replace(repeats=False).code_at(random_bits))
        )

    def view(self, context: ViewContext, state: State) -> Patch:
        from game.modes.computer import view

        return view.view(context, state)
