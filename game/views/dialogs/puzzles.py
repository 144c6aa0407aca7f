"""The list of puzzles, and the form for one's own."""

from game.app.buttons import Button
from game.app.panel import Panel
from game.app.rounds.dealing import puzzle_id, puzzle_level
from game.app.rounds.modes import PUZZLE
from game.app.rounds.own_clues import MOST_ROWS
from game.app.rounds.sheet import shelf_of
from game.app.state import State
from game.app.text import phrases
from game.app.text.message import say, say_as
from game.app.text.voice import Voice
from game.engine import pack
from game.engine.results import Outcome
from game.views.dialogs.settings import rule_controls
from game.views.parts import Element, Picture, Scene, aria, button, el, part

_FEWEST_ROWS_SHOWN = 3


def picker(scene: Scene, state: State, panel: Panel) -> Picture:
    voice, results = scene.voice, state.save.results
    on_show = int(state.sheet.key) if state.sheet.mode is PUZZLE else 1
    chosen = panel.level or puzzle_level(on_show)
    levels = []
    for level, numbers in pack.LEVELS.items():
        solved = sum(puzzle_id(number) in results for number in numbers)
        text = [el("span", voice(phrases.LEVELS[level])), el("small", f"{solved}/{len(numbers)}")]
        levels.append(button(Button.LEVEL, level, text, aria_pressed=aria(level is chosen)))
    return {
        "#levels": part(levels),
        "#puzzles": part([_puzzle(voice, state, number) for number in pack.LEVELS[chosen]]),
    }


def _puzzle(voice: Voice, state: State, number: int) -> Element:
    shelf = shelf_of(PUZZLE, str(number))
    result, sheet = state.save.results.get(puzzle_id(number)), state.save.sheets.get(shelf)
    played, said = None, [phrases.puzzle_title(number)]
    if result:
        clean = (result.outcome, result.guesses) == (Outcome.WON, 1)
        played, said = "won" if clean else "late", [*said, phrases.solved(result)]
    elif sheet and not sheet.blank:
        played, said = "open", [*said, say("Under way")]
    return button(
        Button.OPEN,
        shelf,
        str(number),
        data_played=played,
        aria_label=" · ".join(map(voice, said)),
        aria_current="true" if shelf == state.shelf else None,
    )


def own(scene: Scene, state: State, panel: Panel) -> Picture:
    """There is always an empty row to type in."""
    count = min(max(len(state.own_rows) + 1, _FEWEST_ROWS_SHOWN), MOST_ROWS)
    typed = [*state.own_rows, *[("", "", "")] * count][:count]
    return rule_controls('[data-panel="own"]', state.own_rules) | {
        "#own-rows": part([_fields(scene.voice, *row) for row in enumerate(typed, 1)]),
        "#play-own": part(hidden=not panel.playable, data_value=panel.playable),
    }


def _fields(voice: Voice, number: int, typed: tuple[str, ...]) -> Element:
    row = say("Row {row}", row=number)
    names = (say_as("column", "Guess"), say("Bulls"), say("Cows"))
    fields: list[Element] = [
        (
            "input",
            part(
                value=value,
                inputmode="numeric",
                autocomplete="off",
                maxlength="20",
                data_enter=Button.CHECK_CLUES,
                aria_label=f"{voice(row)} · {voice(name)}",
            ),
        )
        for name, value in zip(names, typed, strict=False)
    ]
    return el("div", [el("span", str(number), aria_hidden="true"), *fields])
