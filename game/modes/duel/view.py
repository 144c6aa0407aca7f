"""A duel: two lists, side by side."""

from game.core.buttons import Button
from game.core.game import GAP
from game.core.patch import Element, Patch, ViewContext, el, move, part, shown
from game.core.state import State
from game.engine.duel import Duel
from game.engine.kind import Phase
from game.engine.results import Outcome
from game.modes.duel import moves
from game.modes.duel.moves import duel_of
from game.play.statistics import played
from game.play.views import pad, rows
from game.play.views.board import rival_choices
from game.text import phrases
from game.text.message import Value, counted, msg

_MASK = "•"


def view(context: ViewContext, state: State) -> Patch:
    game, duel, translator = state.game, duel_of(state.game), context.translator
    title = moves.title_of(game)
    patch = {
        "#new": part(translator(msg("New duel"))),
        "#mode": part(context.labels([title, *phrases.rule_names(duel.rules)])),
        "#example": shown(False),
        "#names": shown(False),
        "#own-code": shown(False, ""),
        move(moves.DEAL_CODE): shown(duel.phase is Phase.CHOOSING),
        "#rivals": shown(duel.phase is Phase.CHOOSING, rival_choices(translator, state)),
    }
    if duel.phase is Phase.CHOOSING:
        return patch | _choosing(context, state, duel)
    return (
        patch | _lists(context, state, duel) | (_ending(context, state, duel) if game.over else {})
    )


def _choosing(context: ViewContext, state: State, duel: Duel) -> Patch:
    draft, same_device = state.game.draft, duel.rival.same_device
    patch = {
        "#names": shown(same_device),
        move(Button.GUESS): part(context.translator(msg("Hide it"))),
        **{f"#name-{side}": part(value=name) for side, name in enumerate(draft.names)},
    }
    if same_device:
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
    own_marks = rows.marks(state, moves.handlers(state))
    patch: Patch = {"#rival-side": shown(True)}
    for side, (head, name) in enumerate(
        (("#own-head", "#history"), ("#rival-head", "#rival-history"))
    ):
        marks = own_marks if side == duel.seat else rows.PLAIN
        if game.over:
            marks = rows.Marks(code=duel.codes[1 - side])
        patch[name] = part(rows.listing(context, f"side {side}", duel.side(side), marks))
        turn = duel.phase is Phase.PLAYING and duel.turn == side
        patch[head] = part(translator(moves.name_of(game, side)), data_turn=turn)
    if not duel.rival.human and not game.over:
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
    names: list[Value] = [moves.name_of(game, side) for side in (0, 1)]
    wins, draws, losses = tally(state, duel.rival)
    facts = [
        pad.fact(translator, names[0], wins),
        pad.fact(translator, msg("Draws"), draws),
        pad.fact(translator, names[1], losses),
    ]
    ours, theirs = duel.codes
    codes = msg("Your code was {ours}, and the computer’s {theirs}.", ours=ours, theirs=theirs)
    reviews = [msg("Review"), msg("Its review")]
    if duel.rival.same_device:
        codes = msg(
            "{first} hid {ours}, and {second} hid {theirs}.",
            first=names[0],
            second=names[1],
            ours=ours,
            theirs=theirs,
        )
        reviews = [msg("Review {number}", number=number) for number in (1, 2)]
    return {
        **pad.result_card(translator, moves.outcome(game), codes, facts, good=False),
        "#review-own": shown(duel.side(0).guesses, translator(reviews[0])),
        "#review-rival": shown(duel.side(1).guesses, translator(reviews[1])),
        move(Button.AGAIN): part(translator(msg("Rematch"))),
        "#share": shown(True),
    }


def statistics(context: ViewContext, state: State) -> list[Element]:
    """Wins, draws and losses against each rival."""
    translator = context.translator
    heads = (msg("Rival"), msg("Wins"), msg("Draws"), msg("Losses"))
    lines = []
    for rival, name in moves.RIVALS.items():
        counts = [el("td", str(count)) for count in tally(state, rival)]
        lines.append(el("tr", [el("th", translator(name), scope="row"), *counts]))
    table = [
        el(
            "caption",
            translator(msg("Against a friend, these are the first player’s.")),
            cls="small",
        ),
        el("thead", [el("tr", [el("th", translator(head), scope="col") for head in heads])]),
        el("tbody", lines),
    ]
    return [el("table", table, id="tallies")]


def tally(state: State, rival: str) -> tuple[int, ...]:
    """Wins, draws and losses."""
    outcomes = [each.outcome for each in played(state.save.results, "duel") if each.tagged(rival)]
    return tuple(outcomes.count(outcome) for outcome in (Outcome.WON, Outcome.DRAWN, Outcome.LOST))
