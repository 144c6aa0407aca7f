"""The menu, and the question before giving up."""

from game.app.buttons import Button
from game.app.moves import duelling
from game.app.panel import Panel
from game.app.rounds import modes
from game.app.rounds.records import put_aside
from game.app.rounds.sheet import Sheet
from game.app.rounds.tokens import read_token
from game.app.state import State
from game.app.text import phrases
from game.app.text.message import Value, counted, say
from game.engine.duel import Rival
from game.views.kinds.duel import rival_choices
from game.views.parts import Element, Picture, Scene, button, el, part, shown


def menu(scene: Scene, state: State, panel: Panel) -> Picture:
    unfinished = []
    for sheet in state.save.sheets.values():
        # A round that New code put aside is reached through the one that took its place.
        shown_as = (sheet.blank and put_aside(state.save, sheet)) or sheet
        if shown_as.under_way and not sheet.past and sheet.shelf != state.shelf:
            unfinished.append(shown_as._replace(shelf=sheet.shelf))
    unfinished.sort(key=lambda sheet: (-sheet.touched, sheet.shelf))
    return {
        "#unfinished-rounds": shown(unfinished),
        "#unfinished": part([_unfinished(scene, state, sheet) for sheet in unfinished]),
    }


def give_up(scene: Scene, state: State, panel: Panel) -> Picture:
    duel = state.sheet.mode is modes.DUEL
    cost = say("You’ll see the code, and this attempt will be over.")
    if duel:
        cost = duelling.cost_of_leaving(state.sheet)
    return {"#give-up-cost": part(scene.voice(cost)), "#keep-duel": shown(duel)}


def rivals(scene: Scene, state: State, panel: Panel) -> Picture:
    return {"#other-rivals": part(rival_choices(scene.voice, state.shelf))}


def _unfinished(scene: Scene, state: State, sheet: Sheet) -> Element:
    details: list[Value] = [*phrases.rule_names(sheet.rules)]
    if (sent := read_token(sheet.id)) and sent.to_beat:
        details.append(say("{score} to beat", score=sent.to_beat))
    details.append(counted("{count} guess so far", "{count} guesses so far", sheet.round.tries))
    if last := sheet.round.clues(max(0, sheet.round.tries - 1))[-1:]:
        guess, bulls, cows = last[0]
        details.append(say("last {guess} ({reply})", guess=guess, reply=phrases.reply(bulls, cows)))
    if sheet.touched and not sheet.day:
        details.append(state.now.date_at(sheet.touched))
    text = [el("span", scene.labels(_title(sheet))), el("small", scene.labels(details))]
    return button(Button.OPEN, sheet.shelf, [el("span", text)])


def _title(sheet: Sheet) -> list[Value]:
    if sheet.day:
        return [phrases.daily_title(sheet.day), sheet.day]
    if sheet.mode is modes.PUZZLE:
        return [phrases.puzzle_title(sheet.key)]
    if sheet.mode is modes.DUEL:
        return [phrases.duel_title(Rival(sheet.key))]
    return [sheet.mode.title]
