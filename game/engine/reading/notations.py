"""The ways in which people write a reply. To add one, add a line to `NOTATIONS`."""

# ruff: noqa: RUF001

import re
from typing import NamedTuple


class Notation(NamedTuple):
    """The words for a bull and for a cow, in lower case and with spaces between them."""

    bull: str
    cow: str


class Counts(NamedTuple):
    """What a reply says. A count that it leaves out is None."""

    bulls: int | None
    cows: int | None


# B is a cow beside A, S or H, but a bull beside C. Where a reply fits several notations, the one
# that fits most of the text decides, and of those the first.
NOTATIONS = (
    Notation("a 公牛", "b 母牛 奶牛"),
    Notation("s strike strikes 스트라이크 스트 스", "b ball balls 볼"),
    Notation("h hit hits ヒット", "b blow blows ブロー"),
    Notation("e eat イート", "b bite バイト"),
    Notation("b bull bulls", "c cow cows"),
    Notation("b black blacks", "w white whites"),
    Notation("f fija fijas", "p pica picas"),
    Notation("t toro toros", "v vaca vacas"),
    Notation("m muerto muertos", "h herido heridos"),
    Notation("б бык быка быки быков", "к корова коровы коров корову"),
    Notation("а", "в"),  # 1A2B, typed with the Cyrillic letters that look the same
    Notation("artı arti boğa", "eksi inek"),
    Notation("ב בול בולים ובול", "פ פגיעה פגיעות ופגיעה"),
)

# Each of these is a whole reply: no bulls and no cows. Spaces are left out.
NOTHING = frozenset(
    """
    nothing none nil zero miss out nobullsorcows
    nada ninguna ninguno
    ничего пусто мимо
    hiç hiçbiri hiçbirşey hiçbirşeyyok hiçbiriyok yok
    כלום שוםדבר איןכלום
    なし 無し ナシ はずれ ハズレ 外れ
    아웃 낫싱 없음
    没有 沒有 无 無 全错 全錯 都没有 都沒有
    """.split()  # noqa: SIM905
)

NUMBERS = {
    word: number
    for number, words in enumerate(
        (
            "no nor zero sin ni cero ninguna ningún ноль нет ни без sıfır yok אפס אין בלי"
            " 零 没有 沒有 노 없음 なし",
            "one a un una uno один одна одну bir אחד אחת 一 원",
            "two dos два две iki שני שתי שניים שתיים ושני ושתי 二 两 兩 투",
            "three tres три üç שלושה שלוש 三 쓰리",
            "four cuatro четыре dört ארבעה ארבע 四",
            "five cinco пять beş חמישה חמש 五",
        )
    )
    for word in words.split()
} | {str(number): number for number in range(10)}

# These words may stand in a reply, and change nothing.
_FILLERS = "and only has got gives result reply score y и ve ו と 個 个 개"

# One of these stands for each bull or cow, as in the text that the game shares.
_BULL_MARKS, _COW_MARKS, _EMPTY_MARKS = "+🟢🟩🐂", "-🟡🟨🐄🐮", "⚪⬜⬛"

# Chinese, Japanese and Korean put no spaces round their words, so those are found by name.
_VOCABULARY = " ".join([*NUMBERS, _FILLERS, *(" ".join(notation) for notation in NOTATIONS)])
_UNSPACED_WORDS = sorted({word for word in _VOCABULARY.split() if word >= "\u3040"}, reverse=True)
# A question mark and the like count as words, so that "1A ?B" is not understood.
_WORD = re.compile("|".join([*_UNSPACED_WORDS, r"\d+|[a-zß-ɏа-ёא-ת]+|[^\W_]|[?~≥≤]"]))


def words_of(text: str) -> list[str]:
    return [word for word in _WORD.findall(text.replace("(s)", "")) if word not in _FILLERS.split()]


def read_words(words: list[str], notation: Notation) -> Counts | None:
    """One or two counts, each before or after its word: "1A2B", "bulls: 1, cows: 2"."""
    if len(words) not in (2, 4):
        return None
    found: dict[str, int] = {}
    for pair in zip(words[::2], words[1::2], strict=True):
        for count, word in (pair, pair[::-1]):
            kinds = [kind for kind, names in notation._asdict().items() if word in names.split()]
            if kinds and count in NUMBERS:
                found[kinds[0]] = NUMBERS[count]
                break
    return Counts(found.get("bull"), found.get("cow")) if 2 * len(found) == len(words) else None


def read_signs(text: str) -> Counts | None:
    """Plus for bulls and minus for cows: "+1 -2", "1+ 2-". Or a mark for each: "++-"."""
    # A dash that only leads from the guess to the reply is no minus.
    text = re.sub(r"^(\s*-+>|\s*-+\s|-(?=\d\W*$))", "", text)
    signs = re.sub(r"[\s,;:=>→⇒|/()\[\]\"'.]", "", text)
    for pattern in (
        r"-?\+(?P<bulls>\d)(-(?P<cows>\d))?",
        r"-(?P<cows>\d)(\+(?P<bulls>\d))?",
        r"(?P<bulls>\d)\+((?P<cows>\d)-)?",
        r"(?P<cows>\d)-(?P<bulls>\d)\+",
    ):
        if match := re.fullmatch(pattern, signs):
            return Counts(*(int(n) if n else None for n in match.group("bulls", "cows")))
    # Dashes alone could as well be a blank that is left to fill in.
    if signs.strip("-") and not signs.strip(_BULL_MARKS + _COW_MARKS + _EMPTY_MARKS):
        return Counts(sum(map(signs.count, _BULL_MARKS)), sum(map(signs.count, _COW_MARKS)))
    return None
