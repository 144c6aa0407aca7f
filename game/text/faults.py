"""Why something typed is no code, naming the rule that it breaks."""

from game.engine.rules import Fault, Rules
from game.text.message import Message, msg

_FILL = {
    3: msg("Type all three digits first."),
    4: msg("Type all four digits first."),
    5: msg("Type all five digits first."),
}


def fault_message(fault: Fault, typed: str, rules: Rules) -> Message:
    match fault:
        case Fault.LENGTH:
            return _FILL[rules.length]
        case Fault.BARRED_DIGIT:
            return msg("These rules use the digits 1 to 9, so there is no 0.")
        case Fault.LEADING_ZERO:
            return msg("With these rules, a code can’t start with 0.")
        case Fault.REPEATED_DIGIT:
            digit = max(filter(str.isdigit, typed), key=typed.count)
            return msg(
                "You have typed {digit} already. The digits must all be different.", digit=digit
            )
