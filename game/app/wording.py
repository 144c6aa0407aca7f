"""Every sentence that Python shows. The rest are in index.html."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from game.engine import rules as engine


class Plural(NamedTuple):
    one: str
    other: str

    def pick(self, count: int) -> str:
        return self.one if count == 1 else self.other

    def count_of(self, count: int) -> str:
        return self.pick(count).format(count=f"{count:,}")


NUMBERS = {3: "three", 4: "four", 5: "five"}
BULLS = Plural("1 bull", "{count} bulls")
COWS = Plural("1 cow", "{count} cows")
GUESSES = Plural("1 guess", "{count} guesses")
REPLY = "{bulls}, {cows}"
LIST = "{others} and {last}"
NONE = "–"
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
DAY = "{day} {month}"
MONTH = "{month} {year}"

# Modes and rules
CLASSIC = "Classic"
DAILY = "Daily"
CHALLENGE = "Challenge"
COMPUTER = "Computer"
RULES_CLASSIC = "Classic rules"
RULES_LENGTH = "{length} digits"
RULES_REPEATS = "repeats"
RULES_STRICT = "strict"
CODE_OF_DIFFERENT = "{length} different digits"
CODE_WITH_REPEATS = "{length} digits, which may repeat"
PROMPT = "Find the hidden code: {code}."
PROMPT_DAILY = "Today’s code is the same for everyone: {code}."
PROMPT_LATE = "An earlier day’s code: {code}. It won’t count towards your streak."
PROMPT_CHALLENGE = "A friend hid a code for you: {code}."
PROMPT_TO_BEAT = "A friend found this code in {guesses}. Can you beat that? It has {code}."
PROMPT_COMPUTER = "Think of a code of {code}. This is my first guess. How many bulls?"

# Playing
REPLIED = "{guess}: {reply}."
ENTRY_FULL = "Every slot is filled. Press Guess, or Delete to change it."
DIGIT_USED = "{digit} is already in the entry. The digits must all differ."
REFUSALS = {
    "short": "Fill all {length} slots first.",
    "repeated digit": "The digits must all differ.",
    "already made": "You tried {guess} in guess {row}: {reply}.",
    "contradicts": "Strict play: guess {row} earned {reply}, but code {guess} would give {other}.",
}
PASTE_NOT_A_GUESS = "That isn’t a guess. Paste up to {length} digits and nothing else."
PASTE_REPEATS = "What you pasted repeats {digit}. The digits must all differ."
EARLY_HELD = "Here is your round. What you typed hasn’t been played: look first, then press Guess."
DISCARDED = "The code was {code}. A new one is hidden."
WON = "You found {code} in {guesses}."
NEW_BEST = "A new best!"
EQUALS_BEST = "That equals your best."
BEST_IS = "Your best is {best}."
STREAK = "That’s {days} days in a row."
WON_HINTED = "A hinted win doesn’t set Best."
WON_WITH_HINTS = "You used hints."
FIRST_ATTEMPT_STANDS = "Only your first attempt counts."
AGAINST_FRIEND = {
    -1: "That beats your friend’s {count}!",
    0: "That ties with your friend.",
    1: "Your friend took {count}.",
}
GAVE_UP = "You gave up. The code was {code}."
PLAYED_BEFORE = "You’ve played this code before, so this round is just for fun."
SLOT = "Place {place}: {digit}"
SLOT_EMPTY = "Place {place}: empty"
ROW = "Guess {row}, {guess}: {reply}."
ROLES = {"bull": "{digit} is a bull", "cow": "{digit} is a cow", "absent": "{digit} is absent"}

# Notes
NOTES_ON = "Notes: press a digit to mark it out, then in. Pick a slot first to fix its place."
NOTE_PLACE = "Press the digit that you’re sure is in place {place}."
NOTED = {
    "": "{digit} has no mark.",
    "out": "{digit} is marked out.",
    "in": "{digit} is marked in the code.",
    "placed": "{digit} is marked certain in place {place}.",
}

# The coach
THINKING = "Thinking…"
COACH_LOADING = "Fetching the coach…"
HINT_FAILED = "The coach couldn’t be loaded. Check your connection, then press Hint again."
COACH_FAILED = {
    "review": "The coach couldn’t be loaded. Check your connection, then open Review again.",
    "ask": "My next guess couldn’t be loaded. Check your connection, then press Answer.",
}
CODES_FIT = Plural(
    "Only one code still fits. Press Hint again for a clue.",
    "{count} codes still fit. Press Hint again for a clue.",
)
DEDUCED = {
    "out": Plural("Guess {rows} rules out {digit}.", "Guesses {rows} rule out {digit}."),
    "in": Plural(
        "Guess {rows} shows that {digit} is in the code.",
        "Guesses {rows} show that {digit} is in the code.",
    ),
    "placed": Plural(
        "Guess {rows} puts {digit} in place {place}.",
        "Guesses {rows} put {digit} in place {place}.",
    ),
}
MISTAKEN = {
    "out": Plural(
        "You marked {digit} out, but guess {rows} shows that it is in the code.",
        "You marked {digit} out, but guesses {rows} show that it is in the code.",
    ),
    "in": Plural(
        "You marked {digit} in, but guess {rows} rules it out.",
        "You marked {digit} in, but guesses {rows} rule it out.",
    ),
    "placed": Plural(
        "You put {digit} in place {place}, but guess {rows} rules that out.",
        "You put {digit} in place {place}, but guesses {rows} rule that out.",
    ),
}
NOTE_IT = "Mark that in Notes to get a new clue next time."
NOTHING_CERTAIN = "No digit is certain yet. Press Hint again for a good guess."
ALL_NOTED = "Your notes hold all that is certain. Press Hint again for a good guess."
SUGGESTED = {
    True: "{guess} is a best possible guess here.",
    False: "{guess} is a strong guess here.",
}
NOTHING_TO_REVIEW = "There are no guesses to review."
SKILL = {
    "best": "Best possible",
    "estimated best": "Excellent",
    "good": "Good",
    "fair": "Fair",
    "weak": "Weak",
    "wasted": "Told you nothing",
}
LUCK = {"lucky": "Lucky", "even": "Average", "unlucky": "Unlucky", "none": "None needed"}
CODES_LEFT = "Codes left: {before:,} before, {after:,} after"
COULD_BE = "It could have been the code."
WAS_THE_CODE = "It was the code."
RULED_OUT = "Guess {row} had shown it couldn’t be the code."
BETTER = {True: "{guess} was better.", False: "{guess} looks better."}
CERTAIN_AFTER = "The code was certain after guess {row}."
FOUND_EARLY = "You found it while {count} codes still fitted."
NEVER_CERTAIN = "The code wasn’t certain yet."
COACH_NEEDS = {
    True: "Optimal play finds this code in {guesses}.",
    False: "The coach finds this code in {guesses}.",
}

# The computer guesses
ASK_BULLS = "Is it {guess}? How many bulls?"
ASK_COWS = "{bulls}. How many cows?"
ASK_CONFIRM = "{reply}. Press Answer."
ANSWER_FULL = "Bulls and cows are both in. Press Answer, or Delete to change them."
ANSWER_SHORT = "Give the bulls, then the cows. Press 0 for none."
ANSWER_TOO_MANY = "A code has {length} digits, so bulls and cows add up to {length} at most."
ANSWER_LONE_COW = "{reply} can’t happen: with the rest in place, the cow has nowhere to go."
ANSWER_REPEATS = "{reply} can’t happen: {guess} has too few different digits to swap."
NOTHING_TO_UNDO = "There is no answer to take back yet."
TAKE_BACK = "Take back answer {row} and any after it"
STUMPED = "No code fits all those answers. Enter your code and I’ll find the slip."
WRONG_ANSWERS = Plural(
    "For {code}, answer {rows} was wrong. The right reply is under it.",
    "For {code}, answers {rows} were wrong. The right replies are under them.",
)
SHOULD_BE = "Should be {reply}"
COMPUTER_WON = "Your code is {code}. I found it in {guesses}."

# Days, links and sharing
NEXT_DAILY = "Next daily code in {hours} h {minutes} min"
NEW_DAY = "A new daily code is out."
NO_SUCH_DAY = "There is no daily code for that date, so this is today’s."
DAY_TO_COME = "That day hasn’t begun here yet, so this is today’s code."
DAY_STATES = {
    "": "{day}",
    "open": "{day}, under way",
    "won": "{day}, found in {guesses}",
    "hinted": "{day}, found in {guesses} with hints",
    "left": "{day}, given up",
}
RESUME_DAILY = "Finish the daily code of {day}"
RESUME_CHALLENGE = "Finish a challenge ({guesses} so far)"
LINK_DAMAGED = "That challenge link is damaged or cut short. Ask for it again. This is Classic."
LINK_NEWER = "That challenge link is damaged, or needs a newer version of the game. Try a reload."
PICK_LABEL = "Pick a code of {code}"
PICK_LENGTH = "A code needs exactly {length} digits."
PICK_REPEATS = "That repeats {digit}. The digits must all differ."
INVITATION = "I hid a code for you in Bulls and Cows. Can you find it?\n{link}"
SHARE_TITLE = "Bulls and Cows · {puzzle}"
SHARE_WON = {False: "Found in {guesses}, no hints", True: "Found in {guesses}, with hints"}
SHARE_GAVE_UP = {
    False: "Gave up after {guesses}, no hints",
    True: "Gave up after {guesses}, with hints",
}
COPIED = "Copied. Paste it wherever you like."
SHARED = "Shared."
SHARE_CANCELLED = "Not shared."

# Statistics
HISTOGRAM_LAST = "{count}+"
OPTIMAL_AVERAGE = "Outlines show optimal play, which averages {average:.3f} guesses."
PERCENT = "{share:.0%}"
TREND = {
    "won": "Won in {guesses}",
    "hinted": "Won in {guesses} with hints",
    "left": "Abandoned after {guesses}",
}

# Keeping the game
SAVE_DAMAGED = "Part of your save was damaged and has been set aside; all that was sound is kept."
SAVE_NEWER = "Your save is from a newer version. Reload to use it; until then nothing is saved."
SAVE_DENIED = "This browser won’t let the game save here, so it lasts until you leave the page."
SAVE_FAILING = "Storage is full or failing. Play on: saving resumes as soon as it can."
ERASED = "All your data is erased."
BACKUP_SAVED = "Backup sent to your downloads as {name}."
BACKUP_TOO_BIG = "That file is over {megabytes} MB, the limit for a backup. Nothing changed."
BACKUP_EMPTY = "That file is empty. Nothing changed."
BACKUP_UNREADABLE = "The browser couldn’t read that file. Nothing changed."
BACKUP_FAULTS = {
    "foreign": "That file isn’t a Bulls and Cows backup. Nothing changed.",
    "damaged": "That backup is damaged or cut short. Nothing changed.",
    "newer": "That backup is from a newer version. Reload the game and try again.",
}
BACKUP_KNOWN = "Nothing new in that backup."
BACKUP_ADDED = Plural(
    "Backup imported, with 1 more finished round.",
    "Backup imported, with {count} more finished rounds.",
)
BACKUP_ROUND_KEPT = "Your round here was kept. Finish it and import again for the backup’s round."


def guesses(count: int) -> str:
    return GUESSES.count_of(count)


def reply(bulls: int, cows: int) -> str:
    return REPLY.format(bulls=BULLS.count_of(bulls), cows=COWS.count_of(cows))


def listing(items: Iterable[object]) -> str:
    *others, last = [str(item) for item in items] or [""]
    return LIST.format(others=", ".join(others), last=last) if others else last


def day(when: date) -> str:
    return DAY.format(day=when.day, month=MONTHS[when.month - 1])


def code(chosen: engine.Rules) -> str:
    phrase = CODE_WITH_REPEATS if chosen.repeats else CODE_OF_DIFFERENT
    return phrase.format(length=NUMBERS[chosen.length])


def rules(chosen: engine.Rules) -> str:
    """The rules in a few words, or nothing for the classic ones."""
    if chosen == engine.CLASSIC:
        return ""
    parts = [RULES_LENGTH.format(length=chosen.length)]
    return ", ".join(parts + [RULES_REPEATS] * chosen.repeats + [RULES_STRICT] * chosen.strict)
