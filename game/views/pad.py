"""The entry, and the stage below it: the keys, the notes grid, the hint card or the result card."""

from game.app.buttons import Button
from game.app.moves import entry, hinting
from game.app.moves.play import Moves
from game.app.rounds.sheet import GAP
from game.app.state import Hint, State, Tone
from game.app.text.cards import Card
from game.app.text.marks import describe
from game.app.text.message import Message, Value, counted, say, say_as
from game.app.text.voice import Voice
from game.engine.notes import Notes
from game.engine.rules import DIGITS, Rules
from game.views.parts import Element, Part, Picture, Scene, aria, button, el, move, part, shown

# The buttons under the keys that each stage may show, if the round allows them.
_ON_STAGE = {
    "keys": (
        *(Button.NOTES, Button.HINT, Button.TAKE_BACK, Button.DEAL_CODE),
        *(Button.DELETE, Button.GUESS),
    ),
    "notes": (Button.NOTES, Button.HINT, Button.UNDO_NOTE, Button.CLEAR_NOTES),
    "hint": (Button.CLOSE_HINT, Button.HINT, Button.NOTE_IT),
    "result": (Button.TAKE_BACK, Button.SOLUTION, Button.AGAIN),
}
_EVERY_BUTTON = dict.fromkeys(action for actions in _ON_STAGE.values() for action in actions)


def stage(state: State) -> str:
    if state.hint:
        return "hint"
    return "result" if state.phase.over else "notes" if state.noting else "keys"


def view(scene: Scene, state: State, allowed: Moves) -> Picture:
    sheet, status, voice = state.sheet, state.status, scene.voice
    typing, notes = Button.SLOT in allowed, sheet.notes
    typed = sheet.draft.entry if typing else ""
    places = (typed or sheet.round.revealed).ljust(sheet.rules.length, GAP)
    next_slot = entry.next_slot(state) if typing and not state.noting else None
    offered = frozenset(action for action in _ON_STAGE[stage(state)] if action in allowed)
    pencilled = Button.MARK in allowed and bool(state.noting or sheet.round.moves or any(notes))
    return {
        "#entry": part(
            scene.memo(slots, places, typing, next_slot, state.cursor, notes.placed * typing),
            data_typing=typing,
            data_masked=False,
            data_shows=str(state.phase) if state.phase.over else None,
            data_cheer=scene.moving and state.ended is not None,
            data_shake=str(status.beat % 2)
            if status.tone is Tone.REFUSAL and scene.moving
            else None,
        ),
        "#status": part(
            voice.passage(status.messages), data_tone=str(status.tone), data_beat=str(status.beat)
        ),
        "#keypad": part(data_counts=None),
        **scene.memo(_keys, sheet.rules, notes, "" if state.noting else typed),
        **scene.memo(_buttons, offered, state.noting, state.hint),
        "#grid": shown(pencilled, scene.memo(grid, sheet.rules, notes) if pencilled else []),
        **scene.memo(_hint_card, state.hint),
        "#result-title": part(""),
        "#result-remark": part("", data_good=False),
        "#result-facts": part([]),
    }


def slots(
    voice: Voice,
    places: str,
    typing: bool = False,
    next_slot: int | None = None,
    cursor: int | None = None,
    placed: tuple[tuple[int, str], ...] = (),
) -> list[Element]:
    return [
        button(
            Button.SLOT,
            place,
            digit.strip(GAP),
            disabled=not typing,
            data_next=place == next_slot,
            data_noted=dict(placed).get(place),
            aria_pressed=aria(place == cursor),
            aria_label=voice(
                say("Place {place}: empty", place=place + 1)
                if digit == GAP
                else say("Place {place}: {digit}", place=place + 1, digit=digit)
            ),
        )
        for place, digit in enumerate(places)
    ]


def key(digit: str) -> str:
    return f'#keypad [data-digit="{digit}"]'


def _keys(voice: Voice, rules: Rules, notes: Notes, typed: str) -> Picture:
    return {
        key(digit): {
            "hidden": False,
            "data-mark": notes.mark(digit) or None,
            "data-spent": digit not in rules.digits or (digit in typed and not rules.repeats),
            "aria-label": voice(describe(notes, digit, None)) if notes.mark(digit) else None,
        }
        for digit in DIGITS
    }


