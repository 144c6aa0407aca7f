"""The statistics."""

from game.app.buttons import Button
from game.app.moves.hinting import reviewable
from game.app.panel import Panel
from game.app.rounds import modes
from game.app.rounds import statistics as figures
from game.app.rounds.links import read_day
from game.app.rounds.modes import MODES, Mode
from game.app.rounds.records import best, kept_sheet
from game.app.rounds.streaks import streaks
from game.app.state import State
from game.app.text import phrases
from game.app.text.message import Message, Value, say
from game.engine.results import Result
from game.engine.rules import CLASSIC, RULE_SETS
from game.views.board import NONE
from game.views.pad import fact
from game.views.parts import Element, Picture, Scene, aria, button, el, part, shown

_LISTED = (modes.CLASSIC, modes.DAILY, modes.CHALLENGE, modes.DUEL, modes.COMPUTER)


def view(scene: Scene, state: State, panel: Panel) -> Picture:
    sheet, voice = state.sheet, scene.voice
    on_board = (sheet.mode.name, sheet.rules.name) if sheet.mode in _LISTED else ("classic", "")
    name, rules = panel.figures or on_board
    mode, rounds = MODES[name], figures.played(state.save.results, name)
    sets = {result.rules for result in rounds} & RULE_SETS.keys()
    rules = rules or (CLASSIC.name if CLASSIC.name in sets else min(sets, default=CLASSIC.name))
    found = figures.statistics(state.save.results, name, rules)
    duels = mode is modes.DUEL
    recent = (
        sorted(rounds, key=lambda each: each.ended)[-figures.RECENT :] if duels else found.recent
    )
    mode_choices = [
        button(Button.FIGURES, each.name, voice(each.title), aria_pressed=aria(each is mode))
        for each in _LISTED
    ]
    rule_choices = [
        button(
            Button.FIGURES, f"{name} {each}", _rules(scene, each), aria_pressed=aria(each == rules)
        )
        for each in sorted(sets | {rules})
    ]
    return {
        "#statistics-modes": part(mode_choices),
        "#statistics-rules": shown(sets | {rules} != {CLASSIC.name} and not duels, rule_choices),
        "#no-statistics": shown(not recent),
        "#figures": shown(recent and not duels),
        "#tiles": part(_tiles(scene, state, mode, rules, found)),
        "#histogram": part(_histogram(found.histogram)),
        "#figures-notes": part([el("p", voice(note)) for note in _notes(mode, rules, found)]),
        "#tallies": shown(recent and duels),
        "#tallies tbody": part(_tallies(scene, state) if duels else []),
        "#recent-rounds": shown(recent),
        "#recent": part([_recent(scene, state, result) for result in reversed(recent)]),
    }


def _rules(scene: Scene, name: str) -> str:
    return scene.labels(phrases.rule_names(RULE_SETS[name]) or [say("Classic rules")])


def _tiles(
    scene: Scene, state: State, mode: Mode, rules: str, found: figures.Statistics
) -> list[Element]:
    tiles: dict[str, tuple[Message, Value]] = {
        "rounds": (say("Played"), found.rounds),
        "wins": (say("Found"), found.wins),
        "average": (say("Average"), found.average or NONE),
        "best": (say("Fewest"), found.best or NONE),
    }
    if mode.sets_best:
        tiles["best"] = say("Best"), best(state.save.results, RULE_SETS[rules]) or NONE
    if mode is modes.DAILY:
        current, longest = streaks(state.save, state.now)
        tiles |= {
            "streak": (say("Day streak"), current),
            "longest": (say("Longest streak"), longest),
        }
    return [fact(scene.voice, *tile, f"figure-{name}") for name, tile in tiles.items()]


def _histogram(wins: tuple[int, ...]) -> list[Element]:
    bars = []
    for guesses, count in enumerate(wins, 1):
        label = f"{guesses}+" if guesses == len(wins) else str(guesses)
        bar = el("b", str(count), share=count / (max(wins) or 1), data_count=str(count))
        bars.append(el("tr", [el("th", label, scope="row"), el("td", [bar])]))
    return bars


def _notes(mode: Mode, rules: str, found: figures.Statistics) -> list[Message]:
    notes = []
    if rules == CLASSIC.name:
        notes.append(
            say("Perfect play averages {average} guesses.", average=figures.OPTIMAL_AVERAGE)
        )
    notes.append(
        say(
            "Average leaves out wins with hints ({hinted}) and rounds given up ({left}).",
            hinted=found.hinted,
            left=found.left,
        )
    )
    if mode.sets_best and rules == CLASSIC.name:
        notes.append(say("Best counts Classic and Daily together, as on the board."))
    return notes


def _tallies(scene: Scene, state: State) -> list[Element]:
    lines = []
    for rival, name in phrases.RIVALS.items():
        counts = [el("td", str(count)) for count in figures.tally(state.save.results, rival)]
        lines.append(el("tr", [el("th", scene.voice(name), scope="row"), *counts]))
    return lines


def _recent(scene: Scene, state: State, result: Result) -> Element:
    # A daily code goes by its own date, as in the calendar, however late it was played.
    day = read_day(result.id) if result.mode == modes.DAILY.name else None
    details: list[Value] = [day or state.now.date_at(result.ended)]
    details += [name for rival, name in phrases.RIVALS.items() if result.tagged(rival)]
    ending = phrases.DUEL_ENDINGS.get(result.outcome) if result.mode == modes.DUEL.name else None
    title = scene.voice(ending or phrases.score(result))
    cells = [el("span", [el("span", title), el("small", scene.labels(details))])]
    sheet = kept_sheet(state.save, result.id)
    if sheet and reviewable(state, sheet):
        cells.append(button(Button.REVIEW, sheet.shelf, scene.voice(say("Review")), cls="quiet"))
    return el("li", cells)
