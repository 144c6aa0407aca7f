"""A duel: two lists, side by side."""

from game.app.buttons import Button
from game.app.moves import duelling, table
from game.app.rounds import modes
from game.app.rounds.sheet import GAP, shelf_of
from game.app.rounds.statistics import tally
from game.app.state import State
from game.app.text import phrases
from game.app.text.message import Value, counted, say
from game.app.text.voice import Voice
from game.engine.duel import Duel, Rival
from game.engine.kind import Phase
from game.views import pad, rows
from game.views.parts import Element, Picture, Scene, aria, button, move, part, shown

_MASK = "•"


def rival_choices(voice: Voice, shelf: str) -> list[Element]:
    names = {shelf_of(modes.DUEL, rival): name for rival, name in phrases.RIVALS.items()}
    names[modes.COMPUTER.name] = say("Keep my code in my head")
    return [
        button(Button.OPEN, key, voice(name), aria_pressed=aria(key == shelf))
        for key, name in names.items()
    ]


def view(scene: Scene, state: State) -> Picture:
    sheet, duel, voice = state.sheet, state.sheet.round_as(Duel), scene.voice
    title = phrases.duel_title(duel.rival)
    picture = {
        "#new": part(voice(say("New duel"))),
        "#mode": part(scene.labels([title, *phrases.rule_names(duel.rules)])),
        "#example": shown(False),
        "#rivals": shown(duel.phase is Phase.CHOOSING, rival_choices(voice, sheet.shelf)),
    }
    if duel.phase is Phase.CHOOSING:
        return picture | _choosing(scene, state, duel)
    return (
        picture | _lists(scene, state, duel) | (_ending(scene, state, duel) if sheet.over else {})
    )


def _choosing(scene: Scene, state: State, duel: Duel) -> Picture:
    draft, friendly = state.sheet.draft, duel.rival is Rival.FRIEND
    picture = {
        "#names": shown(friendly),
        move(Button.GUESS): part(scene.voice(say("Hide it"))),
        **{f"#name-{side}": part(value=name) for side, name in enumerate(draft.names)},
    }
    if friendly:
        masked = "".join(GAP if mark == GAP else _MASK for mark in draft.entry)
        slots = pad.slots(scene.voice, masked.ljust(duel.rules.length, GAP), True, len(masked))
        picture["#entry"] = part(slots, data_masked=True)
        # The keys would show which digits are in use.
        picture |= {pad.key(digit): part(data_spent=False) for digit in duel.rules.digits}
    return picture


def _lists(scene: Scene, state: State, duel: Duel) -> Picture:
    sheet, voice = state.sheet, scene.voice
    own_marks = rows.marks(state, table.moves(state))
    picture: Picture = {"#rival-side": shown(True)}
    for side, (head, name) in enumerate(
        (("#own-head", "#history"), ("#rival-head", "#rival-history"))
    ):
        marks = own_marks if side == duel.seat else rows.PLAIN
        if sheet.over:
            marks = rows.Marks(code=duel.codes[1 - side])
        picture[name] = part(rows.listing(scene, f"side {side}", duel.side(side), marks))
        turn = duel.phase is Phase.PLAYING and duel.turn == side
        picture[head] = part(voice(duelling.name_of(sheet, side)), data_turn=turn)
    if duel.rival is not Rival.FRIEND and not sheet.over:
        left = duel.codes_left[1] or duel.rules.size
        # Translators: how many codes the computer still has to choose from.
        picture["#other-score"] = pad.score(voice, say("Codes left"), left)
        suspense = counted(
            "The computer has {count} code left to choose from.",
            "The computer has {count} codes left to choose from.",
            left,
        )
        own = say("Your code is {code}.", code=duel.codes[0])
        found = duel.side(1).won
        picture["#own-code"] = shown(True, voice.passage([own] if found else [own, suspense]))
    return picture


def _ending(scene: Scene, state: State, duel: Duel) -> Picture:
    sheet, voice = state.sheet, scene.voice
    names: list[Value] = [duelling.name_of(sheet, side) for side in (0, 1)]
    wins, draws, losses = tally(state.save.results, duel.rival)
    facts = [
        pad.fact(voice, names[0], wins),
        pad.fact(voice, say("Draws"), draws),
        pad.fact(voice, names[1], losses),
    ]
    ours, theirs = duel.codes
    codes = say("Your code was {ours}, and the computer’s {theirs}.", ours=ours, theirs=theirs)
    reviews = [say("Review"), say("Its review")]
    if duel.rival is Rival.FRIEND:
        codes = say(
            "{first} hid {ours}, and {second} hid {theirs}.",
            first=names[0],
            second=names[1],
            ours=ours,
            theirs=theirs,
        )
        reviews = [say("Review {number}", number=number) for number in (1, 2)]
    return {
        **pad.result_card(voice, duelling.outcome(sheet), codes, facts, good=False),
        "#review-own": shown(duel.side(0).guesses, voice(reviews[0])),
        "#review-rival": shown(duel.side(1).guesses, voice(reviews[1])),
        move(Button.AGAIN): part(voice(say("Rematch"))),
        "#share": shown(True),
    }
