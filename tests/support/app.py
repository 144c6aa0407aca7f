"""Plays the app on CPython, as the browser layer would."""

import random
from datetime import UTC, date, datetime, timedelta, timezone

from hypothesis import strategies as st
from support.english import english

from game.app.actions import Coached, Merge
from game.app.board import board
from game.app.dialogs import dialog
from game.app.update import start, update
from game.coach import finish
from game.core.buttons import Button, Press
from game.core.links import read_link
from game.core.moment import Moment
from game.core.panel import PanelName
from game.core.patch import Page, ViewContext
from game.core.save import Save
from game.core.state import Question
from game.engine.rules import RULE_SETS
from game.teaching.work import work_on

TODAY = date(2026, 12, 25)
NOON = datetime(2026, 12, 25, 12, tzinfo=UTC)


class Clock:
    def __init__(self, at=NOON, seed=0):
        self.at, self.dice = at, random.Random(seed)

    def __call__(self):
        at = self.at
        midnight = (at + timedelta(1)).replace(hour=0, minute=0, second=0)
        zone = at.utcoffset() // timedelta(minutes=1)
        dice = self.dice.getrandbits(128)
        return Moment(at.timestamp(), at.date(), dice, zone, midnight.timestamp())


def link_of(address):
    query, _, fragment = address.partition("#")
    return read_link(query, fragment)


def text_of(part):
    children = (text_of(child) for _, child in part.get("children", ()))
    return " ".join(filter(None, [part.get("text"), *children]))


class App:
    def __init__(self, save=None, address="", at=NOON, seed=0):
        self.clock = Clock(at, seed)
        self.context = ViewContext(english, Page("https://example.org/"))
        self.state = start(save or Save(), link_of(address), self.clock())

    def reload(self, address=""):
        return App(self.save, address, self.clock.at, self.clock.dice.random())

    def do(self, action):
        self.state = update(self.state, action, self.clock())
        return self

    def press(self, name, value=""):
        return self.do(Press(Button(name), value))

    def type(self, digits):
        for digit in digits:
            self.press("digit", digit)
        return self

    def guess(self, *guesses):
        for guess in guesses:
            self.type(guess).press("guess")
        return self

    def win(self):
        return self.guess(self.round.code)

    def coach(self):
        while request := self.state.request:
            self.do(Coached(request, finish(work_on(request))))
        return self

    def wait(self, *, zone=None, **time):
        self.clock.at += timedelta(**time)
        if zone is not None:
            self.clock.at = self.clock.at.astimezone(timezone(timedelta(hours=zone)))
        return self.do(Merge(self.save))

    def picture(self):
        picture, panel = board(self.context, self.state), self.state.panel
        return picture | (dialog(self.context, self.state, panel) if panel else {})

    def shows(self, selector):
        """Its text, or None if it is hidden."""
        part = self.picture()[selector]
        return None if part.get("hidden") else text_of(part)

    @property
    def game(self):
        return self.state.game

    @property
    def round(self):
        return self.game.round

    @property
    def entry(self):
        return self.game.draft.entry

    @property
    def save(self):
        return self.state.save

    @property
    def outcomes(self):
        return [(result.outcome, result.guesses) for result in self.save.results.values()]

    @property
    def held(self):
        return [each.line for each in self.state.unplayed_lines]

    @property
    def said(self):
        return english.passage((self.state.panel or self.state.status).messages)


every_rule_set = st.sampled_from(list(RULE_SETS.values()))

_SHELVES = [
    *("classic", "classic", "daily", "computer", "puzzle", "puzzle:40", "practice"),
    *("duel:easy", "duel:friend", "tab:duel", "own:3:682-1-0_614-0-1", "own:3:123-0-0_123-1-0"),
]
_PLAIN = [button for button in Button if button is not Button.ERASE]

# Each step is one thing that a player might do next.
steps = st.lists(
    st.one_of(
        st.tuples(st.just("digit"), st.sampled_from("0123456789")),
        st.tuples(st.just("try"), st.integers(0, 12)),
        st.tuples(st.just("try"), st.integers(0, 12)),
        st.tuples(st.just("paste"), st.text("0123 x", max_size=6)),
        st.tuples(st.just("rules"), st.sampled_from(list(RULE_SETS))),
        st.tuples(st.just("open"), st.sampled_from(_SHELVES)),
        st.tuples(st.just("panel"), st.sampled_from(list(PanelName))),
        st.tuples(st.just("wait"), st.integers(-1, 1)),
        st.tuples(
            st.sampled_from(["win", "new", "restore", "again", "hint", "note-it", "review"]),
            st.just(""),
        ),
        st.tuples(st.sampled_from(_PLAIN), st.sampled_from(["", "", "0", "1", "-1", "12", "x"])),
    ),
    max_size=25,
)


def take_step(app, name, value):
    played = app.round
    if name == "wait":
        app.wait(seconds=2, days=value)
    elif name not in ("try", "win"):
        app.press(name, value)
    elif getattr(played, "asked", ""):
        app.guess(str(played.rules.length) if name == "win" else f"{value % 2}{value % 3}")
    else:
        known = getattr(played, "code", "") or getattr(played, "codes", [""])[-1]
        guess = known if name == "win" else played.rules.code_at(value * 397)
        app.press("paste", guess).press("guess")
    # The coach is slow on the biggest sets and in reviews, and has tests of its own.
    request = app.state.request
    if request and request.rules.size < (
        1001 if request.question in (Question.PAR, Question.REVIEW) else 5041
    ):
        app.coach()
    return app


def played(script, save=None, seed=0):
    app = App(save, seed=seed)
    for step in script:
        take_step(app, *step)
    return app
