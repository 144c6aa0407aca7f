"""Every step of every explanation is checked against a plain list of codes."""

from functools import cache
from random import Random

import pytest
from support.brute import codes_of

from game.coach import (
    Fact,
    NoCodeFitsError,
    Technique,
    explain,
    finish,
    missed_steps,
    next_step,
    solve,
    survey,
)
from game.coach.reasoning import supposing
from game.engine.notes import Notes
from game.engine.rules import CLASSIC, RULE_SETS, Rules, rows_against, score
from tools.reasoning import fallback_share, positions, shares

LOCK = [("682", 1, 0), ("614", 0, 1), ("206", 0, 2), ("738", 0, 0), ("780", 0, 1)]


class Judge:
    """Tries each step on every code, with none of the coach's tables."""

    def __init__(self, rules):
        self.rules, self.codes = rules, codes_of(rules)
        self.everything = self.codes.all
        self.fitting_row = cache(self.codes.fitting)

    def bearing_out(self, facts, codes):
        return codes & self.codes.where_all(facts)

    def fitting(self, clues, codes):
        for clue in clues:
            codes &= self.fitting_row(*clue)
        return codes

    def follows(self, step, clues, codes):
        left = self.fitting([clues[row] for row in step.rows], codes)
        return self.bearing_out(step.facts, left) == left

    def ends_in_clash(self, steps, clues, codes):
        for step in steps[:-1]:
            if not self.follows(step, clues, codes):
                return False
            codes = self.bearing_out(step.facts, codes)
        return not self.fitting([clues[row] for row in steps[-1].rows], codes)

    def check(self, inferences, clues, facts=()):
        """Returns the codes that the facts leave."""
        codes, seen = self.bearing_out(facts, self.everything), set(facts)
        for inference in inferences:
            assert inference.facts
            assert seen.isdisjoint(inference.facts)
            assert self.follows(inference, clues, codes), (clues, inference)
            assert inference.technique.level > 2 or len(inference.rows) <= 3
            assert bool(inference.steps) == (inference.technique == "suppose")
            self.check_copies(inference, clues, codes)
            if inference.steps:
                self.check_supposition(inference, clues, codes)
            codes = self.bearing_out(inference.facts, codes)
            seen.update(inference.facts)
        return codes

    def check_copies(self, step, clues, codes):
        """Each premise follows from its own rows, and the step from its own rows and them."""
        for premise in step.premises:
            assert premise.copies
            assert not premise.facts
            left = self.fitting([clues[row] for row in premise.rows], codes)
            for digit, copy, holds in premise.copies:
                codes &= self.codes.where(digit, holds=holds, copy=copy)
            assert not left & ~codes, (clues, premise)
        if step.premises:
            own_rows = [tally.row for tally in step.tallies if tally.row is not None]
            assert len(step.rows) <= 3
            assert self.follows(step._replace(rows=own_rows), clues, codes), (clues, step)

    def check_supposition(self, inference, clues, codes):
        [fact], steps = inference.facts, inference.steps
        codes = self.bearing_out([fact._replace(holds=not fact.holds)], codes)
        assert len(steps) <= len(inference.spelled_out) <= 8
        assert all(step.technique.level < 3 and len(step.rows) <= 3 for step in steps)
        assert set(inference.rows) == {row for step in inference.spelled_out for row in step.rows}
        assert self.ends_in_clash(steps, clues, codes), (clues, inference)
        assert self.ends_in_clash(inference.spelled_out, clues, codes)
        supposed = codes
        for step in inference.spelled_out:
            self.check_copies(step, clues, supposed)
            supposed = self.bearing_out(step.facts, supposed)
        for spare in range(len(steps) - 1):
            assert not self.ends_in_clash(steps[:spare] + steps[spare + 1 :], clues, codes)

    def check_whole(self, clues):
        inferences = finish(explain(clues, self.rules))
        left, fitting = self.check(inferences, clues), self.fitting(clues, self.everything)
        for digit in self.rules.digits:
            for place in (None, *range(self.rules.length)):
                for fact in (Fact(digit, place, True), Fact(digit, place, False)):
                    certain = self.bearing_out([fact], fitting) == fitting
                    assert (self.bearing_out([fact], left) == left) == certain, (clues, fact)
        return inferences


