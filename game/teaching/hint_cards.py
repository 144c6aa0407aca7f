"""The coach's reasoning as cards. It imports the coach, so import it only on first use."""

from collections.abc import Iterable

from game.coach import Inference, Mistake, Technique, Work, next_step, overlooked, solve
from game.core.cards import Card, Lesson
from game.engine.notes import Fact, Notes
from game.engine.rules import Clue, Rules, score
from game.teaching.conclusions import conclude, suppose
from game.teaching.technique_text import TITLES, explanation, numbers, row_holds
from game.text.marks import marked
from game.text.message import Listing, counted, msg


def next_lesson(clues: Iterable[Clue], notes: Notes, rules: Rules) -> Work[Lesson | None]:
    """A mistake in the notes, or else the next step from them, if anything more is certain."""
    step = yield from next_step(clues, notes, rules)
    if isinstance(step, Mistake):
        return _correction(step)
    return _lesson(step) if step else None


def solution(clues: Iterable[Clue], rules: Rules) -> Work[tuple[Lesson, ...]]:
    """The worked solution, as far as the clues go."""
    return tuple(map(_lesson, (yield from solve(clues, rules))))


def why_not(clues: Iterable[Clue], guess: str, rules: Rules) -> Work[Lesson | None]:
    """One card with the plainest reason why the guess could not be the code, if it couldn't."""
    rows = list(clues)
    if inference := (yield from overlooked(rows, guess, rules)):
        return _lesson(inference)
    # No single digit gives it away, but a row that it doesn't fit is plainer than a supposition.
    for row, (earlier, bulls, cows) in enumerate(rows):
        reply = score(guess, earlier)
        if sum(reply) != bulls + cows:
            technique, total, instead = Technique.COUNT_DIGITS, bulls + cows, sum(reply)
            digits = set(guess) & set(earlier)
        elif reply.bulls != bulls:
            technique, total, instead = Technique.COUNT_BULLS, bulls, reply.bulls
            digits = {a for a, b in zip(guess, earlier, strict=True) if a == b}
        else:
            continue
        reason = (
            row_holds(technique, row, total),
            # Translators: {number} is how many digits or bulls the row would have.
            msg("If {guess} were the code, it would have {number}.", guess=guess, number=instead),
        )
        conclusion = msg("So {guess} can’t be the code.", guess=guess)
        card = Card(TITLES[technique], reason, (conclusion,), (row,), "".join(sorted(digits)))
        return Lesson((card,), (), ())
    return None


def _lesson(inference: Inference) -> Lesson:
    title, conclusion = TITLES[inference.technique], conclude(inference)
    if not inference.steps:
        card = Card(title, explanation(inference), conclusion, inference.rows, _lit(inference))
        return Lesson((card,), inference.facts, ())
    [fact], (*steps, clash) = inference.facts, inference.spelled_out
    supposed: tuple[Fact, ...] = (fact._replace(holds=not fact.holds),)
    idea = suppose(supposed[0])
    reason = msg("Try an idea and follow it. If it leads to a clash, the idea was wrong.")
    cards = [Card(title, (reason,), (idea,), (), fact.digit, supposed)]
    # The idea heads each later card, since what they call known is true only if it is.
    for step in steps:
        supposed += step.facts
        follows = conclude(step, supposed=True)
        cards.append(Card(idea, explanation(step), follows, step.rows, _lit(step), supposed))
    verdict = msg("That is impossible: the idea was wrong.")
    clash = clash._replace(facts=())
    cards.append(
        Card(idea, (*explanation(clash), verdict), conclusion, clash.rows, _lit(clash), supposed)
    )
    return Lesson(tuple(cards), inference.facts, ())


def _lit(inference: Inference) -> str:
    """The digits that the step settles or, in a clash, those of which there are too few or many."""
    if inference.facts:
        return _digits(inference.facts)
    if len(inference.tallies) > 1:
        return _digits(
            fact for tally in inference.tallies if tally.row is not None for fact in tally.open
        )
    [tally] = inference.tallies
    if inference.technique is Technique.ONLY_DIGIT:
        return ""
    return _digits(tally.ruled_out if inference.short else tally.found)


def _digits(facts: Iterable[Fact]) -> str:
    return "".join(sorted({fact.digit for fact in facts}))


def _correction(mistake: Mistake) -> Lesson:
    digits = _digits(mistake.notes)
    if len(mistake.notes) == 1:
        problem = marked(mistake.notes[0])
    else:
        problem = msg("Your notes on {digits} can’t all be true.", digits=Listing(tuple(digits)))
    if mistake.rows:
        reason = counted(
            "No code like that fits Row {rows}.",
            "No code like that fits Rows {rows}.",
            len(mistake.rows),
            rows=numbers(mistake.rows),
        )
    else:
        reason = msg("The rules allow no code like that.")
    remedy = counted(
        "Rub out the note on {digits}.",
        "Rub out the notes on {digits}.",
        len(mistake.doubtful),
        digits=Listing(tuple(_digits(mistake.doubtful))),
    )
    card = Card(msg("Check your notes"), (problem, reason), (remedy,), mistake.rows, digits)
    return Lesson((card,), (), mistake.doubtful)
