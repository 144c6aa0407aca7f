"""The menu, and the question before giving up."""

from game.core.buttons import Button
from game.core.game import Game
from game.core.panel import Panel
from game.core.patch import Element, Patch, ViewContext, button, el, part, shown
from game.core.state import State
from game.play.views.board import rival_choices
from game.saves.merge import can_resume
from game.text import phrases
from game.text.message import Value


def menu(context: ViewContext, state: State, panel: Panel) -> Patch:
    unfinished = [game for game in state.save.games.values() if _is_unfinished(state, game)]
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


def _is_unfinished(state: State, game: Game) -> bool:
    if game.archived:
        return can_resume(state.save, game)
    return game.under_way and game.key != state.key and not game.mode.recall(state.save, game)


def _unfinished(context: ViewContext, state: State, game: Game) -> Element:
    details: list[Value] = [*phrases.rule_names(game.rules), *game.mode.progress(game)]
    if game.touched and not game.day:
        details.append(state.now.date_at(game.touched))
    text = [
        el("span", context.labels(game.mode.game_title(game))),
        el("small", context.labels(details)),
    ]
    return button(Button.OPEN, game.key, [el("span", text)])
