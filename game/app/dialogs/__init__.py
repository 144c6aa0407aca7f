"""What each dialog shows. Imported when the first one opens."""

from collections.abc import Callable

from game.app.dialogs import menu, review, settings, statistics
from game.core.panel import Panel, PanelName
from game.core.patch import Patch, ViewContext, part
from game.core.state import State
from game.modes.daily import calendar
from game.modes.puzzle import picker as puzzles

_VIEWS: dict[PanelName, Callable[[ViewContext, State, Panel], Patch]] = {
    PanelName.MENU: menu.menu,
    PanelName.RIVALS: menu.rivals,
    PanelName.GIVE_UP: menu.give_up,
    PanelName.COPY: lambda context, state, panel: {"#copy-text": part(value=panel.text_to_copy)},
    PanelName.CALENDAR: calendar.view,
    PanelName.CHALLENGE: settings.challenge,
    PanelName.RULES: settings.rules,
    PanelName.SETTINGS: settings.settings,
    PanelName.STATISTICS: statistics.view,
    PanelName.REVIEW: review.view,
    PanelName.PUZZLES: puzzles.picker,
    PanelName.OWN_PUZZLE: puzzles.own,
}


def dialog(context: ViewContext, state: State, panel: Panel) -> Patch:
    contents = _VIEWS[panel.name](context, state, panel) if panel.name in _VIEWS else {}
    return contents | {"#panel-message": part(context.translator.passage(panel.messages))}
