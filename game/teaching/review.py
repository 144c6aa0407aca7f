"""The review in words: one lesson, then a verdict on each row that never contradicts itself."""

from collections.abc import Iterator, Sequence

from game import coach
from game.coach import replay
from game.core.panel import Panel, PanelName, Review, ReviewRow
from game.core.state import CoachRequest, CoachResult
from game.engine.round import Round
from game.engine.rules import Clue, rows_against
from game.teaching import hint_cards
from game.text import phrases
from game.text.message import Message, counted, msg, msg_as

# Worse skills later.
_VERDICTS = {
    "best": msg_as("skill", "Best"),
    "good": msg_as("skill", "Good"),
    "fair": msg_as("skill", "Fair"),
    "weak": msg_as("skill", "Weak"),
    "wasted": msg_as("skill", "Told nothing"),
}
_LUCK = {"lucky": msg_as("luck", "lucky"), "unlucky": msg_as("luck", "unlucky")}


def par(request: CoachRequest) -> coach.Work[CoachResult]:
    count = yield from replay.par(
        [guess for guess, _, _ in request.clues], request.code, request.rules
    )
    return lambda state: state.with_game(state.game._replace(par=count))


def review(request: CoachRequest) -> coach.Work[CoachResult]:
    guesses = [guess for guess, _, _ in request.clues]
    found = yield from coach.review(guesses, request.code, request.rules)
    rows = tuple(_rows(request, found))
    title = msg("Well played") if guesses[-1] == request.code else msg("Nothing to mend")
    shown = Review(
        title, (msg("No guess lost ground to the coach."),), _summary(request, found), rows
    )
    # The winning guess needs no mending. Of equally poor guesses, the earliest cost most.
    costs = [list(_VERDICTS).index(each.grade) for each in rows]
    if max(costs):
        row = costs.index(max(costs))
        shown = yield from _with_lesson(shown, request, row, found.steps[row])
    return lambda state: state._replace(panel=Panel(PanelName.REVIEW, review=shown))


def _with_lesson(
    shown: Review, request: CoachRequest, row: int, step: coach.Step
) -> coach.Work[Review]:
    earlier = request.clues[:row]
    advice = shown.rows[row].remarks[-1:]
    # Translators: "that" is how few codes the guess left.
    luck = [msg("That was lucky.")] * (step.luck == "lucky")
    # Translators: the title of a review whose worst guess was still a good one.
    title = msg("Nearly perfect")
    shown = shown._replace(
        title=title if step.skill == "good" else msg("Guess {row} cost most", row=row + 1),
        lesson=(_left(step), *luck, *advice),
        retry=Round.after(request.rules, request.code, (guess for guess, _, _ in earlier)),
    )
    # What a probe of the coach's ignores too can't be held against the guess.
    missed = (
        None
        if _is_probe(step.better, earlier) or not earlier
        else (yield from hint_cards.why_not(earlier, step.guess, request.rules))
    )
    if missed:
        technique = missed.cards[0].title
        heading = msg("You could have known: {technique}", technique=technique)
        heading = _known_by_then(technique) if request.player else heading
        # The cards say why it was ruled out, perhaps by another row than the first that did.
        rows = (*shown.rows[:row], shown.rows[row]._replace(remarks=advice), *shown.rows[row + 1 :])
        return shown._replace(known=heading, cards=missed.cards, rows=rows)
    # Translators: "that" is the coach's guess, named in the sentence before.
    shown = shown._replace(lesson=(*shown.lesson, msg("That would finish sooner on average.")))
    steps = (yield from hint_cards.solution(earlier, request.rules)) if earlier else ()
    # The furthest that plain reasoning had come.
    for (card,) in [each.cards for each in steps if len(each.cards) == 1][-1:]:
        return shown._replace(known=_known_by_then(card.title), cards=(card,))
    return shown


def _known_by_then(technique: Message) -> Message:
    return msg("Known by then: {technique}", technique=technique)


def _is_probe(guess: str | None, earlier: Sequence[Clue]) -> bool:
    return bool(guess and rows_against(guess, earlier))


def _left(step: coach.Step) -> Message:
    if step.before == step.after:
        return msg("{guess} ruled out no code.", guess=step.guess)
    return msg(
        "{guess} took the codes that fit from {before} to {after}.",
        guess=step.guess,
        before=step.before,
        after=step.after,
    )


def _rows(request: CoachRequest, found: coach.Review) -> Iterator[ReviewRow]:
    # The few rows that ruled something out say all that the others do, in a round of any length.
    telling: list[Clue] = []
    for clue, step in zip(request.clues, found.steps, strict=True):
        yield _row(clue, step, request.code, telling)
        if step.after < step.before:
            telling.append(clue)


def _row(clue: Clue, step: coach.Step, code: str, earlier: Sequence[Clue]) -> ReviewRow:
    counts, luck = (clue, step.before, step.after), _LUCK.get(step.luck)
    if step.guess == code:
        return ReviewRow(*counts, "best", msg_as("skill", "Found it"), luck, ())
    remarks = []
    if step.better is None:
        if step.ruled_out_by is not None:
            remarks.append(msg("It couldn’t be the code, but a probe can teach more."))
    elif _is_probe(step.better, earlier):
        remarks.append(phrases.probe(step.better))
    else:
        if step.ruled_out_by is not None:
            remarks.append(msg("Row {row} had ruled it out.", row=step.ruled_out_by + 1))
        remarks.append(msg("The coach would try {guess}.", guess=step.better))
    proven = step.exact or step.skill != "best"
    verdict = _VERDICTS[step.skill] if proven else msg_as("skill", "Excellent")
    return ReviewRow(*counts, step.skill, verdict, luck, tuple(remarks))


def _summary(request: CoachRequest, found: coach.Review) -> tuple[Message, ...]:
    last, count = found.steps[-1], found.coach_guesses
    won = last.guess == request.code
    if won and len(found.steps) < count:
        coach_took = counted(
            "That beats the coach, who takes {count} guess for this code.",
            "That beats the coach, who takes {count} guesses for this code.",
            count,
        )
    else:
        coach_took = counted(
            "The coach takes {count} guess for this code.",
            "The coach takes {count} guesses for this code.",
            count,
        )
    if won and last.before > 1:
        certainty = counted(
            "The code was found while {count} code still fitted.",
            "The code was found while {count} codes still fitted.",
            last.before,
        )
    elif found.certain_after:
        certainty = msg("The code was certain after guess {row}.", row=found.certain_after)
    else:
        certainty = msg("The code wasn’t certain yet.")
    same_start = [msg("The coach began with the same guess.")] * (found.steps[0].skill == "best")
    return certainty, coach_took, *same_start
