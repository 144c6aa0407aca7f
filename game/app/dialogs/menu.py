"""The menu, and the question before giving up."""

from game.core import mode as modes
from game.core.buttons import Button
from game.core.game import Game
from game.core.panel import Panel
from game.core.patch import Element, Patch, ViewContext, button, el, part, shown
from game.core.state import State
from game.engine.duel import Rival
from game.modes.challenge.tokens import read_token
from game.modes.duel import moves as duelling
from game.modes.duel.view import rival_choices
from game.play.records import put_aside
from game.text import phrases
from game.text.message import Value, counted, msg


def menu(context: ViewContext, state: State, panel: Panel) -> Patch:
    unfinished = []
    for game in state.save.games.values():
        # A round that New code put aside is reached through the one that took its place.
        shown_as = (game.blank and put_aside(state.save, game)) or game
        if shown_as.under_way and not game.past and game.shelf != state.shelf:
            unfinished.append(shown_as._replace(shelf=game.shelf))
    unfinished.sort(key=lambda game: (-game.touched, game.shelf))
    return {
        "#unfinished-rounds": shown(unfinished),
        "#unfinished": part([_unfinished(context, state, game) for game in unfinished]),
    }


def give_up(context: ViewContext, state: State, panel: Panel) -> Patch:
    duel = state.game.mode is modes.DUEL
    cost = msg("You’ll see the code, and this attempt will be over.")
    if duel:
        cost = duelling.cost_of_leaving(state.game)
    return {"#give-up-cost": part(context.translator(cost)), "#keep-duel": shown(duel)}


def rivals(context: ViewContext, state: State, panel: Panel) -> Patch:
    return {"#other-rivals": part(rival_choices(context.translator, state.shelf))}


def _unfinished(context: ViewContext, state: State, game: Game) -> Element:
    details: list[Value] = [*phrases.rule_names(game.rules)]
    if (sent := read_token(game.id)) and sent.to_beat:
        details.append(msg("{score} to beat", score=sent.to_beat))
    details.append(counted("{count} guess so far", "{count} guesses so far", game.round.tries))
    if last := game.round.clues(max(0, game.round.tries - 1))[-1:]:
        guess, bulls, cows = last[0]
        details.append(msg("last {guess} ({reply})", guess=guess, reply=phrases.reply(bulls, cows)))
    if game.touched and not game.day:
        details.append(state.now.date_at(game.touched))
    text = [el("span", context.labels(_title(game))), el("small", context.labels(details))]
    return button(Button.OPEN, game.shelf, [el("span", text)])


def _title(game: Game) -> list[Value]:
    if game.day:
        return [phrases.daily_title(game.day), game.day]
    if game.mode is modes.PUZZLE:
        return [phrases.puzzle_title(game.key)]
    if game.mode is modes.DUEL:
        return [phrases.duel_title(Rival(game.key))]
    return [game.mode.title]
