"""Why something typed is no code, naming the rule that it breaks."""

from game.engine.rules import Fault, Rules
from game.text.message import Message, msg

_FILL = {
    3: msg("Fill all three slots first."),
    4: msg("Fill all four slots first."),
    5: msg("Fill all five slots first."),
}


def fault_message(fault: Fault, typed: str, rules: Rules) -> Message:
    match fault:
        case Fault.LENGTH:
            return _FILL[rules.length]
        case Fault.BARRED_DIGIT:
            return msg("These rules use the digits 1 to 9, so there is no 0.")
        case Fault.LEADING_ZERO:
            return msg("These rules allow no leading 0. Begin with another digit.")
        case Fault.REPEATED_DIGIT:
            digit = max(filter(str.isdigit, typed), key=typed.count)
            return msg("{digit} is there already. The digits must all differ.", digit=digit)
