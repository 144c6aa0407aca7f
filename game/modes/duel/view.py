"""A duel: two lists, side by side."""

from game.app import dispatch
from game.core import mode as modes
from game.core.buttons import Button
from game.core.game import GAP, shelf_of
from game.core.patch import Element, Patch, ViewContext, aria, button, move, part, shown
from game.core.state import State
from game.engine.duel import Duel, Rival
from game.engine.kind import Phase
from game.modes.duel import moves as duelling
from game.play.statistics import tally
from game.play.views import pad, rows
from game.text import phrases
from game.text.message import Value, counted, msg
from game.text.translator import Translator

_MASK = "•"


def rival_choices(translator: Translator, shelf: str) -> list[Element]:
    names = {shelf_of(modes.DUEL, rival): name for rival, name in phrases.RIVALS.items()}
    names[modes.COMPUTER.name] = msg("Keep my code in my head")
    return [
        button(Button.OPEN, key, translator(name), aria_pressed=aria(key == shelf))
        for key, name in names.items()
    ]


def view(context: ViewContext, state: State) -> Patch:
    game, duel, translator = state.game, state.game.round_as(Duel), context.translator
    title = phrases.duel_title(duel.rival)
    patch = {
        "#new": part(translator(msg("New duel"))),
        "#mode": part(context.labels([title, *phrases.rule_names(duel.rules)])),
        "#example": shown(False),
        "#rivals": shown(duel.phase is Phase.CHOOSING, rival_choices(translator, game.shelf)),
    }
    if duel.phase is Phase.CHOOSING:
        return patch | _choosing(context, state, duel)
    return (
        patch | _lists(context, state, duel) | (_ending(context, state, duel) if game.over else {})
    )


def _choosing(context: ViewContext, state: State, duel: Duel) -> Patch:
    draft, friendly = state.game.draft, duel.rival is Rival.FRIEND
    patch = {
        "#names": shown(friendly),
        move(Button.GUESS): part(context.translator(msg("Hide it"))),
        **{f"#name-{side}": part(value=name) for side, name in enumerate(draft.names)},
    }
    if friendly:
        masked = "".join(GAP if mark == GAP else _MASK for mark in draft.entry)
        slots = pad.slots(
            context.translator, masked.ljust(duel.rules.length, GAP), True, len(masked)
        )
        patch["#entry"] = part(slots, data_masked=True)
        # The keys would show which digits are in use.
        patch |= {pad.key(digit): part(data_spent=False) for digit in duel.rules.digits}
    return patch


def _lists(context: ViewContext, state: State, duel: Duel) -> Patch:
    game, translator = state.game, context.translator
    own_marks = rows.marks(state, dispatch.moves(state))
    patch: Patch = {"#rival-side": shown(True)}
    for side, (head, name) in enumerate(
        (("#own-head", "#history"), ("#rival-head", "#rival-history"))
    ):
        marks = own_marks if side == duel.seat else rows.PLAIN
        if game.over:
            marks = rows.Marks(code=duel.codes[1 - side])
        patch[name] = part(rows.listing(context, f"side {side}", duel.side(side), marks))
        turn = duel.phase is Phase.PLAYING and duel.turn == side
        patch[head] = part(translator(duelling.name_of(game, side)), data_turn=turn)
    if duel.rival is not Rival.FRIEND and not game.over:
        left = duel.codes_left[1] or duel.rules.size
        # Translators: how many codes the computer still has to choose from.
        patch["#other-score"] = pad.score(translator, msg("Codes left"), left)
        suspense = counted(
            "The computer has {count} code left to choose from.",
            "The computer has {count} codes left to choose from.",
            left,
        )
        own = msg("Your code is {code}.", code=duel.codes[0])
        found = duel.side(1).won
        patch["#own-code"] = shown(True, translator.passage([own] if found else [own, suspense]))
    return patch


def _ending(context: ViewContext, state: State, duel: Duel) -> Patch:
    game, translator = state.game, context.translator
    names: list[Value] = [duelling.name_of(game, side) for side in (0, 1)]
    wins, draws, losses = tally(state.save.results, duel.rival)
    facts = [
        pad.fact(translator, names[0], wins),
        pad.fact(translator, msg("Draws"), draws),
        pad.fact(translator, names[1], losses),
    ]
    ours, theirs = duel.codes
    codes = msg("Your code was {ours}, and the computer’s {theirs}.", ours=ours, theirs=theirs)
    reviews = [msg("Review"), msg("Its review")]
    if duel.rival is Rival.FRIEND:
        codes = msg(
            "{first} hid {ours}, and {second} hid {theirs}.",
            first=names[0],
            second=names[1],
            ours=ours,
            theirs=theirs,
        )
        reviews = [msg("Review {number}", number=number) for number in (1, 2)]
    return {
        **pad.result_card(translator, duelling.outcome(game), codes, facts, good=False),
        "#review-own": shown(duel.side(0).guesses, translator(reviews[0])),
        "#review-rival": shown(duel.side(1).guesses, translator(reviews[1])),
        move(Button.AGAIN): part(translator(msg("Rematch"))),
        "#share": shown(True),
    }
