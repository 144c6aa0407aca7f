"""Leaving one round for another, and coming back to it."""

from game.core import mode as modes
from game.core.buttons import Button
from game.core.game import Game
from game.core.links import Link
from game.core.state import State
from game.engine.round import Round
from game.play import dealing, opening
from game.play.play import Handler, Handlers
from game.play.records import put_aside
from game.text.message import msg

# A hurried second Enter must not sweep the ending away unread.
_SECONDS_TO_SEE_THE_END = 1.0


def new_code(state: State, _: str) -> State:
    old = state.game
    if not old.mode.random:
        return state
    state = state._replace(panel=None)
    # A second press must not cost the round that the first put aside.
    if restorable(state):
        return opening.deal_next(state.keep_entry_unplayed(), follows=old.follows)
    return opening.deal_next(state, follows=old.id if old.under_way else "")


def restorable(state: State) -> Game | None:
    """The round that New code put aside, until the first move in the new one."""
    return None if state.game.round.moves else put_aside(state.save, state.game)


def restore(state: State, _: str) -> State:
    old = restorable(state)
    if old is None:
        return state
    state = state.keep_entry_unplayed()
    return state.with_game(old._replace(shelf=state.shelf, deal=state.game.deal + 1))


def revealable(old: Game | None) -> bool:
    """A round with no guess doesn't count, so it can't be given up either."""
    return old is not None and isinstance(old.round, Round) and bool(old.round.guesses)


def reveal(state: State, _: str) -> State:
    """The other choice after New code: give the old round up, and see its code."""
    return give_up(restore(state, ""), "") if revealable(restorable(state)) else state


def give_up(state: State, _: str) -> State:
    return state.with_round(state.game.round_as(Round)._replace(given_up=True))


def play_another(state: State, _: str) -> State:
    """A fixed round has no next one, so it leads to today's code, or back to Classic."""
    if todays_is_next(state):
        return opening.visit(state, Link(modes.DAILY))
    if not state.game.mode.random:
        state = opening.to_classic(state)
    return new_code(state, "") if state.game.over else state


def todays_is_next(state: State) -> bool:
    return state.game.day is not None and str(state.today) not in state.save.results


def practise(state: State, _: str) -> State:
    """Play on from the turn that the review picked out, in a round that records nothing."""
    retry = state.panel and state.panel.review and state.panel.review.retry
    if not retry:
        return state
    shelf = modes.PRACTICE.name
    deal = state.save.games[shelf].deal + 1 if shelf in state.save.games else 0
    game = Game(shelf, dealing.new_id(shelf, deal, state.now), deal, retry)
    state = opening.visit(state.with_game(game), Link(modes.PRACTICE))
    return state.say(msg("Here is that turn again. This round is practice, and records nothing."))


def when_over(again: Handler) -> Handlers:
    """The moves of a finished round, given its Play another. Enter does the same after a pause."""

    def enter(state: State, value: str) -> State:
        since = abs(state.now.seconds - state.ended) if state.ended else _SECONDS_TO_SEE_THE_END
        return again(state, value) if since >= _SECONDS_TO_SEE_THE_END else state

    return {Button.AGAIN: again, Button.GUESS: enter}


OVER = when_over(play_another)
