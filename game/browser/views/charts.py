"""The statistics and the review."""

import asyncio
from datetime import date
from math import log

from game.app import statistics as figures
from game.app import wording
from game.app.modes import DAILY, MODES
from game.app.state import ReviewRow, State
from game.browser import dom
from game.browser.views.history import make_row
from game.engine.results import Result, Results
from game.engine.rules import CLASSIC, RULE_SETS

_ROWS_AT_A_TIME = 20


def statistics(state: State) -> None:
    sheet = state.sheet
    mode, _, rules = (state.panel.subject or f"{sheet.mode.name} {sheet.rules.name}").partition(" ")
    _statistics(state.save.results, mode, rules, state.today)


@dom.on_change
def _statistics(results: Results, mode: str, rules: str, today: date) -> None:
    played = {result.rules for result in results.values() if result.mode == mode}
    rules = rules or (CLASSIC.name if CLASSIC.name in played else min(played, default=CLASSIC.name))
    _choices("#statistics-modes", {name: row.title for name, row in MODES.items()}, mode)
    sets = {
        f"{mode} {name}": wording.rules(RULE_SETS[name]) or wording.RULES_CLASSIC
        for name in sorted(played | {rules})
    }
    _choices("#statistics-rules", sets, f"{mode} {rules}")
    dom.show("#statistics-rules", played | {rules} != {CLASSIC.name})

    found = figures.statistics(results, mode, rules)
    dom.show("#no-statistics", not found.rounds)
    dom.show("#figures", found.rounds)
    dom.show("#figure-best", MODES[mode].sets_best)
    dom.show("#figure-fewest", not MODES[mode].sets_best)
    guesser = "player" if MODES[mode].player_guesses else "computer"
    for label in dom.one("#figures").querySelectorAll("[data-guesser]"):
        label.hidden = label.getAttribute("data-guesser") != guesser
    dom.mark(dom.one(".tiles"), data_streak="" if mode == DAILY.name else None)
    streak, longest = figures.streaks(results, today)
    tiles = found._asdict() | {
        "average": wording.NONE if found.average is None else f"{found.average:.2f}",
        "best": found.best or wording.NONE,
        "streak": streak,
        "longest": longest,
    }
    for tile in dom.one(".tiles").querySelectorAll("dd"):
        tile.textContent = str(tiles[tile.getAttribute("data-figure")])
    _histogram(found.histogram, against_optimal=rules == CLASSIC.name)
    _trend(found.recent)


def _choices(selector: str, titles: dict[str, str], chosen: str) -> None:
    group = dom.one(selector)
    # Buttons that stay are kept, and with them the keyboard's focus.
    if [choice.getAttribute("data-value") for choice in group.children] != list(titles):
        group.replaceChildren()
        for value, title in titles.items():
            group.append(
                dom.make("button", title, type="button", data_action="browse", data_value=value)
            )
    for choice, value in zip(group.children, titles, strict=True):
        dom.mark(choice, aria_pressed=value == chosen)


def _histogram(wins: tuple[int, ...], *, against_optimal: bool) -> None:
    dom.mark(dom.one(".histogram"), data_optimal="" if against_optimal else None)
    average = wording.OPTIMAL_AVERAGE.format(average=figures.OPTIMAL_AVERAGE)
    dom.one("#optimal").textContent = average if against_optimal else ""
    shares = [count / (sum(wins) or 1) for count in wins]
    optimal = [codes / CLASSIC.size * against_optimal for codes in figures.OPTIMAL]
    scale = max(*shares, *optimal) or 1
    dom.one("#histogram").replaceChildren()
    for index, count in enumerate(wins):
        row = dom.one("#histogram").appendChild(dom.clone("histogram-row"))
        label = wording.HISTOGRAM_LAST if index + 1 == len(wins) else "{count}"
        ideal = optimal[index] if index < len(optimal) else 0
        row.querySelector("th").textContent = label.format(count=index + 1)
        row.querySelector(".wins").textContent = str(count)
        row.querySelector(".optimal").textContent = wording.PERCENT.format(share=ideal)
        dom.share(row.querySelector("i"), shares[index] / scale)
        dom.share(row.querySelector("u"), ideal / scale)


def _trend(recent: tuple[Result, ...]) -> None:
    tallest = max((result.guesses for result in recent), default=0) or 1
    dom.one("#trend").replaceChildren()
    for result in recent:
        item = dom.one("#trend").appendChild(dom.clone("trend-bar"))
        count, bar, spoken = item.children
        dom.mark(item, data_outcome=result.outcome)
        count.textContent = str(result.guesses)
        dom.share(bar, result.guesses / tallest)
        spoken.textContent = wording.TREND[result.outcome].format(
            guesses=wording.guesses(result.guesses)
        )


def review(state: State) -> None:
    _review(state.panel.review)


@dom.on_change
def _review(rows: tuple[ReviewRow, ...]) -> None:
    # A list of its own, so that the tail of an earlier, long review can't land in it.
    steps = dom.make("ol")
    dom.one("#review").replaceChildren(steps)
    dom.spawn(_list_steps(steps, rows))


async def _list_steps(steps: dom.Node, rows: tuple[ReviewRow, ...]) -> None:
    for number, row in enumerate(rows, 1):
        item = dom.clone("review-row")
        track, left, _, remarks = item.children
        # On a log scale, or every bar after the first would be a sliver.
        for bar, codes in zip(track.children, (row.before, row.after), strict=True):
            dom.share(bar, log(2 * codes) / log(2 * rows[0].before))
        left.textContent = wording.CODES_LEFT.format(before=row.before, after=row.after)
        item.querySelector(".skill").textContent = row.skill
        item.querySelector(".luck").textContent = row.luck
        remarks.textContent = row.remarks
        heading = dom.make("div", **{"class": "row"})
        heading.append(*make_row(number, row.clue).children)
        item.prepend(heading)
        steps.append(item)
        if number % _ROWS_AT_A_TIME == 0:
            await asyncio.sleep(0)
