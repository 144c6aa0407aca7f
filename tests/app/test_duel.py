import json
from unicodedata import normalize

import pytest
from support.english import english
from support.table import Table

from game.app.actions import Coached, Import
from game.app.rounds.statistics import tally
from game.app.saves.format import decode, encode
from game.app.text.sharing import share_text
from game.engine.rules import Rules
from game.views.host import posts
from tools.samples import duel_save, wrong_guesses

FRIEND, EASY = "?mode=duel&rival=friend", "?mode=duel&rival=easy"
CODES = "1357", "5924"


def friends(*guesses):
    return Table(address=FRIEND).guess(*CODES, *guesses)


def play_out(table):
    guesses = iter(wrong_guesses(60, table.round.codes[1], table.sheet.rules))
    while not table.coach().sheet.over:
        table.press("paste", next(guesses)).press("guess")
    return table


@pytest.mark.parametrize(
    ("guesses", "phase", "said"),
    [
        ([], "playing", "Your turn, Player 1."),
        (["5924"], "playing", "Last chance, Player 2: find the code now to draw."),
        (["5924", "1357"], "drawn", "It’s a draw."),
        (["5924", "0123"], "won", "Player 1 wins!"),
        (["0123", "1357"], "lost", "Player 2 wins!"),
    ],
)
def test_both_sides_get_as_many_turns(guesses, phase, said):
    table = friends(*guesses).reload(FRIEND)
    assert (table.state.phase, table.said) == (phase, said)


def test_a_rematch_swaps_the_start_and_keeps_names_and_score():
    table = Table(address=FRIEND).press("name", "1<b>Bo}</b>").guess(*CODES, "5924", "0123")
    assert table.shows("#result-remark") == "Player 1 hid 1357, and <b>Bo}</b> hid 5924."
    table = Table(decode(encode(table.press("again").save)).save, FRIEND).guess(*CODES)
    assert table.said == "Your turn, <b>Bo}</b>."
    assert table.guess("1357", "5924").shows("#result-facts") == "Player 1 1 Draws 1 <b>Bo}</b> 0"
    assert table.press("open", "classic").shows("#best") == "–"


def test_a_friends_codes_are_masked_and_each_has_their_own_notes():
    table = Table(address=FRIEND).type("135")
    assert table.shows("#entry") == "• • •"
    assert not any(part.get("data-spent") for part in table.picture().values())
    table.guess("7", "5924").press("mark", "8").guess("0123")
    assert not any(code in repr(table.picture()) + encode(table.save) for code in CODES)
    assert (table.sheet.notes.out, table.guess("0123").sheet.notes.out) == ("", "8")


@pytest.mark.parametrize("rival", ["easy", "medium", "hard"])
@pytest.mark.parametrize("rules", ["3z", "4", "4rn"])
def test_every_rival_finishes(rival, rules):
    table = Table(address=f"?mode=duel&rival={rival}&rules={rules}")
    assert table.state.phase == "choosing"
    play_out(table.press("deal-code"))
    assert (table.state.phase, tally(table.save.results, rival)) == ("lost", (0, 0, 1))
    assert table.press("again").press("deal-code").coach().round.side(1).tries == 1


def test_a_rival_is_never_given_the_players_code():
    # Both codes give the rival's opening the same reply, so it must be asked the same again.
    opening = Table(duel_save("hard", CODES), "?mode=duel&rival=hard").guess("0123").coach()
    unused = [digit for digit in "0123456789" if digit not in opening.round.guesses[1]]
    jobs = []
    for code in ("".join(unused[3::-1]), "".join(unused[:1:-1])):
        table = Table(duel_save("hard", (code, "5924")), "?mode=duel&rival=hard")
        jobs.append(table.guess("0123").coach().guess("4567").state.job)
        assert code not in repr(jobs[-1])
    assert jobs[0] == jobs[1]


def test_no_reload_tab_or_backup_changes_a_rivals_move():
    table = Table(address=EASY).guess("1357", "0123")
    copies = [table.reload(EASY), Table(address=EASY, seed=3).do(Import(table.save))]
    guesses = play_out(table).round.guesses
    for copy in copies:
        assert copy.coach().round.guesses == guesses[:2]
        assert play_out(copy).round.guesses == guesses


def test_keys_typed_while_the_rival_thinks_are_kept_in_order():
    table = Table(duel_save("easy", CODES), EASY).guess("0123", "4567", "8901").type("23")
    assert table.round.tries == 1
    assert (table.coach().round.side(0).guesses, table.entry) == (("0123", "4567", "8901"), "23")


