"""The menu, and the question before giving up."""

from game.core.buttons import Button
from game.core.game import Game
from game.core.panel import Panel
from game.core.patch import Element, Patch, ViewContext, button, el, part, shown
from game.core.state import State
from game.play.records import put_aside
from game.play.views.board import rival_choices
from game.text import phrases
from game.text.message import Value


def menu(context: ViewContext, state: State, panel: Panel) -> Patch:
    unfinished = []
    for game in state.save.games.values():
        # A round that New code put aside is reached through the one that took its place.
        shown_as = (game.blank and put_aside(state.save, game)) or game
        if shown_as.under_way and not game.archived and game.key != state.key:
            unfinished.append(shown_as._replace(key=game.key))
    unfinished.sort(key=lambda game: (-game.touched, game.key))
    return {
        "#unfinished-rounds": shown(unfinished),
        "#unfinished": part([_unfinished(context, state, game) for game in unfinished]),
    }


def give_up(context: ViewContext, state: State, panel: Panel) -> Patch:
    return {
        "#give-up-cost": part(context.translator(state.mode.cost_of_leaving(state.game))),
        "#keep-duel": shown(state.mode.choices),
    }


def rivals(context: ViewContext, state: State, panel: Panel) -> Patch:
    return {"#other-rivals": part(rival_choices(context.translator, state))}


def _unfinished(context: ViewContext, state: State, game: Game) -> Element:
    details: list[Value] = [*phrases.rule_names(game.rules), *game.mode.progress(game)]
    if game.touched and not game.day:
        details.append(state.now.date_at(game.touched))
    text = [
        el("span", context.labels(game.mode.game_title(game))),
        el("small", context.labels(details)),
    ]
    return button(Button.OPEN, game.key, [el("span", text)])
