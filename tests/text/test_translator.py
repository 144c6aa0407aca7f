import io
from gettext import GNUTranslations

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from support.english import PlainFormats, english

from game.text.grammar import LIST_ENDS, LIST_MIDDLE, TABLES
from game.text.message import Digit, Listing, counted, msg
from game.text.translator import Translator
from game.text.values import digit_choice, digit_list, place_name, row_list


def speaking(code, translations):
    catalog, file = Catalog(code, fuzzy=False), io.BytesIO()
    for message, text in translations.items():
        catalog.add(message.text, text, context=message.context or None)
    write_mo(file, catalog)
    return Translator(GNUTranslations(io.BytesIO(file.getvalue())), PlainFormats())


def test_english_has_lists_places_number_words_and_none():
    assert english(digit_list("456")) == "4, 5 and 6"
    assert english(digit_choice("45")) == "4 or 5"
    assert english(row_list([0])) == "1"
    assert (english(place_name(3, 4)), english(place_name(3, 5))) == ("last", "fourth")
    cows = [counted("{Count:word} cow", "{Count:word} cows", n, none=msg("-")) for n in (0, 1, 11)]
    assert list(map(english, cows)) == ["-", "One cow", "11 cows"]


def test_a_view_gets_the_digits_apart_from_the_words():
    sentences = [msg("{digits} are in.", digits=digit_list("46", "lit")), msg("So is {n}.", n=7)]
    assert english.pieces(sentences) == [
        *(Digit("4", "lit"), " and ", Digit("6", "lit"), " are in. So is 7.")
    ]


@pytest.mark.parametrize(("digits", "said"), [("46", "4와 6은"), ("312", "3, 1과 2는")])
def test_an_ending_follows_the_last_digit(digits, said):
    korean = speaking(
        "ko",
        {
            TABLES: "+은: 0 1 3 6 7 8=은, *=는\n+과: 0 1 3 6 7 8=과, *=와",
            LIST_ENDS["digits"]: "{first:+과} {last}",
            msg("{digits} are in"): "{digits:+은}",
        },
    )
    assert korean(msg("{digits} are in", digits=digit_list(digits))) == said


def test_the_longest_key_picks_the_ending_and_a_table_gives_capitals():
    tables = "+de: 0=da, 20=de\nword: 2=iki\ncapital: i=İ"
    turkish = speaking("tr", {TABLES: tables, msg("{a} {b} {c}"): "{A:word} {b:+de} {c:+de}"})
    assert turkish(msg("{a} {b} {c}", a=2, b=10, c=20)) == "İki 10da 20de"


def test_a_form_reaches_each_item_of_a_list_from_a_table_or_a_message():
    spanish = speaking(
        "es",
        {
            TABLES: "fem: 1=primera, *=*.ª",
            LIST_ENDS["rows"]: "{first} y {last}",
            LIST_ENDS["and"]: "{first} y {last}",
            place_name(0, 4): "primero | short=primer",
            place_name(3, 4): "último",
            msg("{rows}; {places}"): "{rows:fem}; {places:short}",
        },
    )
    places = Listing((place_name(0, 4), place_name(3, 4)), "and")
    message = msg("{rows}; {places}", rows=row_list([0, 11]), places=places)
    assert spanish(message) == "primera y 12.ª; primer y último"
    assert spanish(place_name(0, 4)) == "primero"


def test_a_long_list_may_end_differently():
    ends = {LIST_ENDS["digits"]: "{first}と{last} | long={first}、{last}"}
    japanese = speaking("ja", ends | {LIST_MIDDLE: "{first}、{next}"})
    assert [japanese(digit_list(each)) for each in ("46", "456")] == ["4と6", "4、5、6"]
