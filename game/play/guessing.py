"""A round in which the player guesses."""

from game.core.buttons import Button
from game.core.state import CoachRequest, Question, State, Status
from game.engine.kind import Refusal
from game.engine.results import WINS, Outcome
from game.engine.round import Round
from game.modes.challenge.tokens import read_token
from game.play import entry, hinting, noting, renewing
from game.play.play import Handlers, Play
from game.play.records import best
from game.text import phrases
from game.text.message import Message, counted, msg

_NEW_BEST, _BEATS_FRIEND = GOOD_NEWS = msg("A new best!"), msg("That beats your friend!")


def guess(state: State, _: str) -> State:
    played = state.game.round_as(Round).play(state.game.draft.entry)
    return entry.refuse(state, played) if isinstance(played, Refusal) else state.with_round(played)


def to_beat(state: State) -> int:
    """The friend's score, or 0."""
    challenge = read_token(state.game.id)
    return challenge.to_beat if challenge else 0


def verdict(state: State) -> Message | None:
    """What the result means, in a few words."""
    game, result = state.game, state.result
    if result.outcome == Outcome.PICKED:
        return msg("You picked this code yourself.")
    if state.recalled:
        return msg("You have played this code before. This is your first result.")
    if result.outcome == Outcome.HINTED:
        return msg("You used hints.")
    if result.outcome != Outcome.WON:
        return None
    if friend := to_beat(state):
        if result.guesses == friend:
            return msg("That ties with your friend.")
        beaten = result.guesses < friend
        return _BEATS_FRIEND if beaten else msg("Your friend was quicker.")
    if not game.mode.sets_best:
        return None
    earlier = best(state.save.results, game.rules, without=game.id)
    if earlier is None or result.guesses < earlier:
        return _NEW_BEST
    return msg("That equals your best.") if result.guesses == earlier else None


def _moves(state: State) -> Handlers:
    if state.phase.over:
        return renewing.OVER
    playing = {Button.GUESS: guess, Button.GIVE_UP: renewing.give_up}
    return {**noting.moves(state), **hinting.HINTS, **playing}


def _narrate(state: State) -> Status:
    game, played = state.game, state.game.round_as(Round)
    if state.phase.over:
        ending = msg("The code was {code}.", code=played.code)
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
    if game.late:
        return Status((msg("This is an earlier day’s code, so it won’t count for your streak."),))
    if read_token(game.id):
        return Status((msg("A friend hid a code for you."), *phrases.goal(game.rules)))
    return Status(phrases.goal(game.rules))


def _due(state: State) -> CoachRequest | None:
    game = state.game
    if not game.over or game.par or state.recalled:
        return None
    return CoachRequest(Question.PAR, game.rules, game.round.clues()[:1], code=game.round.revealed)


PLAY = Play(_moves, _narrate, _due)
