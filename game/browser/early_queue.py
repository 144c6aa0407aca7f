"""The queue that the start-up script keeps, of what was typed but not yet played."""

from game.app.early import queued_actions
from game.browser import dom
from game.browser.session import Session
from game.core.state import State, UnplayedLine


class EarlyQueue:
    """Make it before announcing "ready", which empties the queue."""

    def __init__(self) -> None:
        self._actions = queued_actions(dom.attribute(dom.one("#waiting"), "data-queue"))
        self._kept: tuple[UnplayedLine, ...] | None = None

    def play(self, session: Session) -> None:
        for action in self._actions:
            session.dispatch(action)
        session.watch(self._give_back_unplayed)

    def _give_back_unplayed(self, state: State) -> None:
        """Why a line was refused isn't kept: taking the line checks it again."""
        if state.unplayed_lines != self._kept:
            self._kept = state.unplayed_lines
            dom.announce("unplayed", [[each.round_id, each.line] for each in self._kept])
