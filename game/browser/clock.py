"""The time, the date and the dice."""

import secrets
import time
from datetime import date, timedelta

from game.app.actions import Moment
from game.engine.codes import FIRST_DAY


def now() -> Moment:
    seconds = time.time()
    # A flat battery can set the clock to before the first daily code.
    return Moment(seconds, max(date.fromtimestamp(seconds), FIRST_DAY), secrets.randbits(128))


def seconds_to_midnight(moment: Moment) -> float:
    """Real seconds, so a day of 23 or 25 hours comes out right."""
    tomorrow = moment.today + timedelta(1)
    return time.mktime(tomorrow.timetuple()) - moment.seconds
