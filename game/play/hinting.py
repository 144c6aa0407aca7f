"""Asking the coach. What becomes of its findings is in `game.app.coaching`."""

from game.core.buttons import Button
from game.core.cards import Card, Lesson
from game.core.game import Game
from game.core.panel import Panel, PanelName
from game.core.state import CoachRequest, Hint, Question, State, Status, Tone
from game.engine.duel import Duel, Rival
from game.engine.round import Round
from game.play import noting
from game.play.play import Handlers, whole
from game.text import phrases
from game.text.message import msg

_ADVICE = Card(
    msg("Getting started"),
    (
        msg("Begin with different digits, then try others, to learn which are in the code."),
        msg("Find the digits first and their places after. This hint is free."),
    ),
)
_PAID_FOR = (Question.HINT, Question.SUGGESTION, Question.SOLUTION)


def hint(state: State, _: str) -> State:
    """The first press explains a step. With that on show, the next puts a guess in the entry."""
    if state.request and state.request.question in _PAID_FOR:
        return state
    if state.hint:
        return ask(state, Question.SUGGESTION)
    if not state.game.round.clues():
        advice = Hint(Lesson((_ADVICE,)), state.game.rules.size)
        return state._replace(hint=advice).say(*_ADVICE.reason)
    return ask(state, Question.HINT)


def ask(state: State, question: Question) -> State:
    game = state.game
    request = CoachRequest(question, game.rules, game.round.clues(), game.notes)
    return state._replace(
        request=request, stalled=False, status=Status((phrases.THINKING,), Tone.BUSY)
    )


def note_it(state: State, _: str) -> State:
    """Write the hint on show into the notes, and go on to the next."""
    if state.request or not state.hint or not can_note(state.hint):
        return state
    notes, lesson = state.game.notes, state.hint.lesson
    for fact in lesson.wrong:
        notes = notes.without_fact(fact)
    notes = notes.with_facts(lesson.facts, repeats=state.game.rules.repeats)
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
    request = None if state.request and state.request.question in _PAID_FOR else state.request
    return state._replace(hint=None, request=request).say()


def mark_hinted(state: State) -> State:
    """Mark the round as hinted, and say once what that means."""
    game = state.game
    if game.hinted or game.over or not game.round.clues():
        return state
    state = state.with_game(game._replace(hinted=True))
    if not game.mode.sets_best:
        return state
    return state._replace(tip=msg("A hinted win doesn’t set Best."))


def aided(state: State) -> bool:
    """Whether each row is showing if the entry fits it."""
    game = state.game
    hints_allowed = game.mode.hints and not state.phase.over
    return state.save.settings.aid and hints_allowed and bool(game.draft.entry)


def mark_hinted_if_aided(state: State) -> State:
    return mark_hinted(state) if aided(state) else state


def review(state: State, which: str) -> State:
    """The round on show, or the one on the shelf named. "#1" at the end picks a duel's rival."""
    shelf, _, side = which.partition("#")
    game = state.save.games.get(shelf) if shelf else state.game
    played = game and reviewable(state, game, int(side == "1"))
    if not (game and played):
        return state.refuse(msg("There are no guesses to review."))
    request = CoachRequest(Question.REVIEW, played.rules, played.clues(), code=played.code)
    if side == "1" and isinstance(duel := game.round, Duel) and duel.rival is not Rival.FRIEND:
        request = request._replace(rival=(duel.rival, duel.seed))
    panel = Panel(PanelName.REVIEW, (phrases.THINKING,))
    return state._replace(request=request, stalled=False, panel=panel)


def reviewable(state: State, game: Game, side: int = 0) -> Round | None:
    """A review gives the code away, so only a round that has ended has one."""
    played = game.round.side(side) if isinstance(game.round, Duel) else game.round
    ended = game.over or (game.past and game.id in state.save.results)
    return played if ended and isinstance(played, Round) and played.guesses else None


def serves_dialog(request: CoachRequest | None) -> bool:
    return request is not None and request.question in (Question.REVIEW, Question.CHECK_CLUES)


def coach_failed(state: State, request: CoachRequest) -> State:
    state = state._replace(stalled=True)
    if serves_dialog(request):
        return state.tell(phrases.COACH_FAILED)
    # Nobody asked for these, and the round is whole without them.
    if request.question in (Question.PAR, Question.CODES_LEFT, Question.SURVEY):
        return state
    return state._replace(hint=None).refuse(phrases.COACH_FAILED)


CARD: Handlers = {
    Button.TURN_CARD: turn_card,
    Button.LIST_CODES: list_codes,
    Button.CLOSE_HINT: close,
}
HINTS: Handlers = {**CARD, Button.HINT: hint, Button.NOTE_IT: note_it}
