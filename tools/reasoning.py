"""Measure how much of what is certain the coach's techniques reach.

Run `python -m tools.reasoning`. It prints the table in docs/reasoning.md.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from game.coach import Fact, explain, finish
from game.coach.position import reach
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", type=Rules.parse, help="all 36 sets by default")
    parser.add_argument("--positions", type=int, default=1000, help="for each rule set")
    options = parser.parse_args()
    if options.positions < 10:
        parser.error("a share needs at least 10 positions")
    print("| Rules | Level 1 | Levels 1 and 2 | With supposing | With the fallback |")
    print("|---|---|---|---|---|")
    for rules in options.rules or RULE_SETS.values():
        found = shares(positions(rules, options.positions), rules)
        print(f"| `{rules.name}` |", " | ".join(f"{share:.1%}" for share in found), "|", flush=True)


if __name__ == "__main__":
    main()
