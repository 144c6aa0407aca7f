"""What the modes with one game a day share: their addresses, and what happens at midnight."""

from datetime import date

from game.core.game import Game
from game.core.links import Link, Options
from game.core.mode import Mode
from game.core.moment import Moment
from game.core.state import Notice, State
from game.engine.codes import FIRST_DAY
from game.engine.rules import Rules
from game.play import opening
from game.text.message import Message


def read_day(text: str) -> date | None:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if day >= FIRST_DAY and day.isoformat() == text else None


class DatedMode(Mode):
    """`which` is the date. A mode gives `game_for` and the three messages."""

    options = ("day",)
    no_such_day: Message
    day_not_begun: Message
    new_day: Message

    def game_for(self, day: date) -> Game:
        raise NotImplementedError

    def result_id(self, day: date) -> str:
        return f"{self.name}-{day}"

    def day_of(self, which: str) -> date | None:
        return read_day(which)

    def fixed_game(self, which: str) -> Game | None:
        day = read_day(which)
        return self.game_for(day) if day else None

    def read_link(self, options: Options, rules: Rules | None) -> Link | None:
        if options.get("mode") != self.name:
            return None
        if "day" in options and not read_day(options["day"]):
            return Link(self, "", rules, (self.no_such_day,))
        return Link(self, options.get("day", ""), rules)

    def checked_link(self, link: Link, state: State) -> Link:
        if link.which > str(state.now.latest_day):
            return link._replace(which="", trouble=(self.day_not_begun,))
        # Today's game goes by no date, so that a bookmark stays on today.
        return link._replace(which="") if link.which == str(state.now.today) else link

    def usual_game(self, state: State) -> str:
        return str(state.now.today)

    def address(self, state: State) -> Link:
        # A game opened as today's gets its date only if it is still unfinished after midnight.
        game = state.game
        if not state.link.which and (game.day == state.today or game.over):
            return Link(self)
        return Link(self, game.which)

    def opened(self, state: State) -> State:
        game = state.game
        if not game.blank:
            return state
        return state.with_game(game._replace(late=game.which < str(state.now.today)))

    def due_today(self, state: State) -> bool:
        return self.result_id(state.today) not in state.save.results

    def day_turned(self, state: State, was_today: bool) -> State:
        """Move on to the new day's game, unless that would take a round from the player."""
        if not was_today:
            return state
        if state.game.blank:
            return opening.visit(state, Link(self))._replace(panel=state.panel)
        return opening.remind(state, Notice(self.new_day, opens=self.name))

    def result_tags(self, game: Game, now: Moment) -> list[str]:
        zone = f"{now.zone:+d}"
        return ["late", zone] if game.late else [zone]
