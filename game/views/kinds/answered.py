"""A round in which the computer guesses."""

from game.app.buttons import Button
from game.app.moves import answering
from game.app.rounds.sheet import GAP
from game.app.state import State
from game.app.text import phrases
from game.app.text.message import counted, say, say_as
from game.engine.answered import AnsweredRound
from game.engine.kind import Phase
from game.engine.rules import DIGITS
from game.views import pad, rows
from game.views.kinds.duel import rival_choices
from game.views.parts import Element, Picture, Scene, el, move, part, shown


def view(scene: Scene, state: State) -> Picture:
    sheet, voice = state.sheet, scene.voice
    played = sheet.round_as(AnsweredRound)
    picture = {
        "#mode": part(scene.labels([sheet.mode.title, *phrases.rule_names(sheet.rules)])),
        "#example": shown(False),
        "#rivals": shown(not played.answers, rival_choices(voice, sheet.shelf)),
        move(Button.GUESS): part(
            voice(say("Check") if played.stumped else say_as("button", "Answer"))
        ),
    }
    if played.phase is Phase.WON:
        title = counted(
            "I found it in {count} guess", "I found it in {count} guesses", played.tries
        )
        return picture | pad.result_card(voice, title, None, [], good=False)
    if sheet.over:
        remark = state.status.messages[0] if state.status.rows else None
        return picture | pad.result_card(voice, say("There was a slip"), remark, [], good=False)
    return picture if played.stumped else picture | _question(scene, state, played)


def _question(scene: Scene, state: State, played: AnsweredRound) -> Picture:
    typed, counts = state.sheet.draft.entry, answering.counts_on_offer(state)
    keys = {
        pad.key(digit): part(hidden=int(digit) not in counts, data_spent=False) for digit in DIGITS
    }
    return keys | {
        "#entry": part(pad.slots(scene.voice, played.asked.ljust(played.rules.length, GAP))),
        "#keypad": part(data_counts="cows" if typed else "bulls"),
        "#answer": shown(played.asked, _answer_row(played, typed)),
    }


def _answer_row(played: AnsweredRound, typed: str) -> list[Element]:
    counts = [
        rows.chip(name, typed[place : place + 1] or "?", data_next=place == len(typed))
        for place, name in enumerate(("bulls", "cows"))
    ]
    return [el("span", str(played.tries + 1), cls="number"), rows.digits(played.asked), *counts]
