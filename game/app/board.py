"""The whole board. This draws what all rounds share, then the round's kind adds its own."""

from collections.abc import Callable

from game.app import dispatch
from game.core.buttons import Button
from game.core.links import write_link
from game.core.mode import MODES
from game.core.patch import Element, Part, Patch, ViewContext, button, el, overlay, part, shown
from game.core.state import State, Tone, UnplayedLine
from game.engine.answered import AnsweredRound
from game.engine.duel import Duel
from game.engine.puzzle import Puzzle
from game.engine.results import Results
from game.engine.round import Round
from game.engine.rules import Rules, score
from game.modes.computer import view as answered
from game.modes.duel import view as duel
from game.play import renewing
from game.play.opening import address
from game.play.records import best
from game.play.views import guessing, pad, puzzle, rows
from game.text import phrases
from game.text.message import msg, msg_as
from game.text.translator import Translator

NONE = "–"

_KINDS: dict[type, Callable[[ViewContext, State], Patch]] = {
    Round: guessing.view,
    AnsweredRound: answered.view,
    Puzzle: puzzle.view,
    Duel: duel.view,
}
_TABS = dict.fromkeys(mode.tab for mode in MODES.values() if mode.tab)


def board(context: ViewContext, state: State) -> Patch:
    """Names every attribute that any state sets, so that painting it leaves nothing stale."""
    game, allowed = state.game, dispatch.moves(state)
    patch = {
        "html": part(data_phase=str(state.phase)),
        "#board": part(data_mode=game.mode.name, data_stage=pad.stage(state)),
        **context.memo(_tabs, game.mode.tab, str(state.today) not in state.save.results),
        "#new": shown(game.mode.random, context.translator(msg("New code"))),
        "#other": part("", hidden=True, data_value=None),
        "#guesses-label": part(context.translator(msg("Guesses"))),
        "#guesses": part(str(game.round.tries)),
        "#best-score": shown(game.mode.sets_best),
        "#best": context.memo(_best, state.save.results, game.rules),
        "#other-score": shown(False, []),
        "#hinted": shown(game.hinted),
        "#mode": part(context.labels(phrases.rule_names(game.rules))),
        **pad.view(context, state, allowed),
        "#history": part(rows.history(context, state, allowed)),
        **context.memo(_example, game.rules, context.page.customary),
        **_paper(context, state),
    }
    return overlay(patch, _KINDS[type(game.round)](context, state))


def full_page_link(context: ViewContext, state: State) -> Patch:
    return {"#full-page": part(href=context.page.home + write_link(address(state)))}


def _tabs(translator: Translator, current: str, daily_due: bool) -> Patch:
    tabs = {f"#tab-{tab}": part(aria_current="page" if tab == current else None) for tab in _TABS}
    return tabs | {"#daily-dot": shown(daily_due)}


def _best(translator: Translator, results: Results, rules: Rules) -> Part:
    return part(str(best(results, rules) or NONE))


def _example(translator: Translator, rules: Rules, customary: str) -> Patch:
    code = ("47105" if "0" in rules.digits else "47195")[: rules.length]
    code = code[:-1] + "7" if rules.repeats and rules.length > 3 else code
    guess = "41236"[: rules.length]
    row = rows.row(translator, None, (guess, *score(code, guess)))
    usual = " · ".join(map(translator, phrases.rule_names(Rules.parse(customary))))
    return {
        "#example-code": part(
            translator(msg("If the code were {code}, this would earn:", code=code))
        ),
        "#example-row": part(row[1]["children"]),
        "#customary": part(
            translator(msg("Play by the usual local rules: {rules}", rules=usual)),
            hidden=not usual or rules.name != "4",
            data_value=customary,
        ),
    }


def _paper(context: ViewContext, state: State) -> Patch:
    """All that shares the paper with the rows."""
    translator, game, notice, status = context.translator, state.game, state.notice, state.status
    aside = renewing.restorable(state)
    # Where a card covers the status line, what must be seen is repeated on the paper.
    urgent = status.messages if status.tone in (Tone.REFUSAL, Tone.NEWS) else ()
    return {
        "#example": shown(not (game.round.moves or game.over)),
        "#lesson": shown(False, []),
        "#print-sheet": part([]),
        "#answer": shown(False, []),
        "#rivals": shown(False, []),
        "#names": shown(False),
        "#own-code": shown(False, ""),
        "#rival-side": shown(False),
        "#rival-history": part([]),
        "#own-head": part(translator(msg_as("column", "Guess")), data_turn=None),
        "#held": part(
            [
                _held(translator, *each)
                for each in enumerate(state.unplayed_lines)
                if each[1].shelf == state.shelf
            ]
        ),
        "#put-aside": shown(aside),
        '#put-aside [data-action="reveal"]': shown(renewing.revealable(aside)),
        "#echo": shown(urgent, translator.passage(urgent)),
        "#aside": shown(state.tip, translator(state.tip or "")),
        "#notice": shown(notice),
        "#notice-text": part(translator(notice.message) if notice else ""),
        '#notice [data-action="reload"]': shown(notice and notice.reload),
        '#notice [data-action="open"]': part(
            hidden=not (notice and notice.opens), data_value=notice and notice.opens
        ),
    }


def _held(translator: Translator, number: int, unplayed: UnplayedLine) -> Element:
    _, line, reason = unplayed
    use = translator(msg("Use {line}", line=line))
    leave = translator(msg("Leave {line}", line=line))
    return el(
        "li",
        [
            el("b", line, translate="no"),
            el("small", translator(reason or msg("Not played"))),
            button(Button.TAKE_LINE, number, translator(msg("Use")), cls="quiet", aria_label=use),
            button(Button.LEAVE_LINE, number, "×", cls="plain", aria_label=leave),
        ],
    )
