"""The moves of a round in which the computer guesses. The entry holds the bulls, then the cows."""

from game.app import entry, guessing, narration, wording
from game.app.actions import Moment
from game.app.state import Job, State
from game.engine.round import Refusal, Round, can_earn
from game.engine.rules import Reply


def ask(state: State) -> State:
    """Put up the computer's next guess, or send for it."""
    sheet = state.sheet
    if sheet.draft.answers:
        return state._replace(job=Job("ask", sheet.rules, sheet.draft.answers))
    return state._replace(asked=sheet.round.code)


def digit(state: State, key: str, now: Moment) -> State:
    rules, typed = state.sheet.rules, state.sheet.draft.entry
    if len(key) != 1 or key not in rules.digits:
        return state
    if len(typed) > 1:
        return state.refuse(wording.ANSWER_FULL)
    if int(key) > rules.length:
        return state.refuse(wording.ANSWER_TOO_MANY.format(length=wording.NUMBERS[rules.length]))
    return _prompt(entry.write(state, typed + key))


def delete(state: State, _: str, now: Moment) -> State:
    return _prompt(entry.delete(state, "", now))


def answer(state: State, _: str, now: Moment) -> State:
    sheet, length = state.sheet, state.sheet.rules.length
    if not state.asked:
        return state if state.job else _prompt(ask(state))
    # All bulls leaves no cows to ask about.
    typed = sheet.draft.entry + "0" * (sheet.draft.entry == str(length))
    if len(typed) != len(Reply._fields) or not typed.isdigit():
        return state.refuse(wording.ANSWER_SHORT)
    reply = Reply(*map(int, typed))
    if not can_earn(state.asked, reply):
        if sum(reply) > length:
            reason = wording.ANSWER_TOO_MANY
        elif reply.bulls == length - 1:
            reason = wording.ANSWER_LONE_COW
        else:
            reason = wording.ANSWER_REPEATS
        return state.refuse(
            reason.format(
                length=wording.NUMBERS[length], reply=wording.reply(*reply), guess=state.asked
            )
        )
    answers = (*sheet.draft.answers, (state.asked, *reply))
    return state.pencil(sheet.draft._replace(entry="", answers=answers))


def take_back(state: State, row: str, now: Moment) -> State:
    """Withdraw one answer, the last unless a row is named, and those that built on it."""
    draft = state.sheet.draft
    if not draft.answers:
        return state.refuse(wording.NOTHING_TO_UNDO)
    answers = draft.answers[: int(row) if row else -1]
    return state.pencil(draft._replace(entry="", answers=answers, told=""))


def tell_code(state: State, _: str, now: Moment) -> State:
    draft = state.sheet.draft
    played = Round(state.sheet.rules, "").play(draft.entry)
    if isinstance(played, Refusal):
        return guessing.refuse(state, played)
    return state.pencil(draft._replace(entry="", told=draft.entry))


def _prompt(state: State) -> State:
    return state._replace(status=narration.position(state))