def _buttons(
    voice: Voice, offered: frozenset[Button], in_notes: bool, hint: Hint | None
) -> Picture:
    buttons = {move(action): shown(action in offered) for action in _EVERY_BUTTON}
    # The label says what the next press gives away.
    hint_label = say("Hint")
    if hint:
        hint_label = say("Show the code") if hint.fitting == 1 else say("Suggest a guess")
        buttons[move(Button.NOTE_IT)]["hidden"] |= not hinting.can_note(hint)
        buttons[move(Button.HINT)]["hidden"] |= bool(hint.notes)
    labels = {
        Button.NOTES: say("Done") if in_notes else say("Notes"),
        Button.HINT: hint_label,
        # Translators: a button that takes a wrong note away.
        Button.NOTE_IT: say("Rub out") if hint and hint.lesson.wrong else say("Note it"),
        Button.GUESS: say_as("button", "Guess"),
        Button.AGAIN: say("Play another"),
    }
    for action, label in labels.items():
        buttons[move(action)]["text"] = voice(label)
    buttons[move(Button.NOTES)]["aria-pressed"] = aria(in_notes)
    buttons[move(Button.AGAIN)]["class"] = "strong"
    # Close takes the place of Note it, where one more tap must not give a guess away.
    last = hint and not (hint.notes or hinting.can_note(hint))
    buttons[move(Button.CLOSE_HINT)]["class"] = "strong" if last else None
    return buttons | {
        "#review-own": shown(False, voice(say("Review"))),
        "#review-rival": shown(False, ""),
        "#share": part(hidden=True, cls=None),
    }


def grid(voice: Voice, rules: Rules, notes: Notes) -> list[Element]:
    """Digits by places. One stop for Tab; the arrow keys move within it."""
    heads = [
        button(
            Button.MARK,
            digit,
            digit,
            tabindex="0" if digit == rules.digits[0] else "-1",
            data_mark=notes.mark(digit) or None,
            aria_label=voice(describe(notes, digit, None)),
        )
        for digit in rules.digits
    ]
    lines = [el("div", [el("span"), *heads])]
    for place in range(rules.length):
        squares = [_square(voice, rules, notes, digit, place) for digit in rules.digits]
        lines.append(el("div", [el("span", str(place + 1), aria_hidden="true"), *squares]))
    return lines


def _square(voice: Voice, rules: Rules, notes: Notes, digit: str, place: int) -> Element:
    closed = (
        digit in notes.out
        or place in dict(notes.placed)
        or (notes.places(digit) and not rules.repeats)
        or (place == 0 and digit not in rules.openers)
    )
    mark, text = ("closed", "") if closed else ("open", digit)
    if (place, digit) in notes.placed:
        mark, text = "placed", digit
    elif (place, digit) in notes.barred:
        mark, text = "barred", "×"
    label = voice(describe(notes, digit, place))
    cell = f"{place}{digit}"
    return button(Button.MARK_CELL, cell, text, tabindex="-1", data_square=mark, aria_label=label)


def card_text(voice: Voice, card: Card) -> list[Element]:
    return [el("span", voice.lead_in(card.reason)), el("b", voice.passage(card.conclusion))]


def _hint_card(voice: Voice, hint: Hint | None) -> Picture:
    if hint is None:
        return {"#hint-title": part(""), "#hint-text": part([])}
    cards, card = hint.lesson.cards, hint.lesson.cards[hint.card]
    text = card_text(voice, card)
    if hint.listing:
        text = [el("b", f"{code} ", cls="code", translate="no") for code in hint.codes]
    count = counted("{count} code fits.", "{count} codes fit.", hint.fitting)
    listing = say("Hide the list") if hint.listing else say("List them")
    if hint.fitting == 1 and not hint.listing:
        listing = say("Show it")
    return {
        "#hint-title": part(voice(card.title)),
        "#hint-text": part(text),
        "#hint-steps": shown(len(cards) > 1),
        "#hint-step": part(f"{hint.card + 1}/{len(cards)}"),
        "#hint-back": part(aria_disabled=aria(hint.card == 0)),
        "#hint-next": part(aria_disabled=aria(hint.card + 1 == len(cards))),
        "#hint-count": shown(hint.fitting, voice(count)),
        "#hint-list": shown(hint.codes, voice(listing)),
    }


def result_card(
    voice: Voice, title: Message, remark: Message | None, facts: list[Element], *, good: bool
) -> Picture:
    return {
        "#result-title": part(voice(title)),
        "#result-remark": part(voice(remark or ""), data_good=good),
        "#result-facts": part(facts),
    }


def fact(voice: Voice, label: Value, value: Value, name: str | None = None) -> Element:
    """One figure of the result card."""
    return el("div", [el("dt", voice(label)), el("dd", voice(value), id=name)])


def score(voice: Voice, label: Value, value: Value) -> Part:
    """A figure beside the entry, in Best's place."""
    return shown(True, [el("span", voice(label)), el("b", voice(value))])
