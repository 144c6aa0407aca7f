"""Reads the time and the date, and draws random bits."""

import os
import time
from datetime import date, datetime, timedelta

from game.core.moment import Moment
from game.engine.codes import FIRST_DAY

_EPOCH = datetime(1970, 1, 1)


def now() -> Moment:
    seconds = time.time()
    local = datetime.fromtimestamp(seconds)
    # A flat battery can set the clock to before the first daily code.
    today: date = max(local.date(), FIRST_DAY)
    zone = round(((local - _EPOCH).total_seconds() - seconds) / 60)
    # By the calendar, so that a day of 23 or 25 hours comes out right.
    midnight = time.mktime((today + timedelta(1)).timetuple())
    return Moment(seconds, today, int.from_bytes(os.urandom(16)), zone, midnight)
