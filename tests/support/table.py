"""Plays the app on CPython, as the browser layer would."""

import random
from datetime import date, timedelta

from hypothesis import strategies as st

from game.app.actions import Coached, Moment, Press
from game.app.coaching import answer
from game.app.links import Link
from game.app.save import Save
from game.app.update import start, update
from game.coach import finish
from game.engine.codes import code_at
from game.engine.rules import RULE_SETS

TODAY = date(2026, 12, 25)


class Table:
    def __init__(self, save=None, link=None, today=TODAY, seed=0):
        self.dice, self.today, self.seconds = random.Random(seed), today, 1_798_000_000.0
        self.state = start(save or Save(), link or Link(), self.now())

    def now(self):
        return Moment(self.seconds, self.today, self.dice.getrandbits(128))

    def do(self, action):
        self.state = update(self.state, action, self.now())
        return self

    def press(self, name, value=""):
        return self.do(Press(name, value))

    def type(self, digits):
        for digit in digits:
            self.press("digit", digit)
        return self

    def guess(self, *guesses):
        for guess in guesses:
            self.type(guess).press("guess")
        return self

    def win(self):
        return self.guess(self.sheet.round.code)

    def coach(self):
        job = self.state.job
        return self.do(Coached(job, finish(answer(job)))) if job else self

    def wait(self, seconds=0, days=0):
        self.seconds += seconds + days * 86400
        self.today += timedelta(days)
        return self.press("")

    @property
    def sheet(self):
        return self.state.sheet

    @property
    def save(self):
        return self.state.save

    @property
    def said(self):
        return self.state.status.text


every_rule_set = st.sampled_from(list(RULE_SETS.values()))

# Each step is one thing that a player might do next.
steps = st.lists(
    st.one_of(
        st.tuples(st.just("digit"), st.sampled_from("0123456789")),
        st.tuples(st.just("try"), st.integers(0, 12)),
        st.tuples(st.just("try"), st.integers(0, 12)),
        st.tuples(st.just("slot"), st.sampled_from("012")),
        st.tuples(st.just("step"), st.sampled_from(["-1", "1"])),
        st.tuples(st.just("paste"), st.text("0123 x", max_size=6)),
        st.tuples(st.just("rules"), st.sampled_from(list(RULE_SETS))),
        st.tuples(st.just("mode"), st.sampled_from(["classic", "classic", "daily", "computer"])),
        st.tuples(st.just("wait"), st.integers(-1, 1)),
        st.tuples(
            st.sampled_from(
                ["guess", "delete", "notes", "new", "win", "again", "give-up", "undo", "cancel"]
            ),
            st.just(""),
        ),
    ),
    max_size=25,
)


def take_step(table, name, value):
    sheet = table.sheet
    if name == "wait":
        table.wait(seconds=2, days=value)
    elif name not in ("try", "win"):
        table.press(name, value)
    elif sheet.mode.player_guesses or table.state.stumped:
        guess = sheet.round.code if name == "win" else code_at(sheet.rules, value * 397)
        table.press("paste", guess).press("guess")
    else:
        table.guess(str(sheet.rules.length) if name == "win" else f"{value % 2}{value % 3}")
    # The coach is slow on the biggest sets, and has tests of its own.
    if table.sheet.rules.length < 5:
        table.coach()
    return table


def played(script, save=None, seed=0):
    table = Table(save, seed=seed)
    for step in script:
        take_step(table, *step)
    return table
