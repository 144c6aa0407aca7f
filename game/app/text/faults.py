"""Why something typed is no code, naming the rule that it breaks."""

from game.app.text.message import Message, say
from game.engine.rules import Fault, Rules

_FILL = {
    3: say("Fill all three slots first."),
    4: say("Fill all four slots first."),
    5: say("Fill all five slots first."),
}


def fault_message(fault: Fault, typed: str, rules: Rules) -> Message:
    match fault:
        case Fault.LENGTH:
            return _FILL[rules.length]
        case Fault.BARRED_DIGIT:
            return say("These rules use the digits 1 to 9, so there is no 0.")
        case Fault.LEADING_ZERO:
            return say("These rules allow no leading 0. Begin with another digit.")
        case Fault.REPEATED_DIGIT:
            digit = max(filter(str.isdigit, typed), key=typed.count)
            return say("{digit} is there already. The digits must all differ.", digit=digit)
