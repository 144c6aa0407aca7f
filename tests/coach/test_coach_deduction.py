from itertools import combinations
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.coach import anything_certain, deduce, finish, proof
from game.engine.notes import Notes
from game.engine.rules import RULE_SETS

KINDS = ["out", "in", "placed"]


def holds(claim, code):
    kind, digit, place = claim[:3]
    return code[place] == digit if kind == "placed" else (digit in code) == (kind == "in")


def certain(codes, rules):
    claims = [(kind, digit, None) for kind in KINDS[:2] for digit in rules.digits]
    claims += [("placed", digit, place) for place in range(rules.length) for digit in rules.digits]
    return {claim for claim in claims if all(holds(claim, code) for code in codes)}


def with_note(notes, claim):
    kind, digit, place = claim[:3]
    if kind == "placed":
        return notes.pin(digit, place, repeats=True)
    return notes.cycle(digit) if kind == "out" else notes.cycle(digit).cycle(digit)


def fitting_each_choice(clues, rules, plain):
    """The codes that fit each choice of rows, fewest rows first."""
    each = [set(plain.fitting([clue], rules)) for clue in clues]
    return {
        rows: set.intersection(*(each[row] for row in rows)) if rows else plain.codes(rules)
        for count in range(len(clues) + 1)
        for rows in combinations(range(len(clues)), count)
    }


@st.composite
def rounds(draw):
    rules = RULE_SETS[draw(st.sampled_from(["3", "3r", "3n", "3rn", "3z", "4"]))]
    codes = st.integers(0, rules.size - 1).map(rules.code_at)
    return rules, draw(codes), draw(st.lists(codes, min_size=1, max_size=5))


@settings(max_examples=30)
@given(rounds())
def test_deductions_are_true_shortest_and_leave_nothing_out(plain, played):
    rules, code, guesses = played
    clues, notes = plain.clues(code, guesses), Notes()
    shown = {
        rows: certain(codes, rules)
        for rows, codes in fitting_each_choice(clues, rules, plain).items()
    }
    unnoted = set().union(*shown.values())
    assert finish(anything_certain(clues, rules)) == bool(unnoted)
    while found := finish(deduce(clues, notes, rules)):
        assert not found.mistaken
        assert found.fewest
        assert found[:3] in shown[found.rows] & unnoted
        assert (len(found.rows), KINDS.index(found.kind)) == min(
            (len(rows), KINDS.index(kind))
            for rows, claims in shown.items()
            for kind, _, _ in claims & unnoted
        )
        notes = with_note(notes, found)
        unnoted -= {found[:3], ("in", found.digit, None)}
    assert not unnoted


@settings(max_examples=50)
@given(rounds(), st.sampled_from(KINDS), st.integers(0, 9), st.integers(0, 2))
def test_a_note_is_mistaken_just_when_the_replies_refute_it(plain, played, kind, index, place):
    rules, code, guesses = played
    digit = rules.digits[index % len(rules.digits)]
    clues, note = plain.clues(code, guesses), (kind, digit, place if kind == "placed" else None)
    refuting = [
        rows
        for rows, codes in fitting_each_choice(clues, rules, plain).items()
        if not any(holds(note, other) for other in codes)
    ]
    found = finish(deduce(clues, with_note(Notes(), note), rules))
    assert bool(found and found.mistaken) == bool(refuting)
    if refuting:
        assert (found[:3], found.rows) == (note, refuting[0])


def test_a_note_against_the_rules_is_mistaken_without_any_row():
    for clues in [], [("1234", 0, 1)]:
        found = finish(deduce(clues, Notes(placed=((0, "0"),)), RULE_SETS["4n"]))
        assert found == ("placed", "0", 0, (), True, True)


def test_deduction_is_true_under_each_kind_of_rules(covering, plain):
    rules = covering
    code, *guesses = Random(rules.name).sample(plain.codes(rules), 7)
    clues = plain.clues(code, guesses)
    found = finish(deduce(clues, Notes(), rules))
    cited = [clues[row] for row in found.rows]
    assert all(holds(found, other) for other in plain.fitting(cited, rules))


def test_nothing_is_certain_at_first():
    for clues in [], [("0123", 0, 1)]:
        assert finish(deduce(clues, Notes(out="9"))) is None
        assert not finish(anything_certain(clues))


def test_a_row_that_told_nothing_new_can_be_the_shortest_proof(plain):
    clues = plain.clues("4567", ["4568", "4569", "4560", "4561", "4562", "4563", "0123"])
    found = finish(deduce(clues, Notes()))
    assert (found.kind, found.digit, found.rows) == ("out", "0", (6,))


def test_beyond_the_budget_no_cited_row_can_be_dropped(plain, monkeypatch):
    monkeypatch.setattr(proof, "PROOF_BUDGET", 0)
    random, rules = Random(3), RULE_SETS["3r"]
    for _ in range(20):
        code, *guesses = random.sample(plain.codes(rules), 12)
        clues = plain.clues(code, guesses)
        found = finish(deduce(clues, Notes(), rules))
        assert not found.fewest
        for dropped in (None, *found.rows):
            codes = plain.fitting([clues[row] for row in found.rows if row != dropped], rules)
            assert all(holds(found, other) for other in codes) == (dropped is None)


def test_a_thousand_rows_of_the_largest_set(plain):
    rules = RULE_SETS["5r"]
    code, *guesses = Random(4).sample(plain.codes(rules), 1001)
    clues = plain.clues(code, guesses)
    found = finish(deduce(clues, Notes(out=code[0]), rules))
    assert found.mistaken
    cited = [clues[row] for row in found.rows]
    assert not any(holds(found, other) for other in plain.fitting(cited, rules))
