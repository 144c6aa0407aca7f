"""Puts the app's questions to the coach, and its answers into words. Imported on first use."""

from collections.abc import Callable

from game import coach
from game.app import wording
from game.app.state import Answer, Job, ReviewRow, Status
from game.engine.rules import Clue


def answer(job: Job) -> coach.Work[Answer]:
    return _JOBS[job.kind](job)


def _count(job: Job) -> coach.Work[Answer]:
    count = yield from coach.count_codes(job.clues, job.rules)
    return Answer(Status(wording.CODES_FIT.count_of(count), "hint"))


def _deduce(job: Job) -> coach.Work[Answer]:
    found = yield from coach.deduce(job.clues, job.notes, job.rules)
    if found is None:
        certain = yield from coach.anything_certain(job.clues, job.rules)
        return Answer(Status(wording.ALL_NOTED if certain else wording.NOTHING_CERTAIN, "hint"))
    sentences = (wording.MISTAKEN if found.mistaken else wording.DEDUCED)[found.kind]
    text = sentences.pick(len(found.rows)).format(
        rows=wording.listing(row + 1 for row in found.rows),
        digit=found.digit,
        place=(found.place or 0) + 1,
    )
    if not (found.mistaken or any(job.notes)):
        text = f"{text} {wording.NOTE_IT}"
    return Answer(Status(text, "hint", found.rows))


def _suggest(job: Job) -> coach.Work[Answer]:
    advice = yield from coach.advise(job.clues, job.rules)
    text = wording.SUGGESTED[advice.exact].format(guess=advice.guess)
    return Answer(Status(text, "hint"), advice.guess)


def _ask(job: Job) -> coach.Work[Answer]:
    """Strict play binds the player only, so the computer keeps its record strategy."""
    try:
        advice = yield from coach.advise(job.clues, job.rules._replace(strict=False))
    except coach.NoCodeFitsError:
        return Answer()
    return Answer(guess=advice.guess)


def _review(job: Job) -> coach.Work[Answer]:
    review = yield from coach.review([guess for guess, _, _ in job.clues], job.code, job.rules)
    last = review.steps[-1]
    if last.guess == job.code and last.before > 1:
        certainty = wording.FOUND_EARLY.format(count=f"{last.before:,}")
    elif review.certain_after:
        certainty = wording.CERTAIN_AFTER.format(row=review.certain_after)
    else:
        certainty = wording.NEVER_CERTAIN
    needs = wording.COACH_NEEDS[review.optimal].format(
        guesses=wording.guesses(review.coach_guesses)
    )
    rows = (_row(step, clue, job.code) for step, clue in zip(review.steps, job.clues, strict=True))
    return Answer(Status(f"{certainty} {needs}"), review=tuple(rows))


def _row(step: coach.Step, clue: Clue, code: str) -> ReviewRow:
    if step.ruled_out_by is not None:
        remarks = [wording.RULED_OUT.format(row=step.ruled_out_by + 1)]
    else:
        remarks = [wording.WAS_THE_CODE if step.guess == code else wording.COULD_BE]
    if step.better:
        remarks.append(wording.BETTER[step.exact].format(guess=step.better))
    skill = "estimated best" if step.skill == "best" and not step.exact else step.skill
    luck = wording.LUCK[step.luck]
    return ReviewRow(clue, step.before, step.after, wording.SKILL[skill], luck, " ".join(remarks))


_JOBS: dict[str, Callable[[Job], coach.Work[Answer]]] = {
    "count": _count,
    "deduce": _deduce,
    "suggest": _suggest,
    "ask": _ask,
    "review": _review,
}
