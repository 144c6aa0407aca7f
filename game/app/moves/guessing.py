"""A round in which the player guesses."""

from game.app.buttons import Button
from game.app.moves import entry, hinting, noting, renewing
from game.app.moves.play import Moves, Play
from game.app.rounds.records import best
from game.app.rounds.tokens import read_token
from game.app.state import Job, Question, State, Status
from game.app.text import phrases
from game.app.text.message import Message, counted, say
from game.engine.kind import Refusal
from game.engine.results import WINS, Outcome
from game.engine.round import Round

_NEW_BEST, _BEATS_FRIEND = GOOD_NEWS = say("A new best!"), say("That beats your friend!")


def guess(state: State, _: str) -> State:
    played = state.sheet.round_as(Round).play(state.sheet.draft.entry)
    return entry.refuse(state, played) if isinstance(played, Refusal) else state.with_round(played)


def to_beat(state: State) -> int:
    """The friend's score, or 0."""
    challenge = read_token(state.sheet.id)
    return challenge.to_beat if challenge else 0


def verdict(state: State) -> Message | None:
    """What the result means, in a few words."""
    sheet, result = state.sheet, state.result
    if result.outcome == Outcome.PICKED:
        return say("You picked this code yourself.")
    if state.recalled:
        return say("You have played this code before. This is your first result.")
    if result.outcome == Outcome.HINTED:
        return say("You used hints.")
    if result.outcome != Outcome.WON:
        return None
    if friend := to_beat(state):
        if result.guesses == friend:
            return say("That ties with your friend.")
        beaten = result.guesses < friend
        return _BEATS_FRIEND if beaten else say("Your friend was quicker.")
    if not sheet.mode.sets_best:
        return None
    earlier = best(state.save.results, sheet.rules, without=sheet.id)
    if earlier is None or result.guesses < earlier:
        return _NEW_BEST
    return say("That equals your best.") if result.guesses == earlier else None


def _moves(state: State) -> Moves:
    if state.phase.over:
        return renewing.OVER
    playing = {Button.GUESS: guess, Button.GIVE_UP: renewing.give_up}
    return {**noting.moves(state), **hinting.HINTS, **playing}


def _narrate(state: State) -> Status:
    sheet, played = state.sheet, state.sheet.round_as(Round)
    if state.phase.over:
        ending = say("The code was {code}.", code=played.code)
        if state.result.outcome in WINS:
            ending = counted(
                "You found {code} in {count} guess.",
                "You found {code} in {count} guesses.",
                state.result.guesses,
                code=played.code,
            )
        return Status(tuple(filter(None, (ending, verdict(state)))))
    if played.guesses:
        return Status((phrases.replied(played.clue(-1)),))
    if sheet.late:
        return Status((say("This is an earlier day’s code, so it won’t count for your streak."),))
    if read_token(sheet.id):
        return Status((say("A friend hid a code for you."), *phrases.goal(sheet.rules)))
    return Status(phrases.goal(sheet.rules))


def _due(state: State) -> Job | None:
    sheet = state.sheet
    if not sheet.over or sheet.par or state.recalled:
        return None
    return Job(Question.PAR, sheet.rules, sheet.round.clues()[:1], code=sheet.round.revealed)


PLAY = Play(_moves, _narrate, _due)
