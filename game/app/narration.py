"""What the status line says about a round when nothing else has just happened."""

from game.app import wording
from game.app.links import read_token
from game.app.records import best
from game.app.sheet import Sheet
from game.app.state import State, Status
from game.app.statistics import streaks
from game.engine.round import rows_against


def position(state: State) -> Status:
    sheet = state.sheet
    if not sheet.mode.player_guesses:
        return _computer(state)
    if sheet.won:
        found = wording.WON.format(code=sheet.revealed, guesses=wording.guesses(sheet.tries))
        return Status(" ".join(filter(None, (found, _verdict(state), _streak(state)))), "win")
    if sheet.over:
        return Status(wording.GAVE_UP.format(code=sheet.revealed))
    if sheet.tries:
        guess, bulls, cows = sheet.round.clue(-1)
        return Status(wording.REPLIED.format(guess=guess, reply=wording.reply(bulls, cows)))
    if sheet.id in state.save.results:
        return Status(wording.PLAYED_BEFORE)
    return Status(_prompt(sheet))


def _prompt(sheet: Sheet) -> str:
    sentence = wording.PROMPT_LATE if sheet.late else sheet.mode.prompt
    if _to_beat(sheet):
        sentence = wording.PROMPT_TO_BEAT
    return sentence.format(code=wording.code(sheet.rules), guesses=wording.guesses(_to_beat(sheet)))


def _to_beat(sheet: Sheet) -> int:
    challenge = read_token(sheet.id)
    return challenge.to_beat if challenge else 0


def _verdict(state: State) -> str:
    sheet, results = state.sheet, state.save.results
    if sheet.hinted:
        return wording.WON_HINTED if sheet.mode.sets_best else wording.WON_WITH_HINTS
    if to_beat := _to_beat(sheet):
        margin = (sheet.tries > to_beat) - (sheet.tries < to_beat)
        return wording.AGAINST_FRIEND[margin].format(count=to_beat)
    if not sheet.mode.sets_best:
        return ""
    result = results[sheet.id]
    if (result.outcome, result.guesses) != ("won", sheet.tries):
        return wording.FIRST_ATTEMPT_STANDS
    earlier = best(results, sheet.rules, without=sheet.id)
    if earlier is None or sheet.tries < earlier:
        return wording.NEW_BEST
    return (wording.EQUALS_BEST if sheet.tries == earlier else wording.BEST_IS).format(best=earlier)


def _streak(state: State) -> str:
    days = streaks(state.save.results, state.today)[0] if state.sheet.day == state.today else 0
    return wording.STREAK.format(days=days) if days > 1 else ""


def _computer(state: State) -> Status:
    sheet = state.sheet
    typed, answers = sheet.draft.entry, sheet.draft.answers
    if sheet.won:
        guesses = wording.guesses(sheet.tries)
        return Status(wording.COMPUTER_WON.format(code=sheet.revealed, guesses=guesses), "win")
    if sheet.over:
        rows = rows_against(sheet.revealed, answers)
        sentence = wording.WRONG_ANSWERS.pick(len(rows))
        text = sentence.format(code=sheet.revealed, rows=wording.listing(row + 1 for row in rows))
        return Status(text, "hint", tuple(rows))
    if state.stumped:
        return Status(wording.STUMPED, "hint")
    if not state.asked:
        return Status(wording.THINKING, "busy")
    if len(typed) == 1 and typed != str(sheet.rules.length):
        return Status(wording.ASK_COWS.format(bulls=wording.BULLS.count_of(int(typed))))
    if typed.isdigit():
        reply = wording.reply(int(typed[0]), int(typed[1:2] or 0))
        return Status(wording.ASK_CONFIRM.format(reply=reply))
    return Status(wording.ASK_BULLS.format(guess=state.asked) if answers else _prompt(sheet))
