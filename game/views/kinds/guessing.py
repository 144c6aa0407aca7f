"""A round in which the player guesses: Classic, the daily, a challenge or practice."""

from math import ceil

from game.app.buttons import Button
from game.app.moves import guessing, renewing
from game.app.panel import PanelName
from game.app.rounds.streaks import streaks
from game.app.state import State
from game.app.text import phrases
from game.app.text.message import Message, Value, counted, say
from game.engine.results import WINS, Outcome
from game.views import pad
from game.views.parts import Element, Picture, Scene, move, part, shown

_PENDING = "–"


def view(scene: Scene, state: State) -> Picture:
    sheet, voice = state.sheet, scene.voice
    picture: Picture = {}
    if not sheet.mode.rolled:
        picture["#mode"] = part(scene.labels(_caption(state)))
        if sheet.day and (sheet.over or not sheet.round.moves):
            picture["#other"] = shown(True, voice(say("Calendar"))) | {
                "data-value": PanelName.CALENDAR
            }
        elif not sheet.over:
            picture["#other"] = shown(True, voice(say("Give up"))) | {
                "data-value": PanelName.GIVE_UP
            }
    if friend := guessing.to_beat(state):
        picture["#other-score"] = pad.score(voice, say("To beat"), friend)
    return picture | (_ending(scene, state) if sheet.over else {})


def _caption(state: State) -> list[Value]:
    sheet = state.sheet
    if sheet.day:
        return [phrases.daily_title(sheet.day), sheet.day]
    return [sheet.mode.title, *phrases.rule_names(sheet.rules)]


def _ending(scene: Scene, state: State) -> Picture:
    sheet, result, voice = state.sheet, state.result, scene.voice
    title: Message = say("Here is the code")
    if result.outcome in WINS:
        title = counted("Found in {count} guess", "Found in {count} guesses", result.guesses)
    remark = guessing.verdict(state)
    again = say("Play today’s") if renewing.todays_is_next(state) else say("Play another")
    # A daily code has no next one today, so passing it on comes first.
    shares_first = sheet.day and not renewing.todays_is_next(state)
    return {
        **pad.result_card(
            voice, title, remark, _facts(scene, state), good=remark in guessing.GOOD_NEWS
        ),
        "#guesses": part(str(result.guesses)),
        "#review-own": shown(sheet.round.moves),
        move(Button.AGAIN): part(voice(again), cls=None if shares_first else "strong"),
        "#share": part(
            hidden=result.outcome == Outcome.PICKED or not sheet.mode.recorded,
            cls="strong" if shares_first else None,
        ),
    }


def _facts(scene: Scene, state: State) -> list[Element]:
    sheet, voice, now = state.sheet, scene.voice, state.now
    facts = [pad.fact(voice, say("The coach took"), sheet.par or _PENDING, "par")]
    if friend := guessing.to_beat(state):
        # The player's own link comes back with their own score.
        own = state.recalled and friend == state.result.guesses
        facts.append(pad.fact(voice, say("To beat") if own else say("Your friend took"), friend))
    if sheet.day:
        facts.append(
            pad.fact(voice, say("Day streak"), str(streaks(state.save, now).current), "streak")
        )
    if sheet.day and not renewing.todays_is_next(state):
        hours, minutes = divmod(ceil((now.midnight - now.seconds) / 60), 60)
        # A picture that is left for later must not tell the time.
        wait = f"{hours}:{minutes:02}" if scene.moving else _PENDING
        # Translators: under hours and minutes, such as "7:41".
        facts.append(pad.fact(voice, say("Next code in"), wait, "countdown"))
    return facts
