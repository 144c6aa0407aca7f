"""The list of puzzles, and the form for one's own."""

from game.app.dialogs.settings import rule_controls
from game.core.buttons import Button
from game.core.game import shelf_of
from game.core.mode import PUZZLE
from game.core.panel import Panel
from game.core.patch import Element, Patch, ViewContext, aria, button, el, part
from game.core.state import State
from game.engine import pack
from game.engine.results import Outcome
from game.play.clue_rows import MOST_ROWS
from game.play.dealing import puzzle_id, puzzle_level
from game.text import phrases
from game.text.message import msg, msg_as
from game.text.translator import Translator

_FEWEST_ROWS_SHOWN = 3


def picker(context: ViewContext, state: State, panel: Panel) -> Patch:
    translator, results = context.translator, state.save.results
    on_show = int(state.game.key) if state.game.mode is PUZZLE else 1
    chosen = panel.level or puzzle_level(on_show)
    levels = []
    for level, numbers in pack.LEVELS.items():
        solved = sum(puzzle_id(number) in results for number in numbers)
        text = [
            el("span", translator(phrases.LEVELS[level])),
            el("small", f"{solved}/{len(numbers)}"),
        ]
        levels.append(button(Button.LEVEL, level, text, aria_pressed=aria(level is chosen)))
    return {
        "#levels": part(levels),
        "#puzzles": part([_puzzle(translator, state, number) for number in pack.LEVELS[chosen]]),
    }


def _puzzle(translator: Translator, state: State, number: int) -> Element:
    shelf = shelf_of(PUZZLE, str(number))
    result, game = state.save.results.get(puzzle_id(number)), state.save.games.get(shelf)
    played, said = None, [phrases.puzzle_title(number)]
    if result:
        clean = (result.outcome, result.guesses) == (Outcome.WON, 1)
        played, said = "won" if clean else "late", [*said, phrases.solved(result)]
    elif game and not game.blank:
        played, said = "open", [*said, msg("Under way")]
    return button(
        Button.OPEN,
        shelf,
        str(number),
        data_played=played,
        aria_label=" · ".join(map(translator, said)),
        aria_current="true" if shelf == state.shelf else None,
    )


def own(context: ViewContext, state: State, panel: Panel) -> Patch:
    """There is always an empty row to type in."""
    count = min(max(len(state.own_rows) + 1, _FEWEST_ROWS_SHOWN), MOST_ROWS)
    typed = [*state.own_rows, *[("", "", "")] * count][:count]
    return rule_controls('[data-panel="own"]', state.own_rules) | {
        "#own-rows": part([_fields(context.translator, *row) for row in enumerate(typed, 1)]),
        "#play-own": part(hidden=not panel.playable, data_value=panel.playable),
    }


def _fields(translator: Translator, number: int, typed: tuple[str, ...]) -> Element:
    row = msg("Row {row}", row=number)
    names = (msg_as("column", "Guess"), msg("Bulls"), msg("Cows"))
    fields: list[Element] = [
        (
            "input",
            part(
                value=value,
                inputmode="numeric",
                autocomplete="off",
                maxlength="20",
                data_enter=Button.CHECK_CLUES,
                aria_label=f"{translator(row)} · {translator(name)}",
            ),
        )
        for name, value in zip(names, typed, strict=False)
    ]
    return el("div", [el("span", str(number), aria_hidden="true"), *fields])
