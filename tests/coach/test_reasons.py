"""The cards, as a player reads them."""

from random import Random

import pytest
from support.english import english

from game.coach import Fact, finish
from game.engine.notes import Notes
from game.engine.rules import CLASSIC, Rules, rows_against
from game.teaching.hint_cards import next_lesson, solution, why_not
from tools.reasoning import positions, provable

LOCK = [("682", 1, 0), ("614", 0, 1), ("206", 0, 2), ("738", 0, 0), ("780", 0, 1)]


def read(lesson):
    return [
        f"{english(card.title)} | {english.passage(card.reason + card.conclusion)}"
        for card in lesson.cards
    ]


def hint(clues, rules=CLASSIC, **marks):
    return finish(next_lesson(clues, Notes(**marks), rules))


def true_of(code, fact):
    return (fact.digit in (code if fact.place is None else code[fact.place])) == fact.holds


def follow(clues, notes, rules):
    """Press "Note it" until there is no more."""
    seen = {notes}
    while lesson := finish(next_lesson(clues, notes, rules)):
        yield lesson, notes
        for fact in lesson.wrong:
            notes = notes.without_fact(fact)
        for fact in lesson.facts:
            notes = notes.with_fact(fact, repeats=rules.repeats)
        assert notes not in seen
        seen.add(notes)
    yield None, notes


def test_the_lock_puzzle_has_a_readable_solution():
    assert [line for lesson in finish(solution(LOCK, Rules(3))) for line in read(lesson)] == [
        "Empty row | Row 4 has no bulls and no cows. So 3, 7 and 8 are out.",
        "Count the digits | Row 5 has 1 digit of the code. We know 7 and 8 are out. So 0 is in.",
        "Count the bulls | Row 2 has 0 bulls. So 6, 1 and 4 are not where Row 2 has them.",
        "Count the bulls | Row 1 has 1 bull. We know 6 and 8 can’t be bulls there."
        " So 2 is in place 3.",
        "Count the digits | Row 1 has 1 digit of the code. We know 2 is in. So 6 is out.",
        "Count the bulls | Row 3 has 0 bulls. So 0 is not in place 2.",
        "Only place | We know 0 is in. Every place but one is taken or ruled out for 0."
        " So 0 is in place 1.",
        "No place | Every place is taken or ruled out for 1. So 1 is out.",
        "Count the digits | Row 2 has 1 digit of the code. We know 1 and 6 are out. So 4 is in.",
        "Only place | We know 4 is in. Every place but one is taken or ruled out for 4."
        " So 4 is in place 2.",
    ]


@pytest.mark.parametrize("name", ["3", "4", "4n", "5z", "3r", "4rn"])
def test_from_any_notes_hints_make_progress_and_say_only_what_is_true(name, plain):
    rules, dice = Rules.parse(name), Random(name)
    for clues in positions(rules, 15, seed=2):
        codes, notes = plain.fitting(clues, rules), Notes()
        for _ in range(dice.choice((0, 1, 3, 8))):
            place = dice.choice((None, None, *range(rules.length)))
            fact = Fact(dice.choice(rules.digits), place, dice.random() < 0.5)
            notes = notes.with_fact(fact, repeats=rules.repeats)
        *steps, (_, end) = follow(clues, notes, rules)
        for lesson, before in steps:
            possible = any(all(true_of(code, f) for f in before.facts()) for code in codes)
            assert bool(lesson.wrong) != possible
            assert all(true_of(code, fact) for fact in lesson.facts for code in codes)
            assert not any(all(true_of(code, fact) for code in codes) for fact in lesson.wrong)
            assert all(line.endswith(".") and "{" not in line for line in read(lesson))
        placed = {Fact(digit, None, True) for _, digit in end.placed}
        assert len(end.placed) == rules.length or provable(codes, rules) <= {*end.facts(), *placed}


def test_nearly_every_card_fits_a_phone():
    lengths = [
        len(english.passage(card.reason + card.conclusion))
        for clues in positions(CLASSIC, 120)
        for lesson in finish(solution(clues, CLASSIC))
        for card in lesson.cards
    ]
    assert max(lengths) <= 220
    assert sum(length > 170 for length in lengths) < 0.05 * len(lengths)


