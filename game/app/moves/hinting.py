"""Asking the coach. What becomes of its findings is in `game.app.coaching`."""

from game.app.buttons import Button
from game.app.moves import noting
from game.app.moves.play import Moves, whole
from game.app.panel import Panel, PanelName
from game.app.rounds.sheet import Sheet
from game.app.state import Hint, Job, Question, State, Status, Tone
from game.app.text import phrases
from game.app.text.cards import Card, Lesson
from game.app.text.message import say
from game.engine.duel import Duel, Rival
from game.engine.round import Round

_ADVICE = Card(
    say("Getting started"),
    (
        say("Begin with different digits, then try others, to learn which are in the code."),
        say("Find the digits first and their places after. This hint is free."),
    ),
)
_PAID_FOR = (Question.HINT, Question.SUGGESTION, Question.SOLUTION)


def hint(state: State, _: str) -> State:
    """The first press explains a step. With that on show, the next puts a guess in the entry."""
    if state.job and state.job.question in _PAID_FOR:
        return state
    if state.hint:
        return ask(state, Question.SUGGESTION)
    if not state.sheet.round.clues():
        advice = Hint(Lesson((_ADVICE,)), state.sheet.rules.size)
        return state._replace(hint=advice).say(*_ADVICE.reason)
    return ask(state, Question.HINT)


def ask(state: State, question: Question) -> State:
    sheet = state.sheet
    job = Job(question, sheet.rules, sheet.round.clues(), sheet.notes)
    return state._replace(job=job, stalled=False, status=Status((phrases.THINKING,), Tone.BUSY))


def note_it(state: State, _: str) -> State:
    """Write the hint on show into the notes, and go on to the next."""
    if state.job or not state.hint or not can_note(state.hint):
        return state
    notes, lesson = state.sheet.notes, state.hint.lesson
    for fact in lesson.wrong:
        notes = notes.without_fact(fact)
    notes = notes.with_facts(lesson.facts, repeats=state.sheet.rules.repeats)
    # The card stays until the next one comes, so that the keys don't flash between them.
    return ask(noting.pencil(state, notes), Question.HINT)


def can_note(shown: Hint) -> bool:
    return bool(shown.lesson.facts or shown.lesson.wrong)


def turn_card(state: State, direction: str) -> State:
    if not state.hint:
        return state
    number = state.hint.card + (whole(direction) or 0)
    if number not in range(len(state.hint.lesson.cards)):
        return state
    return show(state, state.hint._replace(card=number, listing=False))


def show(state: State, shown: Hint) -> State:
    """The status line reads the card out."""
    card = shown.lesson.cards[shown.card]
    return state._replace(hint=shown).say(*card.reason, *card.conclusion)


def list_codes(state: State, _: str) -> State:
    shown = state.hint
    return state._replace(hint=shown._replace(listing=not shown.listing)) if shown else state


def close(state: State, _: str) -> State:
    job = None if state.job and state.job.question in _PAID_FOR else state.job
    return state._replace(hint=None, job=job).say()


def charge(state: State) -> State:
    """Mark the round as hinted, and say once what that means."""
    sheet = state.sheet
    if sheet.hinted or sheet.over or not sheet.round.clues():
        return state
    state = state.with_sheet(sheet._replace(hinted=True))
    if not sheet.mode.sets_best:
        return state
    return state._replace(aside=say("A hinted win doesn’t set Best."))


def aided(state: State) -> bool:
    """Whether each row is showing if the entry fits it."""
    sheet = state.sheet
    hints_allowed = sheet.mode.hints and not state.phase.over
    return state.save.settings.aid and hints_allowed and bool(sheet.draft.entry)


def charge_for_aid(state: State) -> State:
    return charge(state) if aided(state) else state


def review(state: State, which: str) -> State:
    """The round on show, or the one on the shelf named. "#1" at the end picks a duel's rival."""
    shelf, _, side = which.partition("#")
    sheet = state.save.sheets.get(shelf) if shelf else state.sheet
    played = sheet and reviewable(state, sheet, int(side == "1"))
    if not (sheet and played):
        return state.refuse(say("There are no guesses to review."))
    job = Job(Question.REVIEW, played.rules, played.clues(), code=played.code)
    if side == "1" and isinstance(duel := sheet.round, Duel) and duel.rival is not Rival.FRIEND:
        job = job._replace(rival=(duel.rival, duel.seed))
    panel = Panel(PanelName.REVIEW, (phrases.THINKING,))
    return state._replace(job=job, stalled=False, panel=panel)


def reviewable(state: State, sheet: Sheet, side: int = 0) -> Round | None:
    """A review gives the code away, so only a round that has ended has one."""
    played = sheet.round.side(side) if isinstance(sheet.round, Duel) else sheet.round
    ended = sheet.over or (sheet.past and sheet.id in state.save.results)
    return played if ended and isinstance(played, Round) and played.guesses else None


def serves_dialog(job: Job | None) -> bool:
    return job is not None and job.question in (Question.REVIEW, Question.CHECK_CLUES)


def coach_failed(state: State, job: Job) -> State:
    state = state._replace(stalled=True)
    if serves_dialog(job):
        return state.tell(phrases.COACH_FAILED)
    # Nobody asked for these, and the round is whole without them.
    if job.question in (Question.PAR, Question.CODES_LEFT, Question.SURVEY):
        return state
    return state._replace(hint=None).refuse(phrases.COACH_FAILED)


CARD: Moves = {Button.TURN_CARD: turn_card, Button.LIST_CODES: list_codes, Button.CLOSE_HINT: close}
HINTS: Moves = {**CARD, Button.HINT: hint, Button.NOTE_IT: note_it}
