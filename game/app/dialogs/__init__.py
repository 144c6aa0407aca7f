"""What each dialog shows. Imported when the first one opens."""

from collections.abc import Callable

from game.app.dialogs import menu, review, settings, statistics
from game.core.panel import Panel, PanelName
from game.core.patch import Patch, ViewContext, part
from game.core.state import State

_VIEWS: dict[str, Callable[[ViewContext, State, Panel], Patch]] = {
    PanelName.MENU: menu.menu,
    PanelName.RIVALS: menu.rivals,
    PanelName.GIVE_UP: menu.give_up,
    PanelName.COPY: lambda context, state, panel: {"#copy-text": part(value=panel.text_to_copy)},
    PanelName.RULES: settings.rules,
    PanelName.SETTINGS: settings.settings,
    PanelName.STATISTICS: statistics.view,
    PanelName.REVIEW: review.view,
}


def dialog(context: ViewContext, state: State, panel: Panel) -> Patch:
    owners = (mode.dialog_view for mode in state.modes.values() if panel.name in mode.dialogs)
    view = next(owners, _VIEWS.get(panel.name))
    contents = view(context, state, panel) if view else {}
    return contents | {"#panel-message": part(context.translator.passage(panel.messages))}