def test_a_hint_starts_from_the_notes_and_lights_what_it_speaks_of():
    lesson = hint([("0123", 1, 0), ("0134", 0, 0)], out="0134")
    assert read(lesson) == [
        "Count the bulls | Row 1 has 1 bull. We know 0, 1 and 3 can’t be bulls there."
        " So 2 is in place 3."
    ]
    assert (lesson.cards[0].rows, lesson.cards[0].digits) == ((0,), "2")


def test_a_step_that_leads_somewhere_comes_before_an_easier_one_that_does_not():
    assert read(hint([("0123", 0, 1), ("0124", 0, 2)])) == [
        "Compare two rows | Row 1 needs 1 digit from 0, 1, 2 and 3. Row 2 needs 2 digits from"
        " 0, 1, 2 and 4. By Row 1, the shared 0, 1 and 2 can give at most 1."
        " So 4 is in. And 3 must be out."
    ]


def test_no_hint_repeats_what_the_grid_shows():
    assert hint([]) is None
    assert hint([], Rules.parse("4n")) is None
    assert hint([("0123", 0, 0)], out="0123") is None
    assert hint([("0123", 4, 0)], placed=tuple(enumerate("0123"))) is None


def test_a_supposition_is_stepped_through():
    clues = [("7682", 1, 1), ("2981", 1, 1), ("1087", 1, 1), ("4186", 1, 1)]
    lesson = next(step for step, _ in follow(clues, Notes(), CLASSIC) if len(step.cards) > 1)
    opening, *steps, clash = read(lesson)
    assert opening.startswith("What if? | ")
    idea = opening[opening.index("Suppose ") :]
    assert all(card.startswith(f"{idea} | ") for card in (*steps, clash))
    assert all(" Then " in step for step in steps)
    assert "That is impossible" in clash
    [fact] = lesson.facts
    assert {card.supposed[0] for card in lesson.cards} == {fact._replace(holds=not fact.holds)}


def test_a_refuted_note_comes_first_with_its_rows():
    lesson = hint([("4567", 0, 2), ("0123", 0, 0)], present="24")
    assert read(lesson) == [
        "Check your notes | 2 is marked in the code. No code like that fits Row 2."
        " Rub out the note on 2."
    ]
    assert (lesson.facts, lesson.wrong) == ((), (Fact("2", None, True),))


def test_of_notes_that_clash_only_the_unproven_are_rubbed_out():
    lesson = hint([("0123", 0, 1), ("0124", 0, 2)], present="0149")
    assert read(lesson) == [
        "Check your notes | Your notes on 0 and 1 can’t all be true."
        " No code like that fits Row 1. Rub out the notes on 0 and 1."
    ]
    assert "The rules allow no code like that." in read(hint([], present="01234"))[0]
    assert hint([], Rules.parse("4n"), placed=((0, "0"),)).wrong == (Fact("0", 0, True),)


def test_a_hunch_is_no_premise():
    lesson, nothing = (step for step, _ in follow([("0123", 1, 0)], Notes(out="012"), CLASSIC))
    assert read(lesson) == [
        "Count the cows | Row 1 has 0 cows. So 3 is either out or just where Row 1 has it."
    ]
    assert nothing is None


def test_why_not_names_what_the_guess_ignored():
    assert read(finish(why_not([("0123", 0, 0)], "4516", CLASSIC))) == [
        "Empty row | Row 1 has no bulls and no cows. So 1 is out."
    ]
    assert read(finish(why_not([("0123", 0, 1)], "1045", CLASSIC))) == [
        "Count the digits | Row 1 has 1 digit of the code."
        " If 1045 were the code, it would have 2. So 1045 can’t be the code."
    ]


@pytest.mark.parametrize("name", ["4", "3rn"])
def test_why_not_has_a_reason_exactly_when_the_guess_does_not_fit(name):
    rules, found = Rules.parse(name), set()
    for *clues, (guess, _, _) in positions(rules, 200):
        lesson = finish(why_not(clues, guess, rules))
        found.add(bool(lesson))
        assert bool(lesson) == bool(rows_against(guess, clues))
        if lesson:
            assert len(read(lesson)) == 1
            assert not any(true_of(guess, fact) for fact in lesson.facts)
    assert found == {True, False}
