"""A round in which the player guesses: Classic, the daily, a challenge or practice."""

from math import ceil

from game.core.buttons import Button
from game.core.panel import PanelName
from game.core.patch import Element, Patch, ViewContext, move, part, shown
from game.core.state import State
from game.engine.results import WINS, Outcome
from game.modes.daily.streaks import streaks
from game.play import guessing, renewing
from game.play.views import pad
from game.text import phrases
from game.text.message import Message, Value, counted, msg

_PENDING = "–"


def view(context: ViewContext, state: State) -> Patch:
    game, translator = state.game, context.translator
    patch: Patch = {}
    if not game.mode.random:
        patch["#mode"] = part(context.labels(_caption(state)))
        if game.day and (game.over or not game.round.moves):
            patch["#other"] = shown(True, translator(msg("Calendar"))) | {
                "data-value": PanelName.CALENDAR
            }
        elif not game.over:
            patch["#other"] = shown(True, translator(msg("Give up"))) | {
                "data-value": PanelName.GIVE_UP
            }
    if friend := guessing.to_beat(state):
        patch["#other-score"] = pad.score(translator, msg("To beat"), friend)
    return patch | (_ending(context, state) if game.over else {})


def _caption(state: State) -> list[Value]:
    game = state.game
    if game.day:
        return [phrases.daily_title(game.day), game.day]
    return [game.mode.title, *phrases.rule_names(game.rules)]


def _ending(context: ViewContext, state: State) -> Patch:
    game, result, translator = state.game, state.result, context.translator
    title: Message = msg("Here is the code")
    if result.outcome in WINS:
        title = counted("Found in {count} guess", "Found in {count} guesses", result.guesses)
    remark = guessing.verdict(state)
    again = msg("Play today’s") if renewing.todays_is_next(state) else msg("Play another")
    # A daily code has no next one today, so passing it on comes first.
    shares_first = game.day and not renewing.todays_is_next(state)
    return {
        **pad.result_card(
            translator, title, remark, _facts(context, state), good=remark in guessing.GOOD_NEWS
        ),
        "#guesses": part(str(result.guesses)),
        "#review-own": shown(game.round.moves),
        move(Button.AGAIN): part(translator(again), cls=None if shares_first else "strong"),
        "#share": part(
            hidden=result.outcome == Outcome.PICKED or not game.mode.recorded,
            cls="strong" if shares_first else None,
        ),
    }


def _facts(context: ViewContext, state: State) -> list[Element]:
    game, translator, now = state.game, context.translator, state.now
    facts = [pad.fact(translator, msg("The coach took"), game.par or _PENDING, "par")]
    if friend := guessing.to_beat(state):
        # The player's own link comes back with their own score.
        own = state.recalled and friend == state.result.guesses
        facts.append(
            pad.fact(translator, msg("To beat") if own else msg("Your friend took"), friend)
        )
    if game.day:
        facts.append(
            pad.fact(translator, msg("Day streak"), str(streaks(state.save, now).current), "streak")
        )
    if game.day and not renewing.todays_is_next(state):
        hours, minutes = divmod(ceil((now.midnight - now.seconds) / 60), 60)
        # A patch that is left for later must not tell the time.
        wait = f"{hours}:{minutes:02}" if context.moving else _PENDING
        # Translators: under hours and minutes, such as "7:41".
        facts.append(pad.fact(translator, msg("Next code in"), wait, "countdown"))
    return facts
