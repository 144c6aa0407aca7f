"""Changing which round is on the table."""

from datetime import date

from game.core import mode as modes
from game.core.game import PAST, Game, shelf_of
from game.core.links import Link
from game.core.mode import MODES, Mode
from game.core.panel import Panel, PanelName
from game.core.save import Settings, tidy
from game.core.state import Notice, State
from game.engine import pack
from game.engine.duel import Rival
from game.engine.rules import Rules
from game.modes.daily.streaks import unfinished_days
from game.play import dealing
from game.text.message import msg


def visit(state: State, link: Link) -> State:
    """Take up the round that the link names, dealing it if it is new."""
    if link.rules:
        state = with_settings(state, state.save.settings._replace(rules=link.rules.name))
    trouble = link.trouble
    if link.mode is modes.DAILY and link.key > str(state.now.latest_day):
        trouble = (msg("That day hasn’t begun anywhere yet, so this is today’s code."),)
    if link.mode is modes.DAILY and (trouble or link.key == str(state.now.today)):
        # Today's code goes by no date, so that a bookmark stays on today.
        link = link._replace(key="")
    game = _game(state, link.mode, link.key or _usual_key(state, link.mode))
    if game is None:
        return to_classic(state)
    state = state.with_game(game)._replace(link=link._replace(trouble=()), panel=None)
    if link.rules and game.over and game.mode.random and game.rules != link.rules:
        state = deal_next(state)
    state = _remind(adopt_rules(state))
    if trouble:
        return state.refuse(*trouble)
    if link.rules and state.game.rules != link.rules:
        return state.tell(msg("This round keeps its rules. The link’s apply from the next code."))
    return state


def to_classic(state: State) -> State:
    return visit(state, Link())


def open_shelf(state: State, shelf: str) -> State:
    """A shelf by its name. A bare mode stands for its usual round, and `tab` for a tab's latest."""
    name, _, key = shelf.partition(":")
    if name == "tab" and state.game.mode.tab == key and state.game.round.moves:
        # The tab that is on show already offers its other rounds.
        return state._replace(panel=Panel(PanelName.RIVALS))
    if name == "tab":
        ours = [
            each for each in state.save.games.values() if each.mode.tab == key and not each.past
        ]
        latest = max(ours, key=lambda game: game.touched, default=None)
        name, key = (latest.mode.name, latest.key) if latest else (key, "")
    if name not in MODES or PAST in key:
        return state
    state = visit(state, Link(MODES[name], key))
    if not state.game.mode.random:
        return state
    return state.with_game(state.touch(state.game))


def address(state: State) -> Link:
    """The link that reopens the round on show."""
    game = state.game
    # A daily code that was opened as today's is held on to past midnight only until it ends.
    if game.day and not state.link.key and (game.day == state.today or game.over):
        return Link(game.mode)
    return Link(game.mode, game.key)


def chosen_rules(state: State) -> Rules:
    return Rules.parse(state.save.settings.rules)


def with_settings(state: State, settings: Settings) -> State:
    if settings == state.save.settings:
        return state
    settings = settings._replace(changed=state.now.after(settings.changed))
    return state._replace(save=state.save._replace(settings=settings))


def adopt_rules(state: State) -> State:
    """A round that hasn't been touched takes the chosen rules at once."""
    game = state.game
    if game.mode.random and game.blank and game.rules != chosen_rules(state):
        return deal_next(state, follows=game.follows)
    return state


def deal_next(state: State, follows: str = "") -> State:
    """Put the round on show among the past ones, and deal another on its shelf."""
    old, save = state.game, state.save
    if not old.blank:
        save = save.with_game(old._replace(shelf=f"{old.shelf}{PAST}{old.id}"))
    fresh = dealing.rolled(old.mode, old.key, chosen_rules(state), old.deal + 1, state.now, old)
    state = state._replace(save=save).with_game(fresh._replace(follows=follows))
    return state._replace(save=tidy(state.save, on_show=state.shelf))


def next_puzzle(state: State, after: int = 0) -> int:
    """The first unsolved number after this one, wrapping round."""
    numbers = [*range(after + 1, pack.COUNT + 1), *range(1, after + 1)]
    unsolved = (n for n in numbers if dealing.puzzle_id(n) not in state.save.results)
    return int(next(unsolved, numbers[0]))


def turn_of_day(state: State) -> State:
    """Move on to the new daily code, unless that would take a round from the player."""
    was_today = state.game.day == state.today
    state = state._replace(today=state.now.today)
    if not was_today:
        return state
    if state.game.blank:
        return visit(state, Link(modes.DAILY))._replace(panel=state.panel)
    notice = Notice(msg("A new daily code is out."), opens=modes.DAILY.name)
    return state._replace(notice=state.notice if _warns(state) else notice)


def _usual_key(state: State, mode: Mode) -> str:
    if mode is modes.DAILY:
        return str(state.now.today)
    if mode is modes.PUZZLE:
        # Someone who has skipped ahead carries on from there.
        played = [s for s in state.save.games.values() if s.mode is mode and not s.blank]
        last = max(played, key=lambda game: game.touched, default=None)
        return str(next_puzzle(state, int(last.key) - 1 if last else 0))
    return Rival.MEDIUM if mode is modes.DUEL else ""


def _game(state: State, mode: Mode, key: str) -> Game | None:
    game = state.save.games.get(shelf_of(mode, key))
    if game is None and mode.random:
        known = key in (list(Rival) if mode is modes.DUEL else [""])
        return dealing.rolled(mode, key, chosen_rules(state), 0, state.now, None) if known else None
    game = game or dealing.fixed(mode, key)
    if game and game.day and game.blank:
        return game._replace(late=game.day < state.now.today)
    return game


def _warns(state: State) -> bool:
    """Whether the notice on show is about the save, which matters more than a reminder."""
    return state.notice is not None and not state.notice.opens


def _remind(state: State) -> State:
    """On today's board, point to yesterday's round while it can still save the streak."""
    if _warns(state):
        return state
    today = state.now.today
    yesterday = date.fromordinal(today.toordinal() - 1)
    if state.game.day != today or yesterday not in unfinished_days(state.save):
        return state._replace(notice=None)
    message = msg("Finish yesterday’s code, and it still counts for your streak.")
    return state._replace(notice=Notice(message, opens=shelf_of(modes.DAILY, str(yesterday))))