def test_a_rival_that_fails_to_load_can_be_asked_again_and_loses_no_keys():
    table = Table(duel_save("easy", CODES), EASY).guess("0123", "4567", "8901")
    assert "couldn’t be loaded" in table.do(Coached(table.state.job, None)).said
    assert table.press("guess").coach().round.side(0).guesses == ("0123", "4567", "8901")


def test_the_board_counts_the_rivals_codes_and_hints_wait_for_the_end():
    table = Table(duel_save("easy", ("135", "592"), rules=Rules(3)), EASY)
    assert table.shows("#other-score") == "Codes left 720"
    assert int(table.guess("012").coach().shows("#other-score").split()[-1]) < 720
    assert table.press("hint").press("aid").type("3").state.job is None
    assert (table.press("review").state.panel, table.sheet.hinted) == (None, False)
    play_out(table.press("delete").guess("345"))
    for which, side in (("", 0), ("#1", 1)):
        rows = table.press("review", which).coach().state.panel.review.rows
        assert tuple(row.clue for row in rows) == table.round.side(side).clues()


def test_a_name_whose_accents_were_split_off_still_opens():
    name = "Zoë Müller-Göranssön"
    save = Table(address=FRIEND).press("name", f"0{name}").save
    resaved = normalize("NFD", json.dumps(json.loads(encode(save)), ensure_ascii=False))
    assert decode(resaved) == (save, None)


def test_a_rival_that_has_found_the_code_has_none_left_to_choose_from():
    save = duel_save("hard", CODES, ["1357"])
    (sheet,) = save.sheets.values()
    save = save.with_sheet(sheet._replace(round=sheet.round._replace(starter=1)))
    table = Table(save, "?mode=duel&rival=hard").coach()
    assert (table.round.last_chance, table.shows("#own-code")) == (True, "Your code is 1357.")


def test_the_computers_mistake_is_not_put_down_to_the_player():
    def heading(rival):
        turns = ["0123", "0123", "4567", "4567", "3012", "3012", "5924", "5924"]
        table = Table(duel_save(rival, ("5924", "5924"), turns), f"?mode=duel&rival={rival}")
        return table.press("review", "#1").coach().shows("#review-known").partition(":")[0]

    assert (heading("easy"), heading("friend")) == ("Known by then", "You could have known")


@pytest.mark.parametrize("press", ["new", "apply-rules"])
def test_leaving_is_asked_about_first_and_counts_as_a_loss(press):
    table = Table(duel_save("easy", CODES), EASY).guess("0123").coach().press("rules", "3")
    assert (table.press(press).state.panel.name, table.round.tries) == ("give-up", 1)
    assert tally(table.press("give-up").save.results, "easy") == (0, 0, 1)


def test_a_host_hears_of_a_duel_in_new_types_alone():
    table, heard = Table(address=FRIEND), []
    for typed in (*CODES, "5924", "0123"):
        before = table.type(typed).state
        heard += posts(before, table.press("guess").state)
    common = {"rival": "friend", "rules": "4"}
    guess = {"type": "duel-guess", **common, "number": 1}
    assert heard == [
        {"type": "duel-start", **common},
        guess | {"side": "player", "guess": "5924", "bulls": 4, "cows": 0},
        guess | {"side": "rival", "guess": "0123", "bulls": 0, "cows": 2},
        {"type": "duel-end", **common, "outcome": "won"},
    ]


def test_a_duel_left_before_any_guess_does_not_count():
    table = Table(address=EASY).press("deal-code").press("new")
    assert "won’t count" in table.shows("#give-up-cost")
    assert (table.press("give-up").state.phase, table.outcomes) == ("choosing", [])


def test_other_rivals_stay_in_reach_while_a_duel_is_under_way():
    table = Table(duel_save("easy", CODES), EASY).guess("0123").coach().press("open", "tab:duel")
    assert table.shows("#other-rivals").startswith("Easy Medium Hard Friend")
    assert table.press("open", "computer").press("open", "duel:easy").round.tries == 1


def test_no_message_or_held_line_gives_away_a_code_being_hidden():
    assert Table(address=FRIEND).type("1233").said == "The digits must all differ."
    table = Table(address=FRIEND).guess("1357").press("new").type("9876").press("restore")
    assert ("9876" in repr(table.picture()), "wasn’t used" in table.shows("#aside")) == (
        False,
        True,
    )


def test_a_shared_duel_names_its_winner_and_carries_its_rules():
    table = Table(address=f"{FRIEND}&rules=3z").guess("135", "592", "123", "135")
    _, ending, *_, link = share_text(table.state, "", english).splitlines()
    assert (ending, link) == ("Player 2 wins!", f"{FRIEND}&rules=3z")
