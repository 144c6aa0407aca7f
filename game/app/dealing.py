"""A fresh sheet for each mode."""

from datetime import date

from game.app.actions import Moment
from game.app.links import Challenge, write_token
from game.app.modes import CHALLENGE, DAILY, Mode
from game.app.sheet import Sheet
from game.engine.codes import code_at, daily_code
from game.engine.round import Round
from game.engine.rules import CLASSIC, Rules


def rolled(mode: Mode, rules: Rules, deal: int, now: Moment) -> Sheet:
    # The id is on show in the save, so it shares no dice with the code.
    roll, suffix = divmod(now.dice, 16**6)
    # The computer opens with different digits under any rules: they tell it more.
    pool = rules if mode.player_guesses else rules._replace(repeats=False)
    round_id = f"{int(now.seconds):08x}{suffix:06x}"
    return Sheet(mode.name, round_id, deal, Round(rules, code_at(pool, roll)))


def daily(day: date, today: date) -> Sheet:
    return Sheet(
        f"{DAILY.name}:{day}", str(day), 0, Round(CLASSIC, daily_code(day)), late=day < today
    )


def challenge(sent: Challenge) -> Sheet:
    token = write_token(sent)
    return Sheet(f"{CHALLENGE.name}:{token}", token, 0, Round(sent.rules, sent.code))
