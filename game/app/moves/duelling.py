"""A duel, against a computer rival or a friend at the same device."""

from game.app.buttons import Button, Press
from game.app.moves import entry, noting, opening, renewing
from game.app.moves.play import Move, Moves, Play
from game.app.panel import Panel, PanelName
from game.app.rounds.sheet import Sheet
from game.app.saves.sheet_format import LONGEST_NAME
from game.app.state import Job, Question, State, Status, Tone
from game.app.text import phrases
from game.app.text.message import Message, say
from game.engine.duel import Duel, Rival
from game.engine.kind import Phase, Refusal

_THINKS = say("The computer is thinking…")
_THINKING = Status((_THINKS,), Tone.BUSY)


def play(state: State, _: str) -> State:
    played = state.sheet.round_as(Duel).play(state.sheet.draft.entry)
    return entry.refuse(state, played) if isinstance(played, Refusal) else state.with_round(played)


def deal_code(state: State, _: str) -> State:
    code = state.sheet.rules.code_at(state.now.dice)
    return play(entry.write(state, code), "")


def set_name(state: State, value: str) -> State:
    """The value is the side, then its name."""
    draft, name = state.sheet.draft, value[1:][:LONGEST_NAME]
    names = (draft.names[0], name) if value[:1] == "1" else (name, draft.names[1])
    state = state.with_sheet(state.sheet.pencil(draft._replace(names=names)))
    return state._replace(status=_narrate(state))


def give_up(state: State, _: str) -> State:
    duel = state.sheet.round_as(Duel)
    if not duel.guesses:
        return opening.deal_next(state)
    return state.with_round(duel._replace(given_up=True))


def cost_of_leaving(sheet: Sheet) -> Message:
    duel = sheet.round_as(Duel)
    if not duel.guesses:
        return say("Nobody has guessed yet, so this duel won’t count.")
    if duel.rival is Rival.FRIEND:
        return say("You’ll see both codes, and {name} will lose.", name=name_of(sheet, duel.seat))
    return say("You’ll see both codes, and the duel will count as lost.")


def name_of(sheet: Sheet, side: int) -> Message | str:
    if sheet.round_as(Duel).rival is not Rival.FRIEND:
        return say("Computer") if side else say("You")
    return sheet.draft.names[side].strip() or say("Player {number}", number=side + 1)


def outcome(sheet: Sheet) -> Message:
    duel = sheet.round_as(Duel)
    if duel.phase is Phase.DRAWN:
        return say("It’s a draw.")
    if duel.rival is Rival.FRIEND:
        return say("{name} wins!", name=name_of(sheet, int(duel.phase is Phase.LOST)))
    return say("You win!") if duel.phase is Phase.WON else say("The computer wins.")


def _rival_to_move(duel: Duel) -> bool:
    return duel.phase is Phase.PLAYING and duel.turn != duel.seat


def _defer(button: Button) -> Move:
    def deferred(state: State, value: str) -> State:
        waiting = (*state.deferred, Press(button, value))
        return state._replace(deferred=waiting, stalled=False, status=_THINKING)

    return deferred


def _ask_first(state: State, _: str) -> State:
    return state._replace(panel=Panel(PanelName.GIVE_UP))


def _moves(state: State) -> Moves:
    duel = state.sheet.round_as(Duel)
    if duel.phase.over:
        return renewing.OVER
    if duel.phase is Phase.CHOOSING:
        choosing = {Button.GUESS: play, Button.DEAL_CODE: deal_code, Button.NAME: set_name}
        return {**entry.TYPING, **choosing}
    moves = {**noting.moves(state), Button.GUESS: play, Button.GIVE_UP: give_up}
    moves[Button.NEW] = _ask_first
    if _rival_to_move(duel):
        # Digits show at once. From the first Enter on, presses wait so as to keep their order.
        waits = [Button.GUESS, *(entry.TYPING if state.deferred else ())]
        moves |= {button: _defer(button) for button in waits}
        if state.stalled:
            moves[Button.GUESS] = lambda state, _: state._replace(stalled=False, status=_THINKING)
    return moves


def _narrate(state: State) -> Status:
    sheet, duel = state.sheet, state.sheet.round_as(Duel)
    name, friendly = name_of(sheet, duel.seat), duel.rival is Rival.FRIEND
    if duel.phase.over:
        return Status((outcome(sheet),))
    if duel.phase is Phase.CHOOSING:
        if friendly:
            return Status((say("{name}, type your code while the other looks away.", name=name),))
        return Status((say("Type a code for the computer to find, or have one dealt."),))
    if duel.last_chance and not _rival_to_move(duel):
        last = say("Last chance, {name}: find the code now to draw.", name=name)
        last = last if friendly else say("Last chance: find the code now to draw.")
        return Status((last,), Tone.NEWS)
    # The reply to the last guess typed at this device comes first.
    said = [*map(phrases.replied, duel.side(1 - duel.turn if friendly else 0).clues()[-1:])]
    if friendly:
        return Status((*said, say("Your turn, {name}.", name=name)))
    if _rival_to_move(duel):
        last = say("The computer has one last chance to draw.")
        return Status((*said, last if duel.last_chance else _THINKS), Tone.BUSY)
    for guess, bulls, cows in duel.side(1).clues()[-1:]:
        reply = phrases.reply(bulls, cows)
        return Status(
            (*said, say("The computer tried {guess}: {reply}.", guess=guess, reply=reply))
        )
    return Status((say("Your turn."),))


def _due(state: State) -> Job | None:
    """A rival is given its own rows, never the player's code."""
    duel = state.sheet.round_as(Duel)
    if duel.rival is Rival.FRIEND or duel.phase.over:
        return None
    clues = duel.side(1).clues()
    if _rival_to_move(duel):
        return Job(Question.RIVAL_GUESS, duel.rules, clues, rival=(duel.rival, duel.seed))
    # The first count also loads the coach, ahead of the rival's first move.
    rows, count = duel.codes_left
    return None if rows == len(clues) and count else Job(Question.CODES_LEFT, duel.rules, clues)


PLAY = Play(_moves, _narrate, _due)
