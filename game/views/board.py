"""The whole board. This draws what all rounds share, then the round's kind adds its own."""

from collections.abc import Callable

from game.app.buttons import Button
from game.app.moves import renewing, table
from game.app.moves.opening import address
from game.app.rounds.links import write_link
from game.app.rounds.modes import MODES
from game.app.rounds.records import best
from game.app.state import Held, State, Tone
from game.app.text import phrases
from game.app.text.message import say, say_as
from game.app.text.voice import Voice
from game.engine.answered import AnsweredRound
from game.engine.duel import Duel
from game.engine.puzzle import Puzzle
from game.engine.results import Results
from game.engine.round import Round
from game.engine.rules import Rules, score
from game.views import pad, rows
from game.views.kinds import answered, duel, guessing, puzzle
from game.views.parts import Element, Part, Picture, Scene, button, el, overlay, part, shown

NONE = "–"

_KINDS: dict[type, Callable[[Scene, State], Picture]] = {
    Round: guessing.view,
    AnsweredRound: answered.view,
    Puzzle: puzzle.view,
    Duel: duel.view,
}
_TABS = dict.fromkeys(mode.tab for mode in MODES.values() if mode.tab)


def board(scene: Scene, state: State) -> Picture:
    """Names every attribute that any state sets, so that painting it leaves nothing stale."""
    sheet, allowed = state.sheet, table.moves(state)
    picture = {
        "html": part(data_phase=str(state.phase)),
        "#board": part(data_mode=sheet.mode.name, data_stage=pad.stage(state)),
        **scene.memo(_tabs, sheet.mode.tab, str(state.today) not in state.save.results),
        "#new": shown(sheet.mode.rolled, scene.voice(say("New code"))),
        "#other": part("", hidden=True, data_value=None),
        "#guesses-label": part(scene.voice(say("Guesses"))),
        "#guesses": part(str(sheet.round.tries)),
        "#best-score": shown(sheet.mode.sets_best),
        "#best": scene.memo(_best, state.save.results, sheet.rules),
        "#other-score": shown(False, []),
        "#hinted": shown(sheet.hinted),
        "#mode": part(scene.labels(phrases.rule_names(sheet.rules))),
        **pad.view(scene, state, allowed),
        "#history": part(rows.history(scene, state, allowed)),
        **scene.memo(_example, sheet.rules, scene.page.customary),
        **_paper(scene, state),
    }
    return overlay(picture, _KINDS[type(sheet.round)](scene, state))


def full_page_link(scene: Scene, state: State) -> Picture:
    return {"#full-page": part(href=scene.page.home + write_link(address(state)))}


def _tabs(voice: Voice, current: str, daily_due: bool) -> Picture:
    tabs = {f"#tab-{tab}": part(aria_current="page" if tab == current else None) for tab in _TABS}
    return tabs | {"#daily-dot": shown(daily_due)}


def _best(voice: Voice, results: Results, rules: Rules) -> Part:
    return part(str(best(results, rules) or NONE))


def _example(voice: Voice, rules: Rules, customary: str) -> Picture:
    code = ("47105" if "0" in rules.digits else "47195")[: rules.length]
    code = code[:-1] + "7" if rules.repeats and rules.length > 3 else code
    guess = "41236"[: rules.length]
    row = rows.row(voice, None, (guess, *score(code, guess)))
    usual = " · ".join(map(voice, phrases.rule_names(Rules.parse(customary))))
    return {
        "#example-code": part(voice(say("If the code were {code}, this would earn:", code=code))),
        "#example-row": part(row[1]["children"]),
        "#customary": part(
            voice(say("Play by the usual local rules: {rules}", rules=usual)),
            hidden=not usual or rules.name != "4",
            data_value=customary,
        ),
    }


def _paper(scene: Scene, state: State) -> Picture:
    """All that shares the paper with the rows."""
    voice, sheet, notice, status = scene.voice, state.sheet, state.notice, state.status
    aside = renewing.restorable(state)
    # Where a card covers the status line, what must be seen is repeated on the paper.
    urgent = status.messages if status.tone in (Tone.REFUSAL, Tone.NEWS) else ()
    return {
        "#example": shown(not (sheet.round.moves or sheet.over)),
        "#lesson": shown(False, []),
        "#print-sheet": part([]),
        "#answer": shown(False, []),
        "#rivals": shown(False, []),
        "#names": shown(False),
        "#own-code": shown(False, ""),
        "#rival-side": shown(False),
        "#rival-history": part([]),
        "#own-head": part(voice(say_as("column", "Guess")), data_turn=None),
        "#held": part(
            [_held(voice, *each) for each in enumerate(state.held) if each[1].shelf == state.shelf]
        ),
        "#put-aside": shown(aside),
        '#put-aside [data-action="reveal"]': shown(renewing.revealable(aside)),
        "#echo": shown(urgent, voice.passage(urgent)),
        "#aside": shown(state.aside, voice(state.aside or "")),
        "#notice": shown(notice),
        "#notice-text": part(voice(notice.message) if notice else ""),
        '#notice [data-action="reload"]': shown(notice and notice.reload),
        '#notice [data-action="open"]': part(
            hidden=not (notice and notice.opens), data_value=notice and notice.opens
        ),
    }


def _held(voice: Voice, number: int, held: Held) -> Element:
    _, line, reason = held
    use = voice(say("Use {line}", line=line))
    leave = voice(say("Leave {line}", line=line))
    return el(
        "li",
        [
            el("b", line, translate="no"),
            el("small", voice(reason or say("Not played"))),
            button(Button.TAKE_LINE, number, voice(say("Use")), cls="quiet", aria_label=use),
            button(Button.LEAVE_LINE, number, "×", cls="plain", aria_label=leave),
        ],
    )
