"""The review in words: one lesson, then a verdict on each row that never contradicts itself."""

from game import coach
from game.app.actions import Finding
from game.app.panel import Panel, PanelName, Review, ReviewRow
from game.app.state import Job
from game.app.text import reasons
from game.app.text.message import Message, counted, say, say_as
from game.coach import replay
from game.engine.notes import Notes
from game.engine.round import Round
from game.engine.rules import rows_against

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
    rows = tuple(_row(job, row, step) for row, step in enumerate(found.steps))
    summary = _summary(job, found)
    shown = Review(
        say("Well played"), (say("No guess lost ground to the coach."),), (), None, summary, rows
    )
    # The winning guess needs no mending. Of equally poor guesses, the earliest cost most.
    costs = [(list(_VERDICTS).index(each.grade), -row) for row, each in enumerate(rows)]
    cost, row = max(costs)[0], -max(costs)[1]
    if cost:
        earlier, step = job.clues[:row], found.steps[row]
        lesson = (yield from reasons.why_not(earlier, step.guess, job.rules)) if earlier else None
        # What a probe of the coach's ignores too can't be held against the guess.
        if earlier and (lesson is None or _is_probe(job, row, step.better)):
            lesson = yield from reasons.next_lesson(earlier, Notes(), job.rules)
        shown = shown._replace(
            title=say("Guess {row} cost most", row=row + 1),
            lesson=(_left(step), *rows[row].remarks),
            cards=lesson.cards if lesson else (),
            retry=Round.after(job.rules, job.code, guesses[:row]),
        )
    return lambda state: state._replace(panel=Panel(PanelName.REVIEW, review=shown))


def _is_probe(job: Job, row: int, guess: str | None) -> bool:
    return bool(guess and rows_against(guess, job.clues[:row]))


def _left(step: coach.Step) -> Message:
    return say(
        "{guess} took the codes that fit from {before} to {after}.",
        guess=step.guess,
        before=step.before,
        after=step.after,
    )


def _row(job: Job, row: int, step: coach.Step) -> ReviewRow:
    counts, luck = (job.clues[row], step.before, step.after), _LUCK.get(step.luck)
    if step.guess == job.code:
        return ReviewRow(*counts, "best", say_as("skill", "Found it"), luck, ())
    remarks = []
    if step.better is None:
        if step.ruled_out_by is not None:
            remarks.append(say("It couldn’t be the code, but a probe can teach more."))
    elif _is_probe(job, row, step.better):
        remarks.append(
            say(
                "The coach would try {guess}: it can’t be the code, but a probe can teach more.",
                guess=step.better,
            )
        )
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
            "It was found while {count} code still fitted.",
            "It was found while {count} codes still fitted.",
            last.before,
        )
    elif found.certain_after:
        certainty = say("The code was certain after guess {row}.", row=found.certain_after)
    else:
        certainty = say("The code wasn’t certain yet.")
    return certainty, coach_took
