"""Hints, worked solutions, and how many codes fit a puzzle."""

from game import coach
from game.app.actions import Finding
from game.app.moves import entry, hinting
from game.app.panel import Panel, PanelName
from game.app.rounds.modes import OWN_PUZZLE
from game.app.rounds.own_clues import puzzle_key
from game.app.rounds.sheet import shelf_of
from game.app.state import Hint, Job, State
from game.app.text import phrases, reasons
from game.app.text.cards import Card, Lesson
from game.app.text.message import Message, counted, say
from game.engine.notes import Notes
from game.engine.puzzle import Puzzle
from game.engine.rules import rows_against


def hint(job: Job) -> coach.Work[Finding]:
    found = yield from coach.survey(job.clues, job.rules)
    if not found.count:
        return _no_code(found)
    lesson = yield from reasons.next_lesson(job.clues, job.notes, job.rules)
    shown = Hint(lesson or Lesson((_nothing_certain(found),)), found.count, found.codes)
    return lambda state: hinting.charge(hinting.show(state, shown))


def suggestion(job: Job) -> coach.Work[Finding]:
    found = yield from coach.survey(job.clues, job.rules)
    if not found.count:
        return _no_code(found)
    offered, exact = yield from coach.advise(job.clues, job.rules)
    if job.clues and (job.rules.strict or found.count == 1):
        said = say("{code} fits every row.", code=offered)
    elif rows_against(offered, job.clues):
        said = phrases.probe(offered)
    elif exact:
        said = say("{guess} is a best possible guess here.", guess=offered)
    else:
        said = say("{guess} is a strong guess here.", guess=offered)

    def suggest(state: State) -> State:
        if not offered.startswith(state.sheet.draft.entry):
            state = state.hold_entry()
        state = entry.write(hinting.charge(state), offered)
        return state._replace(noting=False).say(said)

    return suggest


def solution(job: Job) -> coach.Work[Finding]:
    found = yield from coach.survey(job.clues, job.rules)
    if not found.count:
        return _no_code(found)
    cards: list[Card] = []
    notes, so_far = Notes(), []
    for lesson in (yield from reasons.solution(job.clues, job.rules)):
        so_far += [notes] * (len(lesson.cards) - 1)
        notes = notes.with_facts(lesson.facts, repeats=job.rules.repeats)
        cards += lesson.cards
        so_far.append(notes)
    ending = _nothing_certain(found)._replace(reason=(_verdict(found),))
    if found.count == 1:
        ending = Card(say("The answer"), (), (say("{code} fits every row.", code=found.codes[0]),))
    shown = Hint(Lesson((*cards, ending)), notes=(*so_far, notes))
    return lambda state: hinting.charge(hinting.show(state, shown))


def survey_puzzle(job: Job) -> coach.Work[Finding]:
    found = yield from coach.survey(job.clues, job.rules)
    say_so: Finding = (lambda state: state.say(_verdict(found))) if found.count else _no_code(found)
    return lambda state: say_so(state._replace(surveyed=True))


def check_clues(job: Job) -> coach.Work[Finding]:
    found = yield from coach.survey(job.clues, job.rules)
    shelf = shelf_of(OWN_PUZZLE, puzzle_key(Puzzle(job.rules, job.clues))) if found.count else ""
    panel = Panel(PanelName.OWN_PUZZLE, (_verdict(found),), playable=shelf)
    return lambda state: state._replace(panel=panel)


def _verdict(found: coach.Survey) -> Message:
    if found.count == 1:
        return say("Exactly one code fits every row.")
    if found.count:
        return counted("{count} code fits every row.", "{count} codes fit every row.", found.count)
    if len(found.clash) == 1:
        return say("No code fits row {row} under these rules.", row=found.clash[0] + 1)
    return say("No code fits: rows {rows} clash.", rows=phrases.row_numbers(found.clash))


def _no_code(found: coach.Survey) -> Finding:
    return lambda state: state.refuse(_verdict(found), rows=found.clash)


def _nothing_certain(found: coach.Survey) -> Card:
    if found.count == 1:
        return Card(say("All worked out"), (say("Your notes leave just one code. Type it in."),))
    return Card(
        say("Nothing more is certain"),
        (say("These rows prove nothing more. Try a code that fits them all."),),
    )
