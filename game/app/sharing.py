"""What the game tells others: the text that a player shares, and messages to an embed's host."""

from collections.abc import Iterable

from game.core.links import write_link
from game.core.mode import HostMessage
from game.core.state import State
from game.text import phrases
from game.text.message import msg
from game.text.translator import Translator


def share_text(state: State, home: str, translator: Translator) -> str:
    """`home` is the game's own address, without query or fragment."""
    title, lines, link = state.mode.share(state)
    labels = [msg("Bulls and Cows"), title, *phrases.rule_names(state.game.rules)]
    heading = " · ".join(map(translator, labels))
    return "\n".join([heading, *map(translator, lines), home + write_link(link)])


def host_messages(before: State, after: State) -> Iterable[HostMessage]:
    """The messages for one action, which was made in this page and not in another tab."""
    if before.game.id != after.game.id or after.recalled:
        return ()
    return after.mode.host_messages(before.game, after.game)
