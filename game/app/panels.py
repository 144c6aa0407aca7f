"""What the dialogs do: settings, picking a code for a friend, erasing."""

from game.app import wording
from game.app.actions import Moment
from game.app.entry import read_digits
from game.app.links import Challenge, write_token
from game.app.save import THEMES, Save, Settings
from game.app.state import Panel, State
from game.engine.rules import RULE_SETS


def show(state: State, name: str, now: Moment) -> State:
    """Open a dialog, or with no name close it. A review that nobody waits for is dropped."""
    job = None if state.job and state.job.kind == "review" else state.job
    return state._replace(panel=Panel(name), job=job)


def browse(state: State, subject: str, now: Moment) -> State:
    return state._replace(panel=Panel(state.panel.name, subject))


def offer_text(state: State, text: str, now: Moment) -> State:
    return state._replace(panel=Panel("copy", text))


def set_rules(state: State, name: str, now: Moment) -> State:
    settings = state.save.settings
    return _set(state, settings._replace(rules=name), now) if name in RULE_SETS else state


def set_theme(state: State, theme: str, now: Moment) -> State:
    settings = state.save.settings
    return _set(state, settings._replace(theme=theme), now) if theme in THEMES else state


def pick_code(state: State, text: str, now: Moment) -> State:
    """Turn the code typed for a friend into a challenge, or say why it isn't one."""
    rules, code = RULE_SETS[state.save.settings.rules], read_digits(text)
    if rules.allows(code):
        return browse(state, write_token(Challenge(rules, code, salt=now.dice)), now)
    if len(code) == rules.length:
        message = wording.PICK_REPEATS.format(digit=max(code, key=code.count))
    else:
        message = wording.PICK_LENGTH.format(length=wording.NUMBERS[rules.length])
    return state._replace(panel=Panel(state.panel.name, message=message))


def erase(state: State, _: str, now: Moment) -> State:
    save = Save(erased=_after(state.save.erased, now))
    return state._replace(save=save, panel=Panel()).say(wording.ERASED)


def _set(state: State, settings: Settings, now: Moment) -> State:
    settings = settings._replace(changed=_after(settings.changed, now))
    return state._replace(save=state.save._replace(settings=settings))


def _after(stamp: int, now: Moment) -> int:
    """A later stamp, even if the clock was set back."""
    return max(stamp + 1, int(now.seconds))
