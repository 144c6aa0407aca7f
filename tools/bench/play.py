"""Keys, long rounds, a large store and memory."""

from collections.abc import Iterator
from datetime import timedelta
from statistics import median, quantiles

from game.core.game import Game
from game.core.save import Save
from game.engine.codes import FIRST_DAY
from game.modes import MODES
from game.saves.format import GAME, decode
from tools.bench.figure import Figure, ratio
from tools.bench.visit import Visitor
from tools.samples import result, save_with, wrong_guesses

_CODE = "4710"


def playing(page: Visitor, runs: int) -> Iterator[Figure]:
    cases = {"short": (0, 0, 0), "long": (495, 0, 0), "open": (0, 0, 1000), "large": (0, 10_000, 0)}
    ready: dict[str, list[float]] = {name: [] for name in cases}
    keys: dict[str, list[tuple[str, float]]] = {name: [] for name in cases}
    for _ in range(runs):
        for name, (made, finished, unfinished) in cases.items():
            guesses = wrong_guesses(made + 10, _CODE)
            results = (result(number, 4 + number % 5) for number in range(finished))
            save = _with_open_days(save_with(_CODE, guesses[:made], results=results), unfinished)
            ready[name].append(page.resume(save))
            keys[name] += page.type("".join(f"{guess}\n" for guess in guesses[made:]))
    stored = page.ask("Object.values(localStorage).join('').length")

    def slow(name: str) -> float:
        return quantiles([took for _, took in keys[name]], n=20)[-1]

    def usual(name: str, *, enter: bool) -> float:
        return median(took for key, took in keys[name] if (key == "Enter") == enter)

    yield Figure("A key or guess, saved, 95th percentile", slow("short"), "ms", 16)
    yield ratio("The same at guess 500, to guess 5", slow("long"), slow("short"), 2)
    yield ratio(
        "Start with 10,000 rounds, to none", median(ready["large"]), median(ready["short"]), 1.2
    )
    yield ratio(
        "A key with 10,000 rounds, to none",
        usual("large", enter=False),
        usual("short", enter=False),
        1.5,
    )
    yield ratio(
        "A key with 1,000 unfinished rounds, to none",
        usual("open", enter=False),
        usual("short", enter=False),
        2,
    )
    yield Figure("The store with 10,000 rounds", 2 * stored / 1e6, "MB", 1, "two bytes a character")


def _with_open_days(save: Save, count: int) -> Save:
    days = (MODES["daily"].fixed_game(str(FIRST_DAY + timedelta(day))) for day in range(count))
    begun: dict[str, Game] = {game.key: game.with_entry("12") for game in days if game}
    return save._replace(games={**save.games, **begun})


def memory(page: Visitor) -> Iterator[Figure]:
    page.resume(save_with(_CODE, []))
    used = {}
    for number in range(1, 201):
        # Not by `ask`: the driver keeps each answer in the page's heap, where it would be counted.
        reading = {"expression": f"localStorage['{GAME}:save']"}
        text = page.driver.execute_cdp_cmd("Runtime.evaluate", reading)["result"]["value"]
        code = str(decode(text, MODES, ()).save.games["classic"].round.dealt[0])
        page.type("".join(f"{guess}\n" for guess in [*wrong_guesses(4, code), code]))
        page.wait_for("/\\d/.test(document.getElementById('par').textContent)", every=0.01)
        page.ask("document.querySelector('[data-action=again]').click()")
        if number in (20, 200):
            used[number] = page.megabytes()
    yield Figure("Memory after 200 rounds", used[200], "MB", 60)
    yield Figure("The same, to after 20 rounds", used[200] / used[20], "×", 1.05)
