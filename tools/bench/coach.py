"""The coach in the browser, on the slowest positions that a search has found."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from game.engine.codes import code_at
from game.engine.rules import CLASSIC, RULE_SETS, Clue, Rules, rows_against
from tools.bench.figure import Figure
from tools.bench.visit import Visitor
from tools.samples import save_with, wrong_guesses


class Case(NamedTuple):
    name: str
    rules: Rules
    # Other rules are allowed this many times the classic limits.
    allowance: int
    position: list[Clue]
    code: str
    guesses: str


_CASES = (
    Case(
        "classic",
        CLASSIC,
        1,
        [("4078", 0, 1), ("2375", 0, 2), ("6839", 0, 2)],
        "3098",
        "4906 8375 8573 9406 8537 0946 8735 1735 8357",
    ),
    Case(
        "100,000 codes",
        RULE_SETS["5r"],
        2,
        [("92995", 0, 0), ("47163", 0, 1), ("33634", 0, 0), ("89726", 1, 0), ("55445", 0, 0)],
        "65442",
        "23606 91556 23600 91655 23006 91656 91659 51659 91695",
    ),
)

# A second PyScript tag runs in the page's own interpreter.
_RANKING = """
import time
from collections import Counter
from pyscript import window
from game.coach import finish, rank_guesses
from game.engine.codes import code_at
from game.engine.rules import CLASSIC, score
every = [code_at(CLASSIC, number) for number in range(CLASSIC.size)]
fitting = [code for code in every if score(code, "0123") == (0, 1)]
began = time.perf_counter()
finish(rank_guesses([("0123", 0, 1)], every))
ranked = time.perf_counter()
for guess in every[::100]:
    Counter(score(code, guess) for code in fitting)
paired = (time.perf_counter() - ranked) * len(every) / len(every[::100])
window.probe.ranking = paired / (ranked - began)
"""


def coaching(page: Visitor, runs: int) -> Iterator[Figure]:
    for case in _CASES:
        laps = [_lap(page, case) for _ in range(runs)]
        first, hint, review, task, extra = map(median, zip(*laps, strict=True))
        scale = case.allowance
        yield Figure(f"First hint with the install, {case.name}", first, "ms", 1500 * scale)
        yield Figure(f"Slowest hint, {case.name}", hint, "ms", 250 * scale)
        yield Figure(f"Review of ten guesses, {case.name}", review, "ms", 1500 * scale)
        yield Figure(f"Longest task reviewing 200, {case.name}", task, "ms", 100 * scale)
        yield Figure(f"The coach's extra memory, {case.name}", extra, "MB", 10)
    page.driver.execute_script(
        "document.body.append(Object.assign(document.createElement('script'),"
        " {type: 'py', textContent: arguments[0]}))",
        _RANKING,
    )
    speed = page.wait_for("probe.ranking")
    yield Figure("Ranking, to scoring pair by pair", speed, "×", 50, "times as fast", at_least=True)


def _lap(page: Visitor, case: Case) -> tuple[float, ...]:
    codes = (code_at(case.rules, number) for number in range(case.rules.size))
    code = next(code for code in codes if not rows_against(code, case.position))
    page.resume(save_with(code, [guess for guess, _, _ in case.position], case.rules))
    before = page.megabytes()
    first, *hints = (_hint(page) for _ in range(3))
    extra = page.megabytes() - before

    times = []
    for guesses in (case.guesses.split(), wrong_guesses(199, case.code, case.rules)):
        page.resume(save_with(case.code, guesses, case.rules))
        _hint(page)
        page.type(f"{case.code}\n")
        page.wait_for("probe.tasks.splice(0) && document.querySelector('[data-tone=win]')")
        times.append(page.ask(f"probe.press('review', '#review li', {len(guesses) + 1})"))
        extra = max(extra, page.megabytes() - before) if len(times) == 1 else extra
    # The browser reports no task under 50 ms.
    return first, max(hints), times[0], max([50, *page.ask("probe.tasks")]), extra


def _hint(page: Visitor) -> float:
    return float(page.ask("probe.press('hint', '#status[data-tone=hint]', 1)"))
