"""The rules, the settings and the form for a challenge."""

from game.app.moves.opening import chosen_rules
from game.app.panel import Panel
from game.app.rounds.links import Link, write_link
from game.app.rounds.modes import CHALLENGE
from game.app.saves.save import Theme
from game.app.state import State
from game.app.text import phrases
from game.app.text.message import Message, say
from game.engine.rules import CLASSIC, DIGITS, LENGTHS, Rules
from game.views.parts import Picture, Scene, aria, part, shown

# The choices about 0, by the letter that stands for each: the digits, and whether 0 may lead.
_ZEROS = {"any": (DIGITS, True), "n": (DIGITS, False), "z": (DIGITS[1:], True)}


def rule_controls(form: str, chosen: Rules) -> Picture:
    """The controls that both forms have. Each carries the whole set that pressing it would give."""
    picture = {}
    for name, (digits, leading_zero) in _ZEROS.items():
        other = chosen._replace(digits=digits, leading_zero=leading_zero)
        control = part(data_value=other.name, aria_pressed=aria(other == chosen))
        picture[f'{form} [data-zero="{name}"]'] = control
    toggled = chosen._replace(repeats=not chosen.repeats)
    repeats = part(data_value=toggled.name, aria_checked=aria(chosen.repeats))
    return picture | {f"{form} [data-repeats]": repeats}


def rules(scene: Scene, state: State, panel: Panel) -> Picture:
    chosen, sheet, voice = chosen_rules(state), state.sheet, scene.voice
    picture = rule_controls('[data-panel="rules"]', chosen)
    for length in LENGTHS:
        other = chosen._replace(length=length)
        control = part(data_value=other.name, aria_pressed=aria(other == chosen))
        picture[f'[data-length="{length}"]'] = control
    toggled = chosen._replace(strict=not chosen.strict)
    apply = (
        say("New code with these rules")
        if sheet.mode.rolled
        else say("Play Classic with these rules")
    )
    usual = scene.labels(phrases.rule_names(Rules.parse(scene.page.customary)))
    return picture | {
        "#strict": part(data_value=toggled.name, aria_checked=aria(chosen.strict)),
        "#rules-next": part(voice(_what_happens_next(state, chosen))),
        "#apply-rules": shown(chosen != sheet.rules or not sheet.mode.rolled, voice(apply)),
        "#classic-rules": shown(chosen != CLASSIC),
        "#customary-rules": part(
            voice(say("Play by the usual local rules: {rules}", rules=usual)),
            hidden=not usual or chosen.name == scene.page.customary,
            data_value=scene.page.customary,
        ),
    }


def _what_happens_next(state: State, chosen: Rules) -> Message:
    sheet = state.sheet
    if not sheet.mode.rolled:
        return say(
            "This round has rules of its own. These apply to your next code in Classic or Duel."
        )
    if chosen == sheet.rules:
        return say("The round on the board has these rules.")
    return say("The round on the board keeps its rules. These apply from the next code.")


def settings(scene: Scene, state: State, panel: Panel) -> Picture:
    chosen = state.save.settings
    picture = {
        f'#themes [data-value="{theme}"]': part(aria_pressed=aria(theme == chosen.theme))
        for theme in Theme
    }
    return picture | {
        "#theme-choice": shown(not scene.page.theme),
        "#aid": part(aria_checked=aria(chosen.aid)),
        "#copy-backup": shown(scene.page.framed),
    }


def challenge(scene: Scene, state: State, panel: Panel) -> Picture:
    chosen, voice = chosen_rules(state), scene.voice
    names = scene.labels(phrases.rule_names(chosen)) or voice(phrases.length(chosen))
    link = scene.page.home + write_link(Link(CHALLENGE, panel.token)) if panel.token else ""
    return {
        "#picked-rules": part(
            voice(say("Your friend will play by these rules: {rules}", rules=names))
        ),
        "#invitation": shown(link),
        "#invitation-link": part(value=link),
    }
