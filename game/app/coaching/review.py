"""The review in words: one lesson, then a verdict on each row that never contradicts itself."""

from collections.abc import Iterator, Sequence

from game import coach
from game.app.actions import Finding
from game.app.panel import Panel, PanelName, Review, ReviewRow
from game.app.state import Job
from game.app.text import phrases, reasons
from game.app.text.message import Message, counted, say, say_as
from game.coach import replay
from game.engine.round import Round
from game.engine.rules import Clue, rows_against

# Worse skills later.
_VERDICTS = {
    "best": say_as("skill", "Best"),
    "good": say_as("skill", "Good"),
    "fair": say_as("skill", "Fair"),
    "weak": say_as("skill", "Weak"),
    "wasted": say_as("skill", "Told nothing"),
}
_LUCK = {"lucky": say_as("luck", "lucky"), "unlucky": say_as("luck", "unlucky")}


def par(job: Job) -> coach.Work[Finding]:
    count = yield from replay.par([guess for guess, _, _ in job.clues], job.code, job.rules)
    return lambda state: state.with_sheet(state.sheet._replace(par=count))


def review(job: Job) -> coach.Work[Finding]:
    guesses = [guess for guess, _, _ in job.clues]
    found = yield from coach.review(guesses, job.code, job.rules)
    rows = tuple(_rows(job, found))
    title = say("Well played") if guesses[-1] == job.code else say("Nothing to mend")
    shown = Review(title, (say("No guess lost ground to the coach."),), _summary(job, found), rows)
    # The winning guess needs no mending. Of equally poor guesses, the earliest cost most.
    costs = [list(_VERDICTS).index(each.grade) for each in rows]
    if max(costs):
        row = costs.index(max(costs))
        shown = yield from _with_lesson(shown, job, row, found.steps[row])
    return lambda state: state._replace(panel=Panel(PanelName.REVIEW, review=shown))


def _with_lesson(shown: Review, job: Job, row: int, step: coach.Step) -> coach.Work[Review]:
    earlier = job.clues[:row]
    advice = shown.rows[row].remarks[-1:]
    # Translators: "that" is how few codes the guess left.
    luck = [say("That was lucky.")] * (step.luck == "lucky")
    # Translators: the title of a review whose worst guess was still a good one.
    title = say("Nearly perfect")
    shown = shown._replace(
        title=title if step.skill == "good" else say("Guess {row} cost most", row=row + 1),
        lesson=(_left(step), *luck, *advice),
        retry=Round.after(job.rules, job.code, (guess for guess, _, _ in earlier)),
    )
    # What a probe of the coach's ignores too can't be held against the guess.
    missed = (
        None
        if _is_probe(step.better, earlier) or not earlier
        else (yield from reasons.why_not(earlier, step.guess, job.rules))
    )
    if missed:
        technique = missed.cards[0].title
        heading = say("You could have known: {technique}", technique=technique)
        heading = _known_by_then(technique) if job.rival[0] else heading
        # The cards say why it was ruled out, perhaps by another row than the first that did.
        rows = (*shown.rows[:row], shown.rows[row]._replace(remarks=advice), *shown.rows[row + 1 :])
        return shown._replace(known=heading, cards=missed.cards, rows=rows)
    # Translators: "that" is the coach's guess, named in the sentence before.
    shown = shown._replace(lesson=(*shown.lesson, say("That would finish sooner on average.")))
    steps = (yield from reasons.solution(earlier, job.rules)) if earlier else ()
    # The furthest that plain reasoning had come.
    for (card,) in [each.cards for each in steps if len(each.cards) == 1][-1:]:
        return shown._replace(known=_known_by_then(card.title), cards=(card,))
    return shown


def _known_by_then(technique: Message) -> Message:
    return say("Known by then: {technique}", technique=technique)


def _is_probe(guess: str | None, earlier: Sequence[Clue]) -> bool:
    return bool(guess and rows_against(guess, earlier))


def _left(step: coach.Step) -> Message:
    if step.before == step.after:
        return say("{guess} ruled out no code.", guess=step.guess)
    return say(
        "{guess} took the codes that fit from {before} to {after}.",
        guess=step.guess,
        before=step.before,
        after=step.after,
    )


def _rows(job: Job, found: coach.Review) -> Iterator[ReviewRow]:
    # The few rows that ruled something out say all that the others do, in a round of any length.
    telling: list[Clue] = []
    for clue, step in zip(job.clues, found.steps, strict=True):
        yield _row(clue, step, job.code, telling)
        if step.after < step.before:
            telling.append(clue)


def _row(clue: Clue, step: coach.Step, code: str, earlier: Sequence[Clue]) -> ReviewRow:
    counts, luck = (clue, step.before, step.after), _LUCK.get(step.luck)
    if step.guess == code:
        return ReviewRow(*counts, "best", say_as("skill", "Found it"), luck, ())
    remarks = []
    if step.better is None:
        if step.ruled_out_by is not None:
            remarks.append(say("It couldn’t be the code, but a probe can teach more."))
    elif _is_probe(step.better, earlier):
        remarks.append(phrases.probe(step.better))
    else:
        if step.ruled_out_by is not None:
            remarks.append(say("Row {row} had ruled it out.", row=step.ruled_out_by + 1))
        remarks.append(say("The coach would try {guess}.", guess=step.better))
    proven = step.exact or step.skill != "best"
    verdict = _VERDICTS[step.skill] if proven else say_as("skill", "Excellent")
    return ReviewRow(*counts, step.skill, verdict, luck, tuple(remarks))


def _summary(job: Job, found: coach.Review) -> tuple[Message, ...]:
    last, count = found.steps[-1], found.coach_guesses
    won = last.guess == job.code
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
        certainty = say("The code was certain after guess {row}.", row=found.certain_after)
    else:
        certainty = say("The code wasn’t certain yet.")
    same_start = [say("The coach began with the same guess.")] * (found.steps[0].skill == "best")
    return certainty, coach_took, *same_start
