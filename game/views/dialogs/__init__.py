"""What each dialog shows. Imported when the first one opens."""

from collections.abc import Callable

from game.app.panel import Panel, PanelName
from game.app.state import State
from game.views.dialogs import calendar, menu, puzzles, review, settings, statistics
from game.views.parts import Picture, Scene, part

_VIEWS: dict[PanelName, Callable[[Scene, State, Panel], Picture]] = {
    PanelName.MENU: menu.menu,
    PanelName.RIVALS: menu.rivals,
    PanelName.GIVE_UP: menu.give_up,
    PanelName.COPY: lambda scene, state, panel: {"#copy-text": part(value=panel.text_to_copy)},
    PanelName.CALENDAR: calendar.view,
    PanelName.CHALLENGE: settings.challenge,
    PanelName.RULES: settings.rules,
    PanelName.SETTINGS: settings.settings,
    PanelName.STATISTICS: statistics.view,
    PanelName.REVIEW: review.view,
    PanelName.PUZZLES: puzzles.picker,
    PanelName.OWN_PUZZLE: puzzles.own,
}


def dialog(scene: Scene, state: State, panel: Panel) -> Picture:
    contents = _VIEWS[panel.name](scene, state, panel) if panel.name in _VIEWS else {}
    return contents | {"#panel-message": part(scene.voice.passage(panel.messages))}
