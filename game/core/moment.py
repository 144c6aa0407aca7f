"""The time and some random bits. They come with every action, so that `update` stays pure."""

from datetime import date, timedelta
from typing import NamedTuple

# The first place on Earth to begin a day is 14 hours ahead of UTC.
_FURTHEST_EAST = 14 * 60
_EPOCH = date(1970, 1, 1)


class Moment(NamedTuple):
    seconds: float
    today: date
    # Drawn afresh for each action.
    random_bits: int
    # Minutes east of UTC.
    zone: int = 0
    # When the player's next day begins, in seconds.
    midnight: float = 0

    @property
    def latest_day(self) -> date:
        """The last date that has begun anywhere."""
        return max(self.today, self._replace(zone=_FURTHEST_EAST).date_at(self.seconds))

    def date_at(self, seconds: float) -> date:
        """The date of a time stamp, by the player's clock as it is set now."""
        days = (seconds + 60 * self.zone) // 86400
        return _EPOCH + timedelta(min(days, (date.max - _EPOCH).days))

    def after(self, stamp: int) -> int:
        """A later time stamp, even if the clock was set back."""
        return max(stamp + 1, int(self.seconds))