judge = cache(Judge)


@pytest.mark.parametrize("name", ["3rz", "3n"])
def test_the_judge_agrees_with_the_engines_scoring(name):
    rules = RULE_SETS[name]
    codes = codes_of(rules)
    assert codes.list == list(rules.codes())
    for guess in Random(1).sample(codes.list, 8):
        replies = [score(code, guess) for code in codes.list]
        for reply in set(replies):
            giving = [code for code, its in zip(codes.list, replies, strict=True) if its == reply]
            assert codes.named(codes.fitting(guess, *reply)) == giving


@pytest.mark.slow
def test_classic_explanations_are_sound_and_complete_and_use_every_technique():
    used = set()
    for clues in positions(CLASSIC, 250, seed=1):
        used.update(inference.technique for inference in judge(CLASSIC).check_whole(clues))
    assert used >= {technique for technique in Technique if technique.level < 4} - {"count_copies"}


# Five digits are slow, so those are taken with each option rather than in every combination.
@pytest.mark.parametrize(
    "name", [*(name for name in RULE_SETS if name[0] != "5"), "5r", "5sn", "5z", "5rsz"]
)
def test_each_kind_of_rules_gets_sound_explanations(name):
    rules = RULE_SETS[name]
    sample = list(positions(rules, {3: 25, 4: 8, 5: 2 if rules.repeats else 4}[rules.length]))
    assert sum(len(judge(rules).check_whole(clues)) for clues in sample) > 0


@pytest.mark.slow
@pytest.mark.parametrize("name", ["4", "4s"])
def test_the_techniques_reach_nearly_all_and_mostly_without_supposing(name):
    _, direct, supposed, everything = shares(positions(RULE_SETS[name], 100), CLASSIC)
    assert direct >= 0.7
    assert supposed >= 0.99
    assert everything == 1


def test_with_repeats_copies_are_counted_rather_than_every_code_tried():
    rules = RULE_SETS["4r"]
    clues = [("1776", 0, 1), ("5115", 0, 0), ("9698", 3, 0), ("8698", 2, 2)]
    steps = judge(rules).check_whole(clues)
    assert max(step.technique.level for step in steps) < 4
    assert any(step.premises for step in steps)


@pytest.mark.slow
def test_with_repeats_under_one_round_in_twenty_meets_the_fallback():
    assert fallback_share(RULE_SETS["4r"], rounds=60) < 0.05


def test_rows_with_no_bulls_are_one_step():
    clues = [("0123", 0, 2), ("1045", 0, 2), ("2607", 0, 2)]
    step = finish(next_step(clues, Notes()))
    assert (step.is_no_bulls, step.rows, len(step.facts)) == (True, (0, 1, 2), 12)
    assert judge(CLASSIC).check([step], clues)


def test_a_swap_is_preferred_to_a_harder_comparison_of_earlier_rows():
    clues = [("0123", 1, 2), ("0456", 1, 0), ("0129", 1, 1)]
    step = finish(next_step(clues, Notes()))
    assert (step.technique, step.rows) == ("compare_digits", (0, 2))


@pytest.mark.parametrize("name", ["3", "4", "3rn"])
def test_missed_steps_prove_from_nothing_a_fact_that_the_guess_goes_against(name):
    rules, lengths = RULE_SETS[name], set()
    for *clues, (guess, _, _) in positions(rules, 80):
        steps = finish(missed_steps(clues, guess, rules))
        lengths.add(len(steps))
        judge(rules).check(steps, clues)
        for digit, place, holds in steps[-1].facts if steps else ():
            assert (digit in (guess if place is None else guess[place])) != holds
    assert lengths > {0, 1}


def test_the_easiest_step_comes_first():
    clues = [("0123", 0, 1), ("0124", 0, 2), ("5673", 0, 0)]
    first = finish(explain(clues))[0]
    assert first[:4] == ("empty_row", (2,), tuple(Fact(d, None, False) for d in "3567"), ())


