"""Saves that set the scene for a test or a measurement."""

from collections.abc import Iterable, Sequence

from game.app.save import Save, Settings
from game.app.sheet import Sheet
from game.engine.codes import code_at
from game.engine.results import Result
from game.engine.round import Round
from game.engine.rules import CLASSIC, Rules


def save_with(
    code: str = "4710",
    guesses: Sequence[str] = (),
    rules: Rules = CLASSIC,
    slot: str = "classic",
    results: Iterable[Result] = (),
) -> Save:
    turns = tuple(range(1, len(guesses) + 1))
    sheet = Sheet(slot, "6b0000000abcde", 1, Round(rules, code, tuple(guesses)), turns)
    return Save(0, Settings(1, rules.name), {slot: sheet}, {each.id: each for each in results})


def result(
    number: int, guesses: int = 5, outcome: str = "won", mode: str = "classic", rules: str = "4"
) -> Result:
    return Result(f"{number:014x}", mode, rules, 1_790_000_000 + number, guesses, outcome)


def wrong_guesses(count: int, code: str = "4710", rules: Rules = CLASSIC) -> list[str]:
    codes = (code_at(rules, number * 1009) for number in range(count + 1))
    return [guess for guess in codes if guess != code][:count]
