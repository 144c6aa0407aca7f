"""A puzzle."""

from game.core.buttons import Button
from game.core.mode import PUZZLE
from game.core.panel import PanelName
from game.core.patch import Element, Patch, ViewContext, el, move, part, shown
from game.core.state import State
from game.engine import pack
from game.engine.results import Outcome
from game.engine.rules import Rules
from game.play.dealing import puzzle_level
from game.play.statistics import played
from game.play.views import pad
from game.text import phrases
from game.text.message import Value, msg, msg_as
from game.text.translator import Translator


def view(context: ViewContext, state: State) -> Patch:
    game, translator = state.game, context.translator
    number = int(game.key) if game.mode is PUZZLE else 0
    caption: list[Value] = [game.mode.title, *phrases.rule_names(game.rules)]
    patch: Patch = {
        "#other": part(translator(msg("All puzzles")), hidden=False, data_value=PanelName.PUZZLES),
        "#guesses-label": part(translator(msg("Tries"))),
        "#own-head": part(translator(msg_as("column", "Clue"))),
        "#example": shown(False),
        "#print-sheet": part(context.memo(_for_paper, game.rules)),
        move(Button.GUESS): part(translator(msg("Check"))),
    }
    if number:
        level = puzzle_level(number)
        caption = [phrases.puzzle_title(number), phrases.LEVELS[level]]
        patch["#other-score"] = pad.score(translator, msg("Puzzle"), number)
        if level is pack.Level.LESSON and not game.over:
            # Imported here, since start-up has no use for it.
            from game.modes.puzzle.lessons import lesson

            title, text = map(translator, lesson(number))
            patch["#lesson"] = shown(True, [el("h2", title), el("p", text)])
    if not game.over:
        patch["#grid"] = shown(True, context.memo(pad.grid, game.rules, game.notes))
    patch["#mode"] = part(context.labels(caption))
    return patch | (_ending(context, state) if game.over else {})


def _ending(context: ViewContext, state: State) -> Patch:
    translator, result = context.translator, state.result
    solved = len(played(state.save.results, PUZZLE.name))
    facts = [pad.fact(translator, msg("Puzzles solved"), f"{solved}/{pack.COUNT}")]
    if state.game.mode is not PUZZLE:
        facts = []
    clean = result.outcome == Outcome.WON and result.guesses == 1
    return {
        **pad.result_card(translator, msg("Solved"), phrases.solved(result), facts, good=clean),
        move(Button.AGAIN): part(translator(msg("Next puzzle"))),
        "#share": shown(not state.hint),
    }


def _for_paper(translator: Translator, rules: Rules) -> list[Element]:
    """What a printed puzzle has under its rows: the task, boxes for the code and empty notes."""
    key = msg(
        "A bull is a right digit in the right place. A cow is a right digit in the wrong place."
    )
    heads = el("tr", [el("td"), *(el("th", digit) for digit in rules.digits)])
    places = [
        el("tr", [el("th", str(place + 1)), *[el("td")] * len(rules.digits)])
        for place in range(rules.length)
    ]
    return [
        el("p", translator.passage([*phrases.goal(rules), key])),
        el("div", [el("i")] * rules.length),
        el("b", translator(msg("Notes: digits by places"))),
        el("table", [heads, *places]),
    ]