def test_out_of_budget_the_fallback_is_named_and_sound(monkeypatch):
    monkeypatch.setattr(supposing, "SUPPOSING_BUDGET", 0)
    used = set()
    for clues in positions(CLASSIC, 30, seed=1):
        for inference in judge(CLASSIC).check_whole(clues):
            used.add(inference.technique)
            assert inference.codes in ((), finish(survey(clues)).codes)
    assert {"fallback_rows", "fallback_codes"} <= used
    assert "suppose" not in used


def test_proven_notes_are_built_on_and_others_are_ignored():
    clues = [("0123", 0, 1), ("0134", 0, 0)]
    [first, *_] = finish(explain(clues, notes=Notes(out="0134")))
    assert (first.rows, first.facts) == ((0,), (Fact("2", None, True),))
    unproven = Notes(out="25", present="06x", placed=((0, "7"), (9, "8")), barred=((1, "9"),))
    assert finish(explain(clues, CLASSIC, unproven)) == finish(explain(clues))


def test_a_winning_row_places_every_digit():
    [first, *_] = finish(explain([("4071", 4, 0)]))
    assert set(first.facts) >= {Fact(digit, place, True) for place, digit in enumerate("4071")}


def test_a_round_of_a_thousand_rows_is_explained():
    dice = Random(1)
    guesses = [CLASSIC.code_at(dice.randrange(5040)) for _ in range(1000)]
    clues = [(guess, *score("4071", guess)) for guess in guesses]
    facts = {fact for inference in finish(explain(clues)) for fact in inference.facts}
    assert facts >= {Fact(digit, place, True) for place, digit in enumerate("4071")}


def test_more_telling_rows_than_the_techniques_read_are_still_explained():
    rules, clues = Rules(3), []
    fitting = list(rules.codes())
    # Each guess rules out as little as it can.
    while len(fitting) > 1:
        options = [(g, *score("042", g)) for g in fitting[:12] + fitting[-12:] if g != "042"]
        kept = {clue: [c for c in fitting if not rows_against(c, [clue])] for clue in options}
        clues.append(max(kept, key=lambda clue: len(kept[clue])))
        fitting = kept[clues[-1]]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.coach.reasoning.reasoner.MOST_ROWS", 2)
        assert len(clues) > 4
        assert judge(rules).check_whole(clues)


def test_a_solution_is_sound_and_stops_at_the_code():
    for clues in positions(CLASSIC, 80, seed=1):
        steps = finish(solve(clues))
        left = judge(CLASSIC).check(steps, clues)
        if finish(survey(clues)).count == 1:
            assert left.bit_count() == 1
            assert any(fact.holds and fact.place is not None for fact in steps[-1].facts)
        elif steps:
            assert any(fact.holds or fact.place is None for fact in steps[-1].facts)


def test_bad_clues_are_refused_with_the_cause():
    with pytest.raises(NoCodeFitsError):
        finish(explain([("0123", 0, 0), ("0124", 2, 0)]))
    for work in (explain, survey):
        with pytest.raises(ValueError, match="4 different digits"):
            finish(work([("0113", 0, 0)]))


def test_survey_counts_and_lists_up_to_twelve_codes(plain):
    assert finish(survey(LOCK, Rules(3))) == (1, ("042",), ())
    assert finish(survey([])) == (5040, (), ())
    for clues in positions(Rules(3), 40):
        codes = plain.fitting(clues, Rules(3))
        assert finish(survey(clues, Rules(3))) == (len(codes), codes * (len(codes) <= 12), ())


def test_survey_names_the_fewest_rows_that_clash():
    clues = [("456", 0, 1), ("012", 0, 1), ("789", 0, 1), ("345", 0, 1), ("210", 0, 0)]
    assert finish(survey(clues, Rules(3))) == (0, (), (1, 4))
    assert finish(survey([("0123", 0, 1), ("4567", 3, 1)])).clash == (1,)
