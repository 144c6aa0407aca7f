"""Choosing the steps to show: the next hint, a worked solution, and what a guess missed."""

from collections.abc import Iterable

from game.coach.position import check_code
from game.coach.reasoning.chains import Move, after
from game.coach.reasoning.grid import each_bit
from game.coach.reasoning.inference import Inference
from game.coach.reasoning.mistakes import Mistake, find_mistake
from game.coach.reasoning.reasoner import study
from game.coach.work import Work
from game.engine.notes import Notes
from game.engine.rules import CLASSIC, Clue, Rules


def next_step(
    clues: Iterable[Clue], notes: Notes, rules: Rules = CLASSIC
) -> Work[Mistake | Inference | None]:
    """A mistake in the notes, or else the first step towards the next gain."""
    reasoner = yield from study(clues, rules)
    grid = reasoner.grid
    noted = [fact for fact in notes.facts() if grid.has_room_for(fact)]
    if mistake := (yield from find_mistake(noted, reasoner)):
        return mistake
    # Unproved notes are not built on, but no hint repeats a certain fact that the grid shows.
    known = reasoner.trusting(grid.facts(grid.at_a_glance(grid.bits(noted)) & grid.notable))
    moves = [] if grid.is_solved(known) else (yield from reasoner.stretch(known))
    if not moves:
        return None
    if not reasoner.certain & grid.gains & ~known:
        del moves[1:]
    goal = moves[-1].settles(after(moves[:-1], known, grid), grid)
    return (yield from reasoner.leading_to(goal & grid.gains or goal, moves, known))[0]


def solve(clues: Iterable[Clue], rules: Rules = CLASSIC) -> Work[list[Inference]]:
    """The steps to the code or, if several fit, to every digit that is in, out or placed."""
    reasoner = yield from study(clues, rules)
    grid, known = reasoner.grid, reasoner.grid.given
    goal = reasoner.certain & (grid.cells if reasoner.position.size == 1 else grid.gains)
    moves: list[Move] = []
    while goal & ~known:
        stretch = yield from reasoner.stretch(known)
        moves += stretch
        known = after(stretch, known, grid)
    return (yield from reasoner.leading_to(goal, moves, grid.given))


def overlooked(clues: Iterable[Clue], guess: str, rules: Rules = CLASSIC) -> Work[Inference | None]:
    """The first step, short of supposing, that the guess goes against, with just those facts."""
    steps = yield from missed_steps(clues, guess, rules)
    return steps[-1] if steps else None


def missed_steps(
    clues: Iterable[Clue], guess: str, rules: Rules = CLASSIC
) -> Work[list[Inference]]:
    """What `overlooked` finds, after every step that it rests on. Empty if it finds nothing."""
    check_code(guess, rules)
    reasoner = yield from study(clues, rules)
    grid = reasoner.grid
    true = grid.digits_of(guess) | grid.cells_of(guess)
    against = grid.opposite(true) | grid.holding & ~true
    moves = yield from reasoner.direct(grid.given, against)
    if not after(moves, grid.given, grid) & against:
        return []
    # One fact against the guess is enough, and the others might need further steps.
    found = moves[-1].settles(after(moves[:-1], grid.given, grid), grid)
    goal = next(each_bit(found & against or grid.at_a_glance(found) & against))
    *steps, last = yield from reasoner.leading_to(goal, moves, grid.given)
    return [*steps, last._replace(facts=grid.facts(grid.bits(last.facts) & against))]
