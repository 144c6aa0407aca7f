"""Changes to the solver's text and rules."""

from game.core.state import State
from game.engine.reading import MOST_BYTES, Reading
from game.engine.rules import RULE_SETS, Clue, Rules
from game.modes.solve import position
from game.modes.solve.puzzle_text import PuzzleText, puzzle_text
from game.modes.solve.wording import prompt


def change(state: State, written: PuzzleText) -> State:
    """Save this as the player's own text, even if a link's rows were on show."""
    shown = state.game
    own = state.save.games.get(state.mode.key()) or state.mode.fixed_game("")
    assert own
    if shown.which:
        replaced = puzzle_text(own)
        written = written._replace(earlier=replaced.text or replaced.earlier or written.earlier)
        state = state.with_game(shown.with_entry(""))
    length = position.read(written)[0].rules.length
    written = written._replace(rules=written.rules._replace(length=length), edited=True)
    # Of two copies the later deal is kept whole, so two texts are never mixed.
    game = own._replace(round=written, deal=state.now.after(own.deal))
    state = state.with_game(game.with_entry(shown.draft.entry))
    if len(shown.draft.entry) > length:
        state = state.keep_entry_unplayed()
    return prompt(state)


def write(state: State, text: str) -> State:
    """A correction under way ends, since its row may have moved."""
    if puzzle_text(state.game).correcting:
        state = state.with_game(state.game.with_entry(""))
    # One character past the limit is enough for the text to be refused.
    text = text[: MOST_BYTES + 1].replace("\r\n", "\n")
    written = puzzle_text(state.game)
    return change(state, written._replace(text=text, correcting=0, asking=False, counts=""))


def type_text(state: State, text: str) -> State:
    state = write(state, text)
    return change(state, puzzle_text(state.game)._replace(keyed=False))


def replace_text(state: State, text: str) -> State:
    """Start another puzzle. The text that it replaces can be brought back."""
    old = puzzle_text(state.game)
    fresh = PuzzleText(Rules(old.rules.length, repeats=True), earlier=old.text)
    if not old.text:
        # The rules were chosen for the puzzle that is coming.
        fresh = old
    state = state if old.correcting else state.keep_entry_unplayed()
    return write(change(state.with_game(state.game.with_entry("")), fresh), text)


def bring_back(state: State, _: str) -> State:
    earlier = puzzle_text(state.game).earlier
    return replace_text(state, earlier) if earlier else state


def add_line(text: str, line: str) -> str:
    return f"{text.rstrip()}\n{line}".lstrip("\n")


def line_for(clue: Clue, reading: Reading) -> str:
    guess, bulls, cows = clue
    return f"{guess} {cows} {bulls}" if reading.cows_first else f"{guess} {bulls} {cows}"


def with_row(text: str, reading: Reading, number: int, line: str) -> str:
    """The text with this line in that row's place, or without the row if the line is empty."""
    row = reading.rows[number]
    before, after = text[: row.start], text[row.start + len(row.source) :]
    parts = before.rstrip(" ").removesuffix("\n"), line, after.lstrip(" ").removeprefix("\n")
    return "\n".join(filter(None, parts))


def read_as_totals(state: State, _: str) -> State:
    """Write the rows again as bulls and cows. The text as it was can be brought back."""
    old = puzzle_text(state.game)
    text, reading = old.text, position.reading_of(state)
    totals = reading.as_totals()
    if totals is None:
        return state
    # From the end, so that the rows still to do stay where they are.
    for number, row in reversed(list(enumerate(totals.rows))):
        if row.bare and row.reply:
            text = with_row(text, reading, number, line_for((row.guess, *row.reply), reading))
    return write(change(state, old._replace(earlier=old.text)), text)


def set_rules(state: State, name: str) -> State:
    rules = RULE_SETS.get(name)
    if rules is None:
        return state
    for_entry = rules._replace(repeats=True, strict=False)
    return change(state, puzzle_text(state.game)._replace(rules=for_entry, repeats=rules.repeats))
