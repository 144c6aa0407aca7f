"""What each of the first puzzles teaches. A text speaks of that puzzle's own rows."""

from game.text.message import Message, msg

_LESSONS = (
    (
        msg("Bulls and cows"),
        msg(
            "A bull is a right digit in the right place. A cow is a right digit in the wrong place."
            " Row 2 has no bulls, so 8 is not last. Then which digits are the bulls in row 1?"
            " And in row 3?"
        ),
    ),
    (
        msg("Empty row"),
        msg(
            "Row 3 has no bulls and no cows, so none of its digits is in the code: they are out."
            " Cross them out in every row. Then see which digits can still be bulls."
        ),
    ),
    (
        msg("Count the digits"),
        msg(
            "Bulls plus cows tell you how many of a row’s digits are in the code. Row 2 has two,"
            " so once one digit is out, the others are in. When a row has all it needs, the rest"
            " are out."
        ),
    ),
    (
        msg("Only place"),
        msg(
            "A cow is in the code, but not where it stands. Cross out row 3’s digits to find the"
            " cow in row 4. Once row 1’s bull has taken its place, that cow has only one place"
            " left."
        ),
    ),
    (
        msg("Count the cows"),
        msg(
            "Row 1 has no cows, so each of its digits is either out or a bull."
            " That means 3 can’t be in the middle. What does that tell you about the bulls in"
            " row 2?"
        ),
    ),
    (
        msg("Count the code"),
        msg(
            "The code is three different digits from 0 to 9. Find three and the rest are out."
            " Cross out seven and the rest are in, even a digit that no row shows."
        ),
    ),
    (
        msg("No place"),
        msg(
            "A digit with nowhere to go is out. Use row 2 to find the two bulls in row 3, and one"
            " place is left. Row 1 has no bulls, so which of its digits can’t go there?"
        ),
    ),
    (
        msg("Only digit"),
        msg(
            "Every place needs a digit. Row 2 shows all three digits of the code, but in what"
            " order? Look at the middle place: rows 1 and 3 have no bulls, so each rules out a"
            " digit there."
        ),
    ),
    (
        msg("Compare two rows"),
        msg(
            "Rows 1 and 3 share 3 and 7, yet row 1 has one more digit of the code. Only the digits"
            " they don’t share can make that difference: one must be in, and the other out."
        ),
    ),
    (
        msg("Add up rows"),
        msg(
            "Rows 1 and 2 share no digit, so add up their bulls and cows. That makes three, the"
            " whole code! Any digit that is in neither row must be out."
        ),
    ),
    (
        msg("Compare the bulls"),
        msg(
            "Rows 1 and 2 differ only in the first place, yet row 1 has one more bull. Which digit"
            " must that bull be? Then ask why row 2 has a cow when row 1 has none."
        ),
    ),
    (
        msg("What if?"),
        msg(
            "When you are stuck, try an idea and follow it. Suppose 0 is out. Which digits would be"
            " row 2’s bulls? Could row 3 still have its bull? If not, the idea was wrong."
        ),
    ),
)


def lesson(number: int) -> tuple[Message, Message]:
    """The title and the text."""
    if not 1 <= number <= len(_LESSONS):
        raise ValueError(
            f"there is no lesson {number}: they are numbered from 1 to {len(_LESSONS)}"
        )
    return _LESSONS[number - 1]
