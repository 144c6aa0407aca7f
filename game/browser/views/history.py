"""The list of guesses. Rows are appended; only a different list is drawn afresh."""

from pyscript import document

from game.app import wording
from game.app.sheet import Sheet
from game.app.state import State
from game.browser import dom
from game.engine.notes import Notes
from game.engine.rules import Clue, roles, score

_FAR_DOWN = 10**8


class _Listing:
    """What the list shows now."""

    round_id = ""
    # Guesses, or answers when the computer guesses.
    rows: tuple[object, ...] = ()
    notes = Notes()
    code = ""


_shown = _Listing()


def draw(state: State) -> None:
    sheet = state.sheet
    _rows(sheet)
    _answer(sheet.tries + 1, state.asked, sheet.draft.entry if state.asked else "")
    _keep_newest_in_view(sheet.id, sheet.tries, sheet.over, state.notice, state.asked)
    _cite(state.status.rows, id(state.status) if state.status.rows else 0)


def make_row(number: int, clue: Clue) -> dom.Node:
    guess, bulls, cows = clue
    row = dom.clone("row")
    spoken, counter, digits, *counts = row.children
    spoken.textContent = wording.ROW.format(
        row=number, guess=" ".join(guess), reply=wording.reply(bulls, cows)
    )
    counter.textContent = str(number)
    digits.append(*(dom.make("span", digit) for digit in guess))
    for cell, count in zip(counts, (bulls, cows), strict=True):
        cell.textContent = str(count)
        cell.setAttribute("data-count", count)
    return row


def _rows(sheet: Sheet) -> None:
    history, code = dom.one("#history"), sheet.revealed
    rows = sheet.draft.answers or sheet.round.guesses
    notes = Notes() if code else sheet.draft.notes
    kept = len(_shown.rows)
    if sheet.id != _shown.round_id or rows[:kept] != _shown.rows or _shown.code not in ("", code):
        if document.activeElement.matches("#history button"):
            dom.focus(dom.button("guess"))
        history.replaceChildren()
        kept = 0
    fresh = sheet.clues(kept)
    for number, clue in enumerate(fresh, kept + 1):
        row = make_row(number, clue)
        dom.mark(row, data_guess=clue[0], data_bulls=clue[1], data_cows=clue[2])
        if len(fresh) == 1:
            row.classList.add("fresh")
        if not sheet.mode.player_guesses:
            undo = row.appendChild(dom.clone("take-back"))
            dom.mark(undo, data_value=number - 1, aria_label=wording.TAKE_BACK.format(row=number))
        history.append(row)
    if (notes, code) != (_shown.notes, _shown.code):
        _decorate(sheet, 0)
    elif code or any(notes):
        _decorate(sheet, kept)
    _shown.round_id, _shown.rows, _shown.notes, _shown.code = sheet.id, rows, notes, code


def _decorate(sheet: Sheet, start: int) -> None:
    """Put the player's notes on the digits or, once the code is known, the truth."""
    rows, notes, code = dom.one("#history").children, sheet.draft.notes, sheet.revealed
    for index, (guess, bulls, cows) in enumerate(sheet.clues(start), start):
        row = rows.item(index)
        spoken, _, digits, *_ = row.children
        if not code:
            for place, cell in enumerate(digits.children):
                dom.mark(cell, data_mark=notes.mark(guess[place], place) or None)
            continue
        truth = roles(code, guess)
        for cell, role in zip(digits.children, truth, strict=True):
            dom.mark(cell, data_mark=None, data_role=role)
        said = (wording.ROLES[role].format(digit=d) for d, role in zip(guess, truth, strict=True))
        spoken.append(f" {wording.listing(said)}.")
        if (right := score(code, guess)) != (bulls, cows):
            correction = wording.SHOULD_BE.format(reply=wording.reply(*right))
            row.append(dom.make("span", correction, **{"class": "correction"}))


@dom.on_change
def _answer(number: int, asked: str, typed: str) -> None:
    """The row that the player is answering."""
    dom.show("#answer", asked)
    dom.one("#answer .number").textContent = str(number)
    dom.one("#answer .digits").replaceChildren(*(dom.make("span", digit) for digit in asked))
    for place, name in enumerate(("bulls", "cows")):
        box = dom.one(f"#answer .{name}")
        box.textContent = typed[place : place + 1]
        dom.mark(box, data_next="" if place == len(typed) else None)


@dom.on_change
def _keep_newest_in_view(*_causes: object) -> None:
    # Not scrollIntoView, which would scroll a host page too.
    dom.one("#history").scrollTop = _FAR_DOWN


@dom.on_change
def _cite(rows: tuple[int, ...], _identity: int) -> None:
    history = dom.one("#history")
    for row in document.querySelectorAll("[data-cited]"):
        dom.mark(row, data_cited=None)
    for index in rows:
        dom.mark(history.children.item(index), data_cited="")
    if rows:
        history.scrollTop = history.children.item(rows[0]).offsetTop - history.offsetTop
