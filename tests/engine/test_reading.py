# ruff: noqa: RUF001, E501

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.reading import Problem, TooManyRowsError, TooMuchTextError, read_clues
from game.engine.rules import Rules, score
from game.text import phrases
from tools.languages.formats import translator_for
from tools.languages.language import ENGLISH, translations
from tools.languages.template import collect

LOCK = [("682", 1, 0), ("614", 0, 1), ("206", 0, 2), ("738", 0, 0), ("780", 0, 1)]

REPLIES = {
    (1, 2): """1 2; 1,2; (1, 2); 1/2; 1:2; 1-2; 1A2B; 1a 2b; A1B2; 2B1A; 1S 2B; 1H2B; 1B2C; 2C 1B
        +1 −2; +1-2; -2 +1; 1+ 2-; +--; 🟢🟡🟡⚪; 1 bull, 2 cows; 2 cows and 1 bull
        Bulls: 1, Cows: 2; one bull two cows; a bull and two cows; 1 black 2 white; 1EAT 2BITE
        1ヒット2ブロー; ヒット1 ブロー2; 1스트라이크 2볼; 1个A，2个B; 一A两B; 1 бык, 2 коровы; 1Б2К
        один бык и две коровы; 1 fija y 2 picas; 1F 2P; 1 toro 2 vacas; 1 muerto, 2 heridos
        1 ARTI 2 EKSİ; בול אחד, 2 פגיעות; בול אחד ושתי פגיעות; three correct, one of them in place
        three digits are right, but only one is in the right place
        three are correct, two of which are misplaced
        one is well placed and two are correct but wrongly placed
        three are correct: one in its place and the others in the wrong places""",
    (1, 0): """1A; 1S; +1; 1 bull; 1 bull, no cows; 1 бык; בול אחד; 1 fija; 1H
        one number is correct and well placed; One digit is right and in its place.
        1 correct & correctly placed; only one right digit, in the correct position""",
    (0, 2): """2B; −2; 2 cows; 2볼; 2 коровы; 2 picas; two are right but in the wrong places
        Two numbers are correct but both are wrongly placed; two correct, neither in place
        two digits are correct but not in the right spot; two are right but aren’t well-placed""",
    (1, 1): "two correct, one of them in place; two correct, one well placed and one misplaced",
    (0, 4): "all correct but in the wrong order; all four are right, none in place",
    (4, 0): "all correct and well placed",
    (0, 0): """nothing; nothing is correct; None of the numbers are correct; all digits are wrong
        no bulls or cows; sin fijas ni picas; ни быков, ни коров; 0 bull(s), 0 cow(s)
        no digit is right; 0A0B; out; 아웃; なし; 没有; 沒有; ничего; nada; hiçbiri; כלום; ⚪⚪⚪⚪""",
}


def each(listed):
    return [reply.strip() for line in listed.splitlines() for reply in line.split("; ")]


@pytest.mark.parametrize("lead", [" ", ": ", " - ", " -> ", " → ", "\t", " — ", " = ", "\n", ","])
def test_every_notation(lead):
    for counts, listed in REPLIES.items():
        for reply in each(listed):
            assert read_clues(f"1234{lead}{reply}").clues == [("1234", *counts)], reply


def test_the_games_own_replies_in_every_language():
    template = collect()
    for language in (ENGLISH, *translations()):
        translator = translator_for(language, template)
        for counts in ((0, 0), (1, 0), (0, 1), (1, 1), (2, 2), (0, 3), (3, 0), (0, 4)):
            line = f"1234 {translator(phrases.reply(*counts))}"
            assert read_clues(line).clues == [("1234", *counts)], line


