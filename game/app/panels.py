"""What the dialogs do."""

from game.core import mode as modes
from game.core.links import read_day
from game.core.panel import Panel, PanelName
from game.core.state import CoachRequest, Question, State
from game.engine.pack import Level
from game.engine.results import Outcome
from game.engine.rules import LENGTHS, RULE_SETS, Fault
from game.modes.challenge.tokens import Challenge, write_token
from game.play import dealing, hinting, opening
from game.play.clue_rows import MOST_ROWS, read_rows
from game.play.entry import read_digits
from game.play.records import record
from game.text import phrases
from game.text.faults import fault_message
from game.text.message import counted


def show(state: State, name: str) -> State:
    """Open a dialog, or with no name close it. Work that nobody waits for is dropped."""
    panel = Panel(PanelName(name)) if name in list(PanelName) else None
    if name == PanelName.OWN_PUZZLE and not (state.panel and state.panel.name == name):
        state = _with_rows_on_show(state)
    return state._replace(
        panel=panel, request=None if hinting.serves_dialog(state.request) else state.request
    )


def _with_rows_on_show(state: State) -> State:
    """An empty form starts from the puzzle on the board, so that a slip can be mended."""
    game = state.game
    if state.own_rows or game.mode is not modes.OWN_PUZZLE:
        return state
    rows = tuple(tuple(map(str, clue)) for clue in game.round.clues())
    return state._replace(own_rows=rows, own_rules=game.rules)


def start_afresh(state: State, _: str) -> State:
    """A link or a verdict must not outlive the text that it was made from."""
    return show(state, state.panel.name) if state.panel else state


def show_month(state: State, day: str) -> State:
    return state._replace(panel=Panel(PanelName.CALENDAR, month=read_day(day)))


def show_level(state: State, name: str) -> State:
    level = Level(name) if name in list(Level) else None
    return state._replace(panel=Panel(PanelName.PUZZLES, level=level))


def show_figures(state: State, which: str) -> State:
    mode, _, rules = which.partition(" ")
    known = mode in modes.MODES and (not rules or rules in RULE_SETS)
    return state._replace(
        panel=Panel(PanelName.STATISTICS, figures=(mode, rules) if known else None)
    )


def pick_code(state: State, text: str) -> State:
    """Turn the code typed for a friend into a challenge, or say why it isn't one."""
    rules, code = opening.chosen_rules(state), read_digits(text)
    if fault := rules.fault(code):
        wrong_length = counted(
            "A code needs exactly {count} digit.",
            "A code needs exactly {count} digits.",
            rules.length,
        )
        message = wrong_length if fault is Fault.LENGTH else fault_message(fault, code, rules)
        return state._replace(panel=Panel(PanelName.CHALLENGE, (message,)))
    token = write_token(Challenge(rules, code, salt=state.now.dice))
    game = dealing.fixed(modes.CHALLENGE, token)
    assert game
    # On record, so that the link can't come back as a win in one guess.
    save = record(state.save, game, state.now, Outcome.PICKED)
    return state._replace(save=save, panel=Panel(PanelName.CHALLENGE, token=token))


def edit_clues(state: State, fields: str) -> State:
    """The form's rows as typed: a line for each, with tabs between its fields."""
    rows = [tuple(line.split("\t")) for line in fields.split("\n")][:MOST_ROWS]
    while rows and not any(rows[-1]):
        rows.pop()
    return start_afresh(state._replace(own_rows=tuple(rows)), "")


def set_own_rules(state: State, name: str) -> State:
    return start_afresh(state._replace(own_rules=RULE_SETS.get(name, state.own_rules)), "")


def check_clues(state: State, _: str) -> State:
    # The form closes up over empty rows, so that messages number the rows as it does.
    state = state._replace(own_rows=tuple(row for row in state.own_rows if "".join(row).strip()))
    # A count left empty is none, as on paper.
    rows = [
        [read_digits(guess), *(read_digits(count or "0") for count in counts)]
        for guess, *counts in state.own_rows
    ]
    length = len(rows[0][0]) if rows and len(rows[0][0]) in LENGTHS else state.own_rules.length
    found = read_rows(rows, state.own_rules._replace(length=length))
    if isinstance(found, list):
        return state._replace(panel=Panel(PanelName.OWN_PUZZLE, tuple(found)))
    request = CoachRequest(Question.CHECK_CLUES, found.rules, found.given)
    panel = Panel(PanelName.OWN_PUZZLE, (phrases.THINKING,))
    return state._replace(request=request, stalled=False, panel=panel)
