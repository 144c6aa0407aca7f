"""A puzzle."""

from game.app.buttons import Button
from game.app.panel import PanelName
from game.app.rounds.dealing import puzzle_level
from game.app.rounds.modes import PUZZLE
from game.app.rounds.statistics import played
from game.app.state import State
from game.app.text import phrases
from game.app.text.message import Value, say, say_as
from game.app.text.voice import Voice
from game.engine import pack
from game.engine.results import Outcome
from game.engine.rules import Rules
from game.views import pad
from game.views.parts import Element, Picture, Scene, el, move, part, shown


def view(scene: Scene, state: State) -> Picture:
    sheet, voice = state.sheet, scene.voice
    number = int(sheet.key) if sheet.mode is PUZZLE else 0
    caption: list[Value] = [sheet.mode.title, *phrases.rule_names(sheet.rules)]
    picture: Picture = {
        "#other": part(voice(say("All puzzles")), hidden=False, data_value=PanelName.PUZZLES),
        "#guesses-label": part(voice(say("Tries"))),
        "#own-head": part(voice(say_as("column", "Clue"))),
        "#example": shown(False),
        "#print-sheet": part(scene.memo(_for_paper, sheet.rules)),
        move(Button.GUESS): part(voice(say("Check"))),
    }
    if number:
        level = puzzle_level(number)
        caption = [phrases.puzzle_title(number), phrases.LEVELS[level]]
        picture["#other-score"] = pad.score(voice, say("Puzzle"), number)
        if level is pack.Level.LESSON and not sheet.over:
            # Imported here, since start-up has no use for it.
            from game.app.text.lessons import lesson

            title, text = map(voice, lesson(number))
            picture["#lesson"] = shown(True, [el("h2", title), el("p", text)])
    if not sheet.over:
        picture["#grid"] = shown(True, scene.memo(pad.grid, sheet.rules, sheet.notes))
    picture["#mode"] = part(scene.labels(caption))
    return picture | (_ending(scene, state) if sheet.over else {})


def _ending(scene: Scene, state: State) -> Picture:
    voice, result = scene.voice, state.result
    solved = len(played(state.save.results, PUZZLE.name))
    facts = [pad.fact(voice, say("Puzzles solved"), f"{solved}/{pack.COUNT}")]
    if state.sheet.mode is not PUZZLE:
        facts = []
    clean = result.outcome == Outcome.WON and result.guesses == 1
    return {
        **pad.result_card(voice, say("Solved"), phrases.solved(result), facts, good=clean),
        move(Button.AGAIN): part(voice(say("Next puzzle"))),
        "#share": shown(not state.hint),
    }


def _for_paper(voice: Voice, rules: Rules) -> list[Element]:
    """What a printed puzzle has under its rows: the task, boxes for the code and empty notes."""
    key = say(
        "A bull is a right digit in the right place. A cow is a right digit in the wrong place."
    )
    heads = el("tr", [el("td"), *(el("th", digit) for digit in rules.digits)])
    places = [
        el("tr", [el("th", str(place + 1)), *[el("td")] * len(rules.digits)])
        for place in range(rules.length)
    ]
    return [
        el("p", voice.passage([*phrases.goal(rules), key])),
        el("div", [el("i")] * rules.length),
        el("b", voice(say("Notes: digits by places"))),
        el("table", [heads, *places]),
    ]