@pytest.mark.parametrize(
    "text",
    [
        """Can you open this 3-digit lock? 99% fail!

        (6,8,2) one number is correct, well placed;
        (6,1,4) one number is correct but wrong placed;
        (2,0,6) two numbers are correct but wrong placed;
        (7,3,8) nothing is correct;
        (7,8,0) one number is correct but wrong placed.
        What is the code?""",
        "Puzzle #120\r\n1. 682 1A\r\n2. 614 1B\r\n\r\n3. 206 2B\r\n4. 738 0\r\n5. 780 1B\r\n",
        "1A2B 2026-12-25\n① ６８２　１Ａ０Ｂ\n② ６１４　１Ｂ\n③ ２０６　２Ｂ\n④ ７３８　无\n⑤ ７８０　１Ｂ",
        "Clue #1:\n6 8 2\nOne is right\nand in place\nClue #2:\n6 1 4\n1 cow\n"
        "Clue #3:\n2 0 6\n2 cows\nClue #4:\n7 3 8\nnothing\nClue #5:\n7 8 0\n1 cow",
        "Only 1 in 100 can solve this!\n682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1\nAnswer: 042",
        "6\r\n8\r\n2\r\nOne is right and in place\r\n6\n1\n4\n\nOne cow\n2\n0\n6\nTwo cows\n"
        "7\n3\n8\nNothing is correct\n7\n8\n0\nOne is right but misplaced",
        "6 8 2 has 1 correct digit in the correct position\n614 One no. is correct but misplaced\n"
        "206 there are two right digits, in the wrong places\n"
        "738 None of these digits is in the code\n780 One is in the code, but in the wrong place",
        "682 1B; 614 1C; 206 2C; 738 0B0C; 780 1C",
        "\ufeffguess,cows,bulls\n682,0,1\n614,1,0\n206,2,0\n738,0,0\n780,1,0",
        "Cows and Bulls\n1\t682\t1\t0\n2\t614\t0\t1\n3\t206\t0\t2\n4\t738\t0\t0\n5\t780\t0\t1",
        "1 bull: 682\n1 cow: 614\n2 cows: 206\nnothing is right: 738\n1 cow: 780",
        "https://example.org:8000/?mode=solve&clues=682-1-0_614-0-1_206-0-2_738-0-0_780-0-1",
        "6️⃣8️⃣2️⃣ 1 0\n[6][1][4] 0 1\n2-0-6 0 2\n7 3 8 0 0\n7801B",
    ],
)
def test_a_puzzle_as_people_paste_it(text):
    reading = read_clues(text)
    assert (reading.rules, reading.clues) == (Rules(3), LOCK)


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("5678", Problem.NO_REPLY),
        ("5678 -", Problem.NO_REPLY),
        ("5678 warm", Problem.NOT_UNDERSTOOD),
        ("then 5678 warm", Problem.NOT_UNDERSTOOD),
        ("5678 no answer yet", Problem.NOT_UNDERSTOOD),
        ("5678 two are in the code", Problem.BULLS_ONLY),
        ("5678 1A ?B", Problem.NOT_UNDERSTOOD),
        ("5678 1 bull, some cows", Problem.NOT_UNDERSTOOD),
        ("5678 1 bull 2 goats", Problem.NOT_UNDERSTOOD),
        ("5678 1A 2A", Problem.NOT_UNDERSTOOD),
        ("5678 1 2 3", Problem.NOT_UNDERSTOOD),
        ("5678 12", Problem.NOT_UNDERSTOOD),
        ("5678 at least one is correct and well placed", Problem.NOT_UNDERSTOOD),
        ("5678 two correct, one misplaced", Problem.NOT_UNDERSTOOD),
        ("5678 not all are correct", Problem.NOT_UNDERSTOOD),
        ("5678 2", Problem.BULLS_ONLY),
        ("5678 - 2", Problem.BULLS_ONLY),
        ("5678 0", Problem.BULLS_ONLY),
        ("5678 two are correct", Problem.BULLS_ONLY),
        ("5678 none is in the right place", Problem.BULLS_ONLY),
        ("567 1 0", Problem.LENGTH),
        ("567890 1 0", Problem.NO_GUESS),
        ("56 1 0", Problem.NO_GUESS),
        ("56x8 one is right and in place", Problem.NO_GUESS),
    ],
)
def test_a_line_in_doubt_is_kept_and_never_guessed_at(line, problem):
    reading = read_clues(f"1234 1 0\n{line}\n9012 0 1")
    assert [row.problem for row in reading.rows] == [None, problem, None]
    assert reading.rows[1].source == line
    with pytest.raises(ValueError, match="Row 2"):
        _ = reading.clues


