"""A duel, against a computer rival or a friend at the same device."""

from game.core.buttons import Button, Press
from game.core.game import Game
from game.core.panel import Panel, PanelName
from game.core.state import CoachRequest, Question, State, Status, Tone
from game.engine.duel import Duel, Rival
from game.engine.kind import Phase, Refusal
from game.play import entry, noting, opening, renewing
from game.play.play import Handler, Handlers, Play
from game.saves.game_format import LONGEST_NAME
from game.text import phrases
from game.text.message import Message, msg

_THINKS = msg("The computer is thinking…")
_THINKING = Status((_THINKS,), Tone.BUSY)


def play(state: State, _: str) -> State:
    played = state.game.round_as(Duel).play(state.game.draft.entry)
    return entry.refuse(state, played) if isinstance(played, Refusal) else state.with_round(played)


def deal_code(state: State, _: str) -> State:
    code = state.game.rules.code_at(state.now.dice)
    return play(entry.write(state, code), "")


def set_name(state: State, value: str) -> State:
    """The value is the side, then its name."""
    draft, name = state.game.draft, value[1:][:LONGEST_NAME]
    names = (draft.names[0], name) if value[:1] == "1" else (name, draft.names[1])
    state = state.with_game(state.game.pencil(draft._replace(names=names)))
    return state._replace(status=_narrate(state))


def give_up(state: State, _: str) -> State:
    duel = state.game.round_as(Duel)
    if not duel.guesses:
        return opening.deal_next(state)
    return state.with_round(duel._replace(given_up=True))


def cost_of_leaving(game: Game) -> Message:
    duel = game.round_as(Duel)
    if not duel.guesses:
        return msg("Nobody has guessed yet, so this duel won’t count.")
    if duel.rival is Rival.FRIEND:
        return msg("You’ll see both codes, and {name} will lose.", name=name_of(game, duel.seat))
    return msg("You’ll see both codes, and the duel will count as lost.")


def name_of(game: Game, side: int) -> Message | str:
    if game.round_as(Duel).rival is not Rival.FRIEND:
        return msg("Computer") if side else msg("You")
    return game.draft.names[side].strip() or msg("Player {number}", number=side + 1)


def outcome(game: Game) -> Message:
    duel = game.round_as(Duel)
    if duel.phase is Phase.DRAWN:
        return msg("It’s a draw.")
    if duel.rival is Rival.FRIEND:
        return msg("{name} wins!", name=name_of(game, int(duel.phase is Phase.LOST)))
    return msg("You win!") if duel.phase is Phase.WON else msg("The computer wins.")


def _rival_to_move(duel: Duel) -> bool:
    return duel.phase is Phase.PLAYING and duel.turn != duel.seat


def _defer(button: Button) -> Handler:
    def deferred(state: State, value: str) -> State:
        waiting = (*state.queued_presses, Press(button, value))
        return state._replace(queued_presses=waiting, stalled=False, status=_THINKING)

    return deferred


def _ask_first(state: State, _: str) -> State:
    return state._replace(panel=Panel(PanelName.GIVE_UP))


def _moves(state: State) -> Handlers:
    duel = state.game.round_as(Duel)
    if duel.phase.over:
        return renewing.OVER
    if duel.phase is Phase.CHOOSING:
        choosing = {Button.GUESS: play, Button.DEAL_CODE: deal_code, Button.NAME: set_name}
        return {**entry.TYPING, **choosing}
    moves = {**noting.moves(state), Button.GUESS: play, Button.GIVE_UP: give_up}
    moves[Button.NEW] = _ask_first
    if _rival_to_move(duel):
        # Digits show at once. From the first Enter on, presses wait so as to keep their order.
        waits = [Button.GUESS, *(entry.TYPING if state.queued_presses else ())]
        moves |= {button: _defer(button) for button in waits}
        if state.stalled:
            moves[Button.GUESS] = lambda state, _: state._replace(stalled=False, status=_THINKING)
    return moves


def _narrate(state: State) -> Status:
    game, duel = state.game, state.game.round_as(Duel)
    name, friendly = name_of(game, duel.seat), duel.rival is Rival.FRIEND
    if duel.phase.over:
        return Status((outcome(game),))
    if duel.phase is Phase.CHOOSING:
        if friendly:
            return Status((msg("{name}, type your code while the other looks away.", name=name),))
        return Status((msg("Type a code for the computer to find, or have one dealt."),))
    if duel.last_chance and not _rival_to_move(duel):
        last = msg("Last chance, {name}: find the code now to draw.", name=name)
        last = last if friendly else msg("Last chance: find the code now to draw.")
        return Status((last,), Tone.NEWS)
    # The reply to the last guess typed at this device comes first.
    said = [*map(phrases.replied, duel.side(1 - duel.turn if friendly else 0).clues()[-1:])]
    if friendly:
        return Status((*said, msg("Your turn, {name}.", name=name)))
    if _rival_to_move(duel):
        last = msg("The computer has one last chance to draw.")
        return Status((*said, last if duel.last_chance else _THINKS), Tone.BUSY)
    for guess, bulls, cows in duel.side(1).clues()[-1:]:
        reply = phrases.reply(bulls, cows)
        return Status(
            (*said, msg("The computer tried {guess}: {reply}.", guess=guess, reply=reply))
        )
    return Status((msg("Your turn."),))


def _due(state: State) -> CoachRequest | None:
    """A rival is given its own rows, never the player's code."""
    duel = state.game.round_as(Duel)
    if duel.rival is Rival.FRIEND or duel.phase.over:
        return None
    clues = duel.side(1).clues()
    if _rival_to_move(duel):
        return CoachRequest(Question.RIVAL_GUESS, duel.rules, clues, rival=(duel.rival, duel.seed))
    # The first count also loads the coach, ahead of the rival's first move.
    rows, count = duel.codes_left
    return (
        None
        if rows == len(clues) and count
        else CoachRequest(Question.CODES_LEFT, duel.rules, clues)
    )


PLAY = Play(_moves, _narrate, _due)
