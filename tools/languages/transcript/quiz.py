"""Hints without their conclusions, to find out whether a translated reason carries its meaning."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from game import coach
from game.coach import Fact, Inference
from game.core.cards import Lesson
from game.engine.rules import Clue, Rules, score
from game.teaching.hint_cards import lesson_for
from game.text.translator import Translator
from tools.languages.transcript.lines import nested
from tools.languages.transcript.walk import shape

_QUESTIONS = 40
_BOARDS = 60
_RULES = ("4", "3", "4", "3r")
_INSTRUCTIONS = """\
Each hint has lost its conclusion. Say what the reason concludes, without solving the rows yourself.
Write its number, then facts: +4 (4 is in the code), -4 (4 is not), 4@2 (4 is second), 4!2 (4 is not
second). As in "7: +4 -3". In a row, ● is bulls and ○ is cows."""


class Question(NamedTuple):
    rules: Rules
    clues: list[Clue]
    step: Inference
    lesson: Lesson


def questions() -> list[Question]:
    """Steps that each say something in a new way, with the techniques taking turns."""
    seen: set[object] = set()
    by_technique: dict[str, list[Question]] = {}
    for question in _steps():
        reasons = (message for card in question.lesson.cards for message in card.reason)
        shapes = {shape(inner) for message in reasons for inner in nested(message)}
        if not shapes <= seen:
            seen |= shapes
            by_technique.setdefault(question.step.technique, []).append(question)
    turns = [(turn, each) for kind in by_technique.values() for turn, each in enumerate(kind)]
    return [question for _, question in sorted(turns, key=lambda each: each[0])[:_QUESTIONS]]


def quiz(asked: list[Question], translator: Translator) -> str:
    lines = [_INSTRUCTIONS]
    for number, (rules, clues, step, lesson) in enumerate(asked, 1):
        repeats = ", which may repeat" if rules.repeats else ""
        rows = ("{}: {} ●{} ○{}".format(row + 1, *clues[row]) for row in step.rows)
        lines += [f"\n{number}. {rules.length} digits{repeats}. {' | '.join(rows)}"]
        lines += [f"Known: {_notation(_worth_telling(step.known)) or 'nothing'}"]
        *earlier, last = lesson.cards
        lines += [translator(last.title)]
        lines += [translator.passage((*card.reason, *card.conclusion)) for card in earlier]
        lines += [translator.passage(last.reason)]
    return "\n".join(lines) + "\n"


def key(asked: list[Question]) -> str:
    """What the coach concluded, in the notation of the answers."""
    return "".join(f"{n}: {_notation(each.step.facts)}\n" for n, each in enumerate(asked, 1))


def _steps() -> Iterator[Question]:
    random = Random(0)
    for number in range(_BOARDS):
        rules = Rules.parse(_RULES[number % len(_RULES)])
        code, *guesses = map(rules.code_at, random.sample(range(rules.size), 5))
        clues = [(guess, *score(code, guess)) for guess in guesses]
        for step in coach.finish(coach.solve(clues, rules)):
            # A search of every code has no reason to follow.
            if step.technique.level < 4:
                yield Question(rules, clues, step, lesson_for(step, clues, rules))


def _worth_telling(known: tuple[Fact, ...]) -> list[Fact]:
    """Without the places that are closed because the digit is out, or another digit is there."""
    out = {fact.digit for fact in known if fact.place is None and not fact.holds}
    taken = {fact.place for fact in known if fact.holds}
    return [
        fact
        for fact in known
        if fact.holds or fact.place is None or not (fact.digit in out or fact.place in taken)
    ]


def _notation(facts: Iterable[Fact]) -> str:
    def one(fact: Fact) -> str:
        if fact.place is None:
            return f"{'+' if fact.holds else '-'}{fact.digit}"
        return f"{fact.digit}{'@' if fact.holds else '!'}{fact.place + 1}"

    return " ".join(sorted(map(one, facts)))
