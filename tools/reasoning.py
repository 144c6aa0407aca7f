"""Measure how much of what is certain the coach's techniques reach.

Run `python -m tools.reasoning 4 4s 4r 5r` for the table in docs/reasoning.md.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from game.coach import Fact, Inference, explain, finish, next_step
from game.coach.position import reach
from game.engine.notes import Notes
from game.engine.rules import RULE_SETS, Clue, Rules, score

# How often the seeded player guesses a code that fits. Otherwise it is any code.
CARE = (1.0, 0.7, 0.0)
LONGEST_ROUND = 10


def positions(rules: Rules, count: int, seed: int = 0) -> Iterator[list[Clue]]:
    """The position after each guess of seeded rounds, until one code is left."""
    random = Random(f"{rules.name} {seed}")
    while True:
        code, care = rules.code_at(random.randrange(rules.size)), random.choice(CARE)
        clues: list[Clue] = []
        fitting: list[str] = []
        while len(fitting) != 1 and len(clues) < LONGEST_ROUND:
            careful = fitting and (rules.strict or random.random() < care)
            guess = (
                random.choice(fitting) if careful else rules.code_at(random.randrange(rules.size))
            )
            if guess == code:
                break
            clues = [*clues, (guess, *score(code, guess))]
            fitting = _fitting(clues, rules)
            yield clues
            count -= 1
            if not count:
                return


def _fitting(clues: list[Clue], rules: Rules) -> list[str]:
    position = finish(reach(clues, rules))
    return position.code_set.sample(position.group, position.size)


def provable(codes: list[str], rules: Rules) -> set[Fact]:
    """The in, out and placed facts that are true of all the codes."""
    columns = [set(column) for column in zip(*codes, strict=True)]
    return {
        *(Fact(digit, None, False) for digit in set(rules.digits).difference(*columns)),
        *(Fact(digit, None, True) for digit in codes[0] if all(digit in code for code in codes)),
        *(
            Fact(min(column), place, True)
            for place, column in enumerate(columns)
            if len(column) == 1
        ),
    }


def shares(sample: Iterable[list[Clue]], rules: Rules) -> list[float]:
    """For each level, the share of provable facts that come before any step of a higher one."""
    reached: Counter[int] = Counter()
    total = 0
    for clues in sample:
        facts, level = provable(_fitting(clues, rules), rules), 1
        total += len(facts)
        for inference in finish(explain(clues, rules)):
            level = max(level, inference.technique.level)
            reached[level] += len(facts.intersection(inference.facts))
    return [sum(reached[lower] for lower in range(level + 1)) / total for level in (1, 2, 3, 4)]


def fallback_share(rules: Rules, rounds: int) -> float:
    """The share of rounds in which a player who takes every hint is given the fallback."""
    started, notes, fell_back = 0, Notes(), set()
    for clues in positions(rules, rounds * LONGEST_ROUND + 1):
        if len(clues) == 1:
            started, notes = started + 1, Notes()
        if started > rounds:
            break
        while isinstance(step := finish(next_step(clues, notes, rules, thorough=False)), Inference):
            notes = notes.with_facts(step.facts, repeats=rules.repeats)
            if step.technique.level == 4:
                fell_back.add(started)
    return len(fell_back) / rounds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", type=Rules.parse, help="all 36 sets by default")
    parser.add_argument("--positions", type=int, default=1000, help="for each rule set")
    parser.add_argument("--rounds", type=int, default=500, help="for each rule set")
    options = parser.parse_args()
    if min(options.positions, options.rounds) < 10:
        parser.error("a share needs at least 10 positions and 10 rounds")
    print("| Rules | Level 1 | Levels 1 and 2 | With supposing | Rounds with a fallback |")
    print("|---|---|---|---|---|")
    for rules in options.rules or RULE_SETS.values():
        found = shares(positions(rules, options.positions), rules)[:3]
        found.append(fallback_share(rules, options.rounds))
        print(f"| `{rules.name}` |", " | ".join(f"{share:.1%}" for share in found), "|", flush=True)


if __name__ == "__main__":
    main()
