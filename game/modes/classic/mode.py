"""The classic mode: a random code under the rules that the player has chosen."""

from game.core.game import Game
from game.core.links import Options
from game.core.mode import Share
from game.core.moment import Moment
from game.core.state import State
from game.engine.round import Round
from game.engine.rules import Rules
from game.modes.challenge.mode import share_as_challenge
from game.play.guessing import GuessingMode
from game.text.message import msg_as


class Classic(GuessingMode):
    name = tab = "classic"
    title = msg_as("mode", "Classic")
    random = sets_best = in_statistics = tells_host = True
    result_kept = "best"
    hidden_at_first = {"mode=classic": "nothing"}

    def write_link(self, which: str) -> Options:
        return {}

    def random_round(
        self, which: str, rules: Rules, random_bits: int, previous: Game | None
    ) -> Round | None:
        return None if which else Round(rules, rules.code_at(random_bits))

    def result_tags(self, game: Game, now: Moment) -> list[str]:
        # By its code, the round is known again when it comes back as a challenge.
        return [game.round.revealed] if game.over else []

    def share(self, state: State) -> Share:
        return share_as_challenge(state)
