"""A fresh game for each mode."""

from binascii import crc32
from collections.abc import Callable

from game.core import mode as modes
from game.core.game import Game, shelf_of
from game.core.links import read_day, read_number
from game.core.mode import Mode
from game.core.moment import Moment
from game.engine.answered import AnsweredRound
from game.engine.codes import daily_code
from game.engine.duel import Duel, Rival
from game.engine.kind import AnyRound
from game.engine.pack import LEVELS, Level, puzzle_clues
from game.engine.puzzle import Puzzle
from game.engine.round import Round
from game.engine.rules import CLASSIC, RULE_SETS, Rules
from game.modes.challenge.tokens import read_token
from game.play.clue_rows import puzzle_key, read_clues

# A round's id and the round, or None if the key names none.
Fixed = tuple[str, AnyRound] | None


def new_id(shelf: str, deal: int, now: Moment) -> str:
    """The shelf and the deal go in, since one action may deal twice with the same dice."""
    return f"{int(now.seconds):08x}{(now.dice + crc32(f'{shelf}{deal}'.encode())) % 16**6:06x}"


def rolled(mode: Mode, key: str, rules: Rules, deal: int, now: Moment, old: Game | None) -> Game:
    """The round that follows `old` on its shelf."""
    shelf = shelf_of(mode, key)
    # The id is on show in the save, so it shares no dice with the code.
    roll = (now.dice >> 24) + crc32(f"{deal}{shelf}".encode())
    dealt = _ROLLED[mode.name](key, rules, roll, old)
    game = Game(shelf, new_id(shelf, deal, now), deal, dealt)
    return game.pencil(game.draft._replace(names=old.draft.names)) if old else game


def fixed(mode: Mode, key: str) -> Game | None:
    found = _FIXED[mode.name](key) if mode.name in _FIXED else None
    return Game(shelf_of(mode, key), found[0], 0, found[1]) if found else None


def puzzle_id(number: int) -> str:
    return f"puzzle-{number}"


def puzzle_level(number: int) -> Level:
    return next(level for level, numbers in LEVELS.items() if number in numbers)


def _answered(key: str, rules: Rules, roll: int, old: Game | None) -> AnyRound:
    # The computer opens with different digits under any rules: they tell it more.
    return AnsweredRound(rules, rules._replace(repeats=False).code_at(roll))


def _duel(key: str, rules: Rules, roll: int, old: Game | None) -> AnyRound:
    rival, (number, seed) = Rival(key), divmod(roll, 2**32)
    last = old.round_as(Duel) if old else None
    starter = (last.starter + last.phase.over) % 2 if last else 0
    code = "" if rival is Rival.FRIEND else rules.code_at(number)
    return Duel(rules, rival, seed, starter, ("", code))


def _daily(key: str) -> Fixed:
    day = read_day(key)
    return (key, Round(CLASSIC, daily_code(day))) if day else None


def _challenge(key: str) -> Fixed:
    sent = read_token(key)
    return (key, Round(sent.rules, sent.code)) if sent else None


def _puzzle(key: str) -> Fixed:
    number = read_number(key)
    if not number:
        return None
    clues = puzzle_clues(number)
    return puzzle_id(number), Puzzle(Rules(len(clues[0][0])), clues)


def _own_puzzle(key: str) -> Fixed:
    rules, _, rows = key.partition(":")
    found = read_clues(rows, RULE_SETS.get(rules))
    if isinstance(found, list) or puzzle_key(found) != key:
        return None
    return f"own-{crc32(key.encode()):08x}", found


_ROLLED: dict[str, Callable[[str, Rules, int, Game | None], AnyRound]] = {
    modes.CLASSIC.name: lambda key, rules, roll, old: Round(rules, rules.code_at(roll)),
    modes.COMPUTER.name: _answered,
    modes.DUEL.name: _duel,
}
_FIXED: dict[str, Callable[[str], Fixed]] = {
    modes.DAILY.name: _daily,
    modes.CHALLENGE.name: _challenge,
    modes.PUZZLE.name: _puzzle,
    modes.OWN_PUZZLE.name: _own_puzzle,
}


def belongs(game: Game) -> bool:
    """Whether a saved game holds the round that its shelf names."""
    mode = game.mode
    if mode.name not in _FIXED:
        return game.key == (game.round.rival if isinstance(game.round, Duel) else "")
    fresh = fixed(mode, game.key)
    return fresh is not None and _identity(fresh) == _identity(game)


def _identity(game: Game) -> object:
    return game.shelf, game.id, game.rules, game.round.dealt
