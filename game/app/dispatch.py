"""Which move each button makes, for every kind of round."""

from game.app import panels, settings
from game.core.buttons import Button
from game.core.state import CoachRequest, State, Status
from game.engine.answered import AnsweredRound
from game.engine.duel import Duel
from game.engine.puzzle import Puzzle
from game.engine.round import Round
from game.modes.computer import moves as answering
from game.modes.duel import moves as duelling
from game.play import entry, guessing, hinting, opening, puzzling, renewing
from game.play.play import Handlers, Play, whole

_PLAYS: dict[type, Play] = {
    Round: guessing.PLAY,
    AnsweredRound: answering.PLAY,
    Puzzle: puzzling.PLAY,
    Duel: duelling.PLAY,
}

_ANYTIME: Handlers = {
    Button.OPEN: opening.open_shelf,
    Button.NEW: renewing.new_code,
    Button.RESTORE: renewing.restore,
    Button.REVEAL: renewing.reveal,
    Button.TAKE_LINE: lambda state, index: _take_line(state, index),
    Button.LEAVE_LINE: entry.leave_line,
    Button.REVIEW: hinting.review,
    Button.PRACTISE: renewing.practise,
    Button.PANEL: panels.show,
    Button.MONTH: panels.show_month,
    Button.LEVEL: panels.show_level,
    Button.FIGURES: panels.show_figures,
    Button.PICK_CODE: panels.pick_code,
    Button.EDIT_CODE: panels.start_afresh,
    Button.EDIT_CLUES: panels.edit_clues,
    Button.OWN_RULES: panels.set_own_rules,
    Button.CHECK_CLUES: panels.check_clues,
    Button.RULES: settings.set_rules,
    Button.APPLY_RULES: lambda state, _: _apply_rules(state),
    Button.THEME: settings.set_theme,
    Button.AID: settings.toggle_aid,
    Button.LANGUAGE: settings.set_language,
    Button.ERASE: settings.erase,
    Button.DISMISS: lambda state, _: state._replace(notice=None),
}


def moves(state: State) -> Handlers:
    return {**_ANYTIME, **_play(state).moves(state)}


def narrate(state: State) -> Status:
    return _play(state).narrate(state)


def due(state: State) -> CoachRequest | None:
    return _play(state).due(state)


def _play(state: State) -> Play:
    return _PLAYS[type(state.game.round)]


def _apply_rules(state: State) -> State:
    """A new code with the chosen rules: in this mode if it takes them, otherwise in Classic."""
    state = state._replace(panel=None) if state.game.mode.random else opening.to_classic(state)
    if state.game.rules == opening.chosen_rules(state) and not state.game.over:
        return state
    return moves(state)[Button.NEW](state, "")


def _take_line(state: State, index: str) -> State:
    """Type a held line afresh, so that it is checked like any other. The entry is held in turn."""
    number = whole(index)
    if number is None or number not in range(len(state.unplayed_lines)):
        return state
    line, state = state.unplayed_lines[number].line, entry.leave_line(state, index)
    if state.phase.over:
        shelf = state.shelf
        state = moves(state)[Button.AGAIN](state, "")
        moved = (
            each._replace(shelf=state.shelf) if each.shelf == shelf else each
            for each in state.unplayed_lines
        )
        state = state._replace(unplayed_lines=tuple(moved))
    state = state.keep_entry_unplayed()._replace(noting=False, cursor=None)
    for button, value in entry.presses_for(line):
        state = moves(state).get(button, lambda same, _: same)(state, value)
    return state.refuse(state.rejected_key) if state.rejected_key else state
