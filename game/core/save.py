"""Everything that is kept, and the one merge that joins two copies of it."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from game.core.game import Game
from game.core.mode import MODES
from game.engine.results import Outcome, Result, Results
from game.engine.rules import CLASSIC

# For each mode, how many finished rounds keep their rows. Older ones keep just their result.
FINISHED_GAMES_KEPT = 14

_Kept = TypeVar("_Kept")


class Theme(StrEnum):
    SYSTEM = auto()
    LIGHT = auto()
    DARK = auto()


class Settings(NamedTuple):
    """`changed` comes first, so the greater settings are the later ones."""

    changed: int = 0
    rules: str = CLASSIC.name
    theme: Theme = Theme.SYSTEM
    # Whether each row shows if the guess being typed fits it.
    aid: bool = False
    # Empty until the player chooses one.
    language: str = ""


class UnknownRound(NamedTuple):
    """A round of a later release, carried as its text. The greater one is the later."""

    deal: int
    touched: int
    text: str


class Save(NamedTuple):
    # When the player last erased everything. All from before that is void.
    erased: int = 0
    settings: Settings = Settings()
    # Both by shelf.
    games: Mapping[str, Game] = MappingProxyType({})
    results: Results = MappingProxyType({})
    unknown_rounds: Mapping[str, UnknownRound] = MappingProxyType({})

    def with_game(self, game: Game) -> "Save":
        return self._replace(games={**self.games, game.shelf: game})


def merge(ours: Save, theirs: Save) -> Save:
    """Neither the order of merges nor their repetition changes the outcome."""
    if ours.erased != theirs.erased:
        return ours if ours.erased > theirs.erased else theirs
    return Save(
        ours.erased,
        max(ours.settings, theirs.settings),
        _union(ours.games, theirs.games, merge_games),
        merge_results(ours.results, theirs.results),
        _union(ours.unknown_rounds, theirs.unknown_rounds, max),
    )


def merge_games(ours: Game, theirs: Game) -> Game:
    if _claim(ours) != _claim(theirs):
        return min(ours, theirs, key=_claim)
    return ours._replace(
        round=ours.round.merge(theirs.round),
        draft=max(ours.draft, theirs.draft),
        hinted=ours.hinted or theirs.hinted,
        late=ours.late or theirs.late,
        follows=max(ours.follows, theirs.follows),
        par=max(ours.par, theirs.par),
        touched=max(ours.touched, theirs.touched),
    )


def merge_results(ours: Results, theirs: Results) -> Results:
    return _union(ours, theirs, lambda one, other: min(one, other, key=_rank))


def _union(
    ours: Mapping[str, _Kept], theirs: Mapping[str, _Kept], join: Callable[[_Kept, _Kept], _Kept]
) -> Mapping[str, _Kept]:
    """`ours` itself comes back if nothing is new, which spares a rewrite."""
    if not ours:
        return theirs or ours
    if ours is theirs:
        return ours
    news = {}
    for key, value in theirs.items():
        known = ours.get(key)
        if known is None:
            news[key] = value
        elif known != value and (joined := join(known, value)) != known:
            news[key] = joined
    return {**ours, **news} if news else ours


def _claim(game: Game) -> tuple[int, str, str, tuple[object, ...]]:
    """The later deal holds the shelf; of two made at once, the older round."""
    return -game.deal, game.id, game.rules.name, game.round.dealt


def _rank(result: Result) -> tuple[int, int, bool, int, Result]:
    stands = MODES[result.mode].stands if result.mode in MODES else "first"
    when = {"first": result.ended, "best": 0, "last": -result.ended}[stands]
    outcomes: list[str] = [*Outcome, result.outcome]
    return when, outcomes.index(result.outcome), result.late, result.guesses, result


def tidy(save: Save, on_show: str = "") -> Save:
    """Drop the games that hold nothing to come back to."""
    undoable = {game.follows for game in save.games.values() if not game.past}
    kept, finished = {}, dict.fromkeys(MODES, 0)
    for game in sorted(save.games.values(), key=lambda each: (-each.touched, each.shelf)):
        if game.shelf != on_show and (game.past or not game.mode.random):
            finished[game.mode.name] += game.over or game.past
            too_old = finished[game.mode.name] > FINISHED_GAMES_KEPT and game.id not in undoable
            if game.blank or (too_old and (game.over or game.past)):
                continue
        kept[game.shelf] = game
    return save._replace(games=kept)