@pytest.mark.parametrize(
    "text",
    [
        "90342 ;2 correct\n70794 ;0 correct",
        "123 1 bull\n456 0 bulls",
        "123 1\n456 0",
        "1 2 3 4: 1\n5 6 7 8: 2",
    ],
)
def test_clues_with_bulls_only_are_not_read_as_no_cows(text):
    rows = read_clues(text).rows
    assert [(row.reply, row.problem) for row in rows] == [(None, Problem.BULLS_ONLY)] * 2


def test_lines_without_a_clue_are_reported():
    assert read_clues("The Lock\n---\n682 1 0\nGood luck!").skipped == ("The Lock", "Good luck!")


def test_the_rules_come_from_the_rows_unless_they_are_given():
    reading = read_clues("12345 1 0\n11234 0 1")
    assert (reading.rules, reading.repeating_row) == (Rules(5, repeats=True), 1)
    reading = read_clues("012 1 0\n1234 1 0\n112 0 0", Rules.parse("3sn"))
    assert reading.rules.name == "3rn"
    assert [row.problem for row in reading.rows] == [Problem.BREAKS_RULES, Problem.LENGTH, None]


def test_bare_pairs_can_be_read_as_right_digits_of_which_placed():
    totals = read_clues("1234 3 1\n5678 1A1B").as_totals()
    assert totals.clues == [("1234", 1, 2), ("5678", 1, 1)]
    assert read_clues("1234 3 1\n5678 0 1").as_totals() is None


def test_the_limits():
    assert len(read_clues("Puzzle 100\n" + "1234 1 2\n" * 30).clues) == 30
    with pytest.raises(TooManyRowsError):
        read_clues("1234 1 2\n" * 31)
    assert read_clues(" " * 10_000).rows == ()
    with pytest.raises(TooMuchTextError):
        read_clues("é" * 5001)


FORMS = ["{} {}", "{}A{}B", "{}S {}B", "{}H{}B", "{}B {}C", "+{} −{}", "{} bulls, {} cows"]
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


@settings(max_examples=120)
@given(
    st.sampled_from([3, 4, 5]).flatmap(
        lambda n: st.lists(st.text("0123456789", min_size=n, max_size=n), min_size=2, max_size=8)
    ),
    st.sampled_from(FORMS),
    st.sampled_from(["", " ", ",", ", ", "-"]),
    st.sampled_from([" ", ": ", " -> ", " – ", "\t"]),
    st.sampled_from(["", "{}. ", "{}) ", "Guess {}: ", "- "]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
    st.sampled_from([str, str.upper, str.lower, lambda text: text.translate(WIDE)]),
)
def test_any_game_in_any_layout_is_read_back(codes, form, between, lead, label, end, change):
    clues = [(guess, *score(codes[0], guess)) for guess in codes[1:]]
    lines = [
        label.format(number) + between.join(guess) + lead + form.format(bulls, cows)
        for number, (guess, bulls, cows) in enumerate(clues, 1)
    ]
    reading = read_clues(change(end.join(["My game", *lines, ""])))
    assert reading.clues == clues
    assert reading.rules == Rules(len(codes[0]), any(len(set(g)) < len(g) for g in codes[1:]))


SCRAPS = ["1234", "682", "1", "0", " ", " ", "\n", "-", "+", ",", "A", "B", "correct", "place", "²"]


@settings(max_examples=120)
@given(
    st.lists(st.sampled_from(SCRAPS) | st.integers(0, 0x1FFFF).map(chr), max_size=25).map("".join)
)
def test_any_text_gives_rows_that_are_its_own_and_are_whole_or_marked(text):
    reading, end = read_clues(text), 0
    for row in reading.rows:
        assert row.start >= end
        end = row.start + len(row.source)
        assert text[row.start : end] == row.source
        assert row.problem or (row.reply and reading.rules.allows(row.guess))
