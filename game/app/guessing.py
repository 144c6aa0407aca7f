"""The moves of a round in which the player guesses."""

from game.app import entry, wording
from game.app.actions import Moment
from game.app.state import Job, JobKind, Panel, State, Status
from game.engine.round import Refusal
from game.engine.rules import score

_HINTS: tuple[JobKind, ...] = ("count", "deduce", "suggest")


def guess(state: State, _: str, now: Moment) -> State:
    sheet = state.sheet
    played = sheet.round.play(sheet.draft.entry)
    if isinstance(played, Refusal):
        return refuse(state, played)
    turn = sheet.turns[-1] + 1 if sheet.turns else 1
    sheet = sheet._replace(round=played, turns=(*sheet.turns, turn))
    return entry.write(state.with_sheet(sheet), "")._replace(noting=False, status=state.status)


def refuse(state: State, refusal: Refusal) -> State:
    sheet, row = state.sheet, refusal.row
    sentence = wording.REFUSALS[refusal.reason]
    if row is None:
        return state.refuse(sentence.format(length=wording.NUMBERS[sheet.rules.length]))
    earlier, bulls, cows = sheet.round.clue(row)
    return state.refuse(
        sentence.format(
            guess=sheet.draft.entry,
            row=row + 1,
            reply=wording.reply(bulls, cows),
            other=wording.reply(*score(sheet.draft.entry, earlier)),
        ),
        row,
    )


def give_up(state: State, _: str, now: Moment) -> State:
    sheet = state.sheet
    given_up = sheet._replace(round=sheet.round._replace(given_up=True))
    return state.with_sheet(given_up)._replace(panel=Panel())


def hint(state: State, _: str, now: Moment) -> State:
    if state.job:
        return state
    sheet = state.sheet
    kind = _HINTS[min(state.hints_taken, len(_HINTS) - 1)]
    return state._replace(
        job=Job(kind, sheet.rules, sheet.clues(), sheet.draft.notes),
        status=Status(wording.THINKING, "busy"),
    )


def review(state: State, _: str, now: Moment) -> State:
    sheet = state.sheet
    if not sheet.round.guesses:
        return state.refuse(wording.NOTHING_TO_REVIEW)
    return state._replace(
        job=Job("review", sheet.rules, sheet.clues(), code=sheet.revealed),
        panel=Panel("review", message=wording.THINKING),
    )
