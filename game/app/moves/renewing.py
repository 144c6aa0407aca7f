"""Leaving one round for another, and coming back to it."""

from game.app.buttons import Button
from game.app.moves import opening
from game.app.moves.play import Move, Moves
from game.app.rounds import dealing, modes
from game.app.rounds.links import Link
from game.app.rounds.records import put_aside
from game.app.rounds.sheet import Sheet
from game.app.state import State
from game.app.text.message import say
from game.engine.round import Round

# A hurried second Enter must not sweep the ending away unread.
_SECONDS_TO_SEE_THE_END = 1.0


def new_code(state: State, _: str) -> State:
    old = state.sheet
    if not old.mode.rolled:
        return state
    state = state._replace(panel=None)
    # A second press must not cost the round that the first put aside.
    if restorable(state):
        return opening.deal_next(state.hold_entry(), follows=old.follows)
    return opening.deal_next(state, follows=old.id if old.under_way else "")


def restorable(state: State) -> Sheet | None:
    """The round that New code put aside, until the first move in the new one."""
    return None if state.sheet.round.moves else put_aside(state.save, state.sheet)


def restore(state: State, _: str) -> State:
    old = restorable(state)
    if old is None:
        return state
    state = state.hold_entry()
    return state.with_sheet(old._replace(shelf=state.shelf, deal=state.sheet.deal + 1))


def revealable(old: Sheet | None) -> bool:
    """A round with no guess doesn't count, so it can't be given up either."""
    return old is not None and isinstance(old.round, Round) and bool(old.round.guesses)


def reveal(state: State, _: str) -> State:
    """The other choice after New code: give the old round up, and see its code."""
    return give_up(restore(state, ""), "") if revealable(restorable(state)) else state


def give_up(state: State, _: str) -> State:
    return state.with_round(state.sheet.round_as(Round)._replace(given_up=True))


def play_another(state: State, _: str) -> State:
    """A fixed round has no next one, so it leads to today's code, or back to Classic."""
    if todays_is_next(state):
        return opening.visit(state, Link(modes.DAILY))
    if not state.sheet.mode.rolled:
        state = opening.to_classic(state)
    return new_code(state, "") if state.sheet.over else state


def todays_is_next(state: State) -> bool:
    return state.sheet.day is not None and str(state.today) not in state.save.results


def practise(state: State, _: str) -> State:
    """Play on from the turn that the review picked out, in a round that records nothing."""
    retry = state.panel and state.panel.review and state.panel.review.retry
    if not retry:
        return state
    shelf = modes.PRACTICE.name
    deal = state.save.sheets[shelf].deal + 1 if shelf in state.save.sheets else 0
    sheet = Sheet(shelf, dealing.new_id(shelf, deal, state.now), deal, retry)
    state = opening.visit(state.with_sheet(sheet), Link(modes.PRACTICE))
    return state.say(say("Here is that turn again. This round is practice, and records nothing."))


def when_over(again: Move) -> Moves:
    """The moves of a finished round, given its Play another. Enter does the same after a pause."""

    def enter(state: State, value: str) -> State:
        since = abs(state.now.seconds - state.ended) if state.ended else _SECONDS_TO_SEE_THE_END
        return again(state, value) if since >= _SECONDS_TO_SEE_THE_END else state

    return {Button.AGAIN: again, Button.GUESS: enter}


OVER = when_over(play_another)
