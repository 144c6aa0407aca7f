from datetime import date, timedelta
from math import ceil

from game.core.buttons import Button
from game.core.game import Game
from game.core.links import Link
from game.core.mode import Share
from game.core.panel import Panel
from game.core.patch import Element, Patch, ViewContext, move, overlay, part
from game.core.save import Save
from game.core.state import Handlers, Notice, Recalled, State
from game.engine.codes import FIRST_DAY, daily_code
from game.engine.results import Result
from game.engine.round import Round
from game.engine.rules import CLASSIC
from game.modes.daily.streaks import streaks, unfinished_days
from game.play import opening
from game.play.dated import DatedMode, read_day
from game.play.guessing import GuessingMode, recalled, result_lines
from game.play.views import pad
from game.play.views.guessing import PENDING
from game.text import phrases
from game.text.message import Message, Value, msg, msg_as


class Daily(DatedMode, GuessingMode):
    name = tab = "daily"
    title = msg_as("mode", "Daily")
    dialogs = ("calendar",)
    sets_best = in_statistics = tells_host = True
    no_such_day = msg("There is no daily code for that date, so this is today’s.")
    day_not_begun = msg("That day hasn’t begun anywhere yet, so this is today’s code.")
    new_day = msg("A new daily code is out.")

    def result_id(self, day: date) -> str:
        return str(day)

    def game_for(self, day: date) -> Game:
        return Game(self.key(str(day)), self.result_id(day), 0, Round(CLASSIC, daily_code(day)))

    def opened(self, state: State) -> State:
        """On today's board, point to yesterday's round while it can still save the streak."""
        state = super().opened(state)
        yesterday = state.now.today - timedelta(1)
        if state.game.day != state.now.today or yesterday not in unfinished_days(state.save):
            return state
        message = msg("Finish yesterday’s code, and it still counts for your streak.")
        return opening.remind(state, Notice(message, opens=self.key(str(yesterday))))

    def recall(self, save: Save, game: Game) -> Recalled | None:
        return recalled(save, game, save.results.get(game.id))

    def first_words(self, game: Game) -> tuple[Message, ...]:
        if game.late:
            return (msg("This is an earlier day’s code, so it won’t count for your streak."),)
        return super().first_words(game)

    def play_another(self, state: State, value: str) -> State:
        if self.due_today(state):
            return opening.visit(state, Link(self))
        return super().play_another(state, value)

    def view(self, context: ViewContext, state: State) -> Patch:
        game, patch = state.game, super().view(context, state)
        if game.over or not game.round.moves:
            patch["#other"] = pad.tool(context.translator, msg("Calendar"), "calendar")
        if not game.over:
            return patch
        if self.due_today(state):
            return overlay(
                patch, {move(Button.AGAIN): part(context.translator(msg("Play today’s")))}
            )
        # There is no next code today, so passing this one on comes first.
        return overlay(patch, {move(Button.AGAIN): part(cls=None), "#share": part(cls="strong")})

    def facts(self, context: ViewContext, state: State) -> list[Element]:
        translator, now = context.translator, state.now
        streak = str(streaks(state.save, now).current)
        facts = [
            *super().facts(context, state),
            pad.fact(translator, msg("Day streak"), streak, "streak"),
        ]
        if not self.due_today(state):
            hours, minutes = divmod(ceil((now.midnight - now.seconds) / 60), 60)
            # A snapshot is painted at some later time, so it must not hold a countdown.
            wait = f"{hours}:{minutes:02}" if context.moving else PENDING
            # Translators: under hours and minutes, such as "7:41".
            facts.append(pad.fact(translator, msg("Next code in"), wait, "countdown"))
        return facts

    def dialog_handlers(self) -> Handlers:
        return {"month": _show_month}

    def dialog_view(self, context: ViewContext, state: State, panel: Panel) -> Patch:
        from game.modes.daily import calendar

        return calendar.view(self, context, state, panel)

    def describe_result(self, state: State, result: Result) -> tuple[Message, list[Value]]:
        # It goes by its own date, as in the calendar, however late it was played.
        return phrases.score(result), [read_day(result.id) or state.now.date_at(result.ended)]

    def more_figures(self, state: State) -> dict[str, tuple[Message, Value]]:
        current, longest = streaks(state.save, state.now)
        return {"streak": (msg("Day streak"), current), "longest": (msg("Longest streak"), longest)}

    def game_title(self, game: Game) -> list[Value]:
        day = date.fromisoformat(game.which)
        return [_numbered(day), day]

    def share(self, state: State) -> Share:
        which = state.game.which
        return Share(_numbered(date.fromisoformat(which)), result_lines(state), Link(self, which))


def _numbered(day: date) -> Message:
    return msg("Daily #{number}", number=str((day - FIRST_DAY).days + 1))


def _show_month(state: State, day: str) -> State:
    return state._replace(panel=Panel("calendar", mode_state=read_day(day)))
