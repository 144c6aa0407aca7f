import re

import pytest
from support.hosting import hosting
from support.layout import flaws, texts, whole_help
from support.player import BLANK_PAGE, Player
from support.tour import tour

from tools.languages.pseudo import build_with_pseudo_language
from tools.samples import save_with

# How each writes one bull and one cow.
REPLIES = {
    "ja": "1H 1B",
    "ko": "1S 1B",
    "zh-Hans": "1A1B",
    "zh-Hant": "1A1B",
    "ru": "1 бык, 1 корова",
    "es": "1 fija, 1 pica",
    "tr": "+1\u00a0−1",
    "he": "בול",
}
# As browsers name them.
TAGS = {"zh-Hans": "zh-CN", "zh-Hant": "zh-TW", "es": "es-MX"}
DATES = (
    "January|February|March|April|May|June|July|August|(Septem|Octo|Novem|Decem)ber"
    "|Mon|Tue|Wed|Thu|Fri|Sat|Sun"
)


@pytest.mark.devtools
@pytest.mark.parametrize("code", REPLIES)
def test_a_round_is_played_in_each_language(player, code):
    player.prefer(TAGS.get(code, code), "en").size(320, 568).resume(save_with(), f"{code}/")
    assert not player.shows("#offer")
    assert player.each("html", "[e.lang, e.dir]") == [[code, "rtl" if code == "he" else "ltr"]]
    assert (flaws(player), REPLIES[code] in player.guess("4123").status) == ([], True)
    player.guess("2356").press("hint").sees("#hint-card")
    assert (flaws(player), "Row" in player.text("#hint-text")) == ([], False)
    assert (player.guess("4710").phase, flaws(player)) == ("won", [])
    assert player.boxes("#board")[0]["height"] <= 568
    for digits in (
        "#entry > *",
        "#keypad > :nth-child(-n+5)",
        "#history > :first-child .digits > *",
    ):
        lefts = [box["left"] for box in player.boxes(digits)]
        assert lefts == sorted(lefts)
    if code == "ja":
        # Customary rules are one tap away, and not the default.
        assert (player.scene(path="ja/").entry, player.click("#customary").entry) == ("____", "___")


@pytest.mark.essential
def test_a_hint_is_read_in_korean_with_its_particles(player):
    player.resume(save_with(guesses=["2356"]), "ko/").press("hint").sees("#working")
    assert "6은" in player.text("#hint-text")
    assert player.guess("4710").phase == "won"


@pytest.mark.devtools
def test_a_long_language_shows_no_untranslated_cut_or_overlapping_text(player, tmp_path):
    def faults(scope=None):
        # The pseudo-language brackets each message. Dates and lists are the browser's own words.
        bare = (re.sub(r"(?s)\[.*\]", "", text) for text in texts(visitor, scope))
        english = [text for text in bare if re.search("[a-z]{2}", re.sub(DATES, "", text))]
        return english + flaws(visitor, scope)

    folder = build_with_pseudo_language(tmp_path)
    with hosting(tmp_path) as host:
        visitor = Player(player.size(320, 568).driver, host.url)
        player.media(prefers_reduced_motion="reduce")
        visitor.url += folder
        assert {screen: found for screen in tour(visitor.open()) if (found := faults())} == {}
        with whole_help(visitor.press("help")):
            assert faults("#help") == []
        player.visit(BLANK_PAGE)


def test_switching_keeps_the_round_and_the_choice(player):
    player.resume(save_with(guesses=["4123"]), "ru/?theme=dark")
    player.menu("language").click('#languages [lang="ja"]')
    player.until(lambda: player.driver.current_url.endswith("/ja/?theme=dark"))
    assert (player.ready().guesses, "1H 1B" in player.status) == (["4123"], True)
    player.menu("language").click('#languages [lang="en"]')
    player.until(lambda: player.driver.current_url == f"{player.url}?theme=dark")
    assert player.ready().status == "4123: 1 bull, 1 cow."
    assert player.save.settings.language == "en"


@pytest.mark.devtools
def test_a_first_visitor_gets_a_quiet_offer_that_can_be_declined_for_good(player):
    player.prefer("de", "zh-TW", "en").open()
    assert (player.driver.current_url, player.shows("#offer")) == (player.url, True)
    assert player.find("#offer-link").get_attribute("lang") == "zh-Hant"
    assert not player.click("#offer-declined").shows("#offer")
    assert player.save.settings.language == "any"
