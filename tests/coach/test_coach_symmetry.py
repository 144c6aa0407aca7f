from itertools import permutations
from random import Random

import pytest

from game.coach import finish
from game.coach.code_set import all_codes
from game.coach.position import reach
from game.coach.symmetry import absent_digits, distinct_guesses, find_renaming, renaming_at
from game.engine.rules import Rules, score


@pytest.mark.parametrize("repeats", [False, True])
@pytest.mark.parametrize("leading_zero", [False, True])
def test_a_renaming_is_found_just_when_one_keeps_to_the_rules(repeats, leading_zero, plain):
    rules = Rules(3, repeats, digits="0123", leading_zero=leading_zero)
    codes, random, renamings = plain.codes(rules), Random(1), []
    for places in permutations(range(3)):
        for names in permutations(rules.digits):
            renamed = {code: "".join(names[int(code[p])] for p in places) for code in codes}
            if set(renamed.values()) == set(codes):
                renamings.append(renamed)
    numbered = [renaming_at(number, rules) for number in range(len(renamings))]
    images = sorted(list(map(renaming.apply, codes)) for renaming in numbered)
    assert images == sorted(list(renamed.values()) for renamed in renamings)
    assert all(r.inverse().apply(r.apply(code)) == code for r in numbered for code in codes)
    for source in (random.sample(codes, count) for count in (1, 1, 1, 2, 2, 2)):
        alike = [[renamed[guess] for guess in source] for renamed in renamings]
        for target in alike + [random.sample(codes, len(source)) for _ in range(30)]:
            found = find_renaming(source, target, rules)
            assert bool(found) == (target in alike)
            if found:
                assert list(map(found.apply, source)) == target
                assert {code: found.apply(code) for code in codes} in renamings


def test_no_way_of_dividing_the_codes_is_left_out_of_the_distinct_guesses(small, plain):
    def sizes(guess):
        replies = [score(code, guess) for code in codes]
        return frozenset((reply, replies.count(reply)) for reply in set(replies))

    random, code_set = Random(2), finish(all_codes(small))
    for count in 0, 1, 1, 1, 2, 2, 2:
        code, *guesses = random.sample(plain.codes(small), count + 1)
        clues = plain.clues(code, guesses)
        position, codes = finish(reach(clues, small)), plain.fitting(clues, small)
        absent = absent_digits(position.code_set, position.group)
        kept = code_set.codes(distinct_guesses(code_set, position.unguessed, absent))
        assert set(map(sizes, kept)) == set(map(sizes, plain.codes(small)))
