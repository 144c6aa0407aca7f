"""Every mark, number and sentence on a card, tried on every code under every set of rules."""

from collections import Counter
from random import Random

import pytest
from support.brute import codes_of
from support.claims import Reading, check_sentence, claims_of
from support.english import english

from game.coach import explain, finish
from game.core.drawing import Look, Mark, Sum
from game.engine.notes import Notes
from game.engine.rules import CLASSIC, RULE_SETS, Rules, score
from game.teaching.hint_cards import lesson_for, next_lesson
from tools.reasoning import positions


def check_rows(reading):
    """A row is drawn with its own digits and counts, and a sum of rows adds those counts."""
    for row, line in reading.rows.items():
        guess, bulls, cows = reading.clues[row]
        tiles = [tile for group in line.groups for tile in group]
        assert Counter(tile.digit for tile in tiles) == Counter(guess)
        assert all(guess[tile.place] == tile.digit for tile in tiles if tile.place is not None)
        assert line.dots in (None, bulls + cows)
        assert line.reply in (None, (bulls, cows), (bulls, None), (None, cows))
        assert row in reading.card.rows
        if isinstance(line.note, Sum):
            found = [tile for tile in tiles if tile.mark in (Mark.IN, Mark.PLACED)]
            assert line.note.terms == (reading.count(row), -len(found))
    for line in reading.card.drawing.totals[:1]:
        if isinstance(line.note, Sum):
            assert Counter(map(abs, line.note.terms)) >= Counter(map(reading.count, reading.rows))


def check_lesson(inference, clues, rules):
    codes = codes_of(rules)
    true, supposed = codes.fitting_all(clues), codes.where_all(inference.known)
    assert not true & ~supposed
    lesson = lesson_for(inference, clues, rules, ask_first=True)
    if inference.steps:
        supposed &= ~codes.where_all(inference.facts)
    for card in lesson.cards:
        reading = Reading(card, clues, codes, true, supposed)
        where = f"{rules.name} {clues}: {english.passage(card.reason + card.conclusion)}"
        check_rows(reading)
        for tile in reading.tiles:
            world = {Look.SUPPOSED: supposed, Look.NEW: 0}.get(tile.look, true)
            assert not world & ~codes.where_all(claims_of(tile)), (where, tile)
        if card.asks:
            assert (reading.new, card.conclusion) == ([], ()), where
            continue
        for sentence in card.reason:
            assert check_sentence(reading, sentence), (where, sentence.text)
        reading.concluding = True
        for sentence in card.conclusion:
            assert check_sentence(reading, sentence), (where, sentence.text)
        concluded = codes.where_all(reading.told)
        # What is drawn is enough: it leaves no code in a clash, and otherwise proves the rest.
        if inference.steps and card is lesson.cards[-1]:
            assert not reading.shown, where
        elif inference.technique.level < 4:
            assert not reading.shown & ~(concluded & codes.where_all(reading.new)), where
        supposed &= concluded
    # "Note it" writes no more than the last card says.
    told = codes.where_all([*inference.known, *reading.told])
    assert not told & ~codes.where_all(lesson.facts), where


@pytest.mark.slow
@pytest.mark.parametrize("name", RULE_SETS)
def test_every_claim_on_every_card_is_true(name):
    rules = RULE_SETS[name]
    for clues in positions(rules, {3: 24, 4: 12, 5: 4}[rules.length], seed=5):
        for inference in finish(explain(clues, rules)):
            check_lesson(inference, clues, rules)


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("4r", "1776-0-1_5115-0-0_9698-3-0_8698-2-2"),
        ("3r", "112-2-0_134-2-0"),
        ("4r", "1614-1-1_9661-0-1_1540-0-1_8488-0-0_3112-2-0"),
    ],
)
def test_rows_that_repeat_a_digit_get_true_reasons(name, rows):
    rules = Rules.parse(name)
    clues = [(g, int(b), int(c)) for g, b, c in (row.split("-") for row in rows.split("_"))]
    for inference in finish(explain(clues, rules)):
        check_lesson(inference, clues, rules)


@pytest.mark.parametrize("name", ["3", "3rz", "4", "4s", "4rn", "5"])
def test_a_few_codes_are_shown_with_their_true_replies(name):
    rules, tables = RULE_SETS[name], 0
    for clues in positions(rules, 25):
        fitting = codes_of(rules).named(codes_of(rules).fitting_all(clues))
        lesson = finish(next_lesson(clues, Notes(), rules, can_guess=True))
        assert bool(lesson and lesson.guess) == (2 <= len(fitting) <= 6)
        if lesson and lesson.guess:
            [card], tables = lesson.cards, tables + 1
            drawn = {"".join(t.digit for t in ln.groups[0]): ln.reply for ln in card.drawing.lines}
            assert drawn == {code: score(code, lesson.guess) for code in fitting}
            all_differ = len(set(drawn.values())) == len(drawn)
            assert ("a different reply" in english.passage(card.reason)) == all_differ
    assert tables


@pytest.mark.parametrize("rules", [CLASSIC, Rules.parse("3rn")])
def test_the_bits_agree_with_scoring_each_code(rules):
    codes, dice = codes_of(rules), Random(1)
    for guess, code in (dice.sample(codes.list, 2) for _ in range(5)):
        reply = score(code, guess)
        fitting = [each for each in codes.list if score(each, guess) == reply]
        assert codes.named(codes.fitting(guess, *reply)) == fitting
