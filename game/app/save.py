"""Everything that is kept, and the one merge that joins two copies of it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from game.app.modes import MODES
from game.app.sheet import Sheet
from game.engine.results import OUTCOMES, Result, Results
from game.engine.rules import CLASSIC

THEMES = ("system", "light", "dark")

# Finished daily and challenge rounds whose guesses stay. Older ones keep just their result.
FINISHED_SHEETS_KEPT = 14


class Settings(NamedTuple):
    """`changed` comes first, so the greater settings are the later ones."""

    changed: int = 0
    rules: str = CLASSIC.name
    theme: str = THEMES[0]


class Save(NamedTuple):
    # When the player last erased everything. All from before that is void.
    erased: int = 0
    settings: Settings = Settings()
    sheets: Mapping[str, Sheet] = MappingProxyType({})
    results: Results = MappingProxyType({})

    def with_sheet(self, sheet: Sheet) -> "Save":
        return self._replace(sheets={**self.sheets, sheet.slot: sheet})


def merge(ours: Save, theirs: Save) -> Save:
    """Neither the order of merges nor their repetition changes the outcome."""
    if ours.erased != theirs.erased:
        return ours if ours.erased > theirs.erased else theirs
    sheets = dict(ours.sheets)
    for slot, sheet in theirs.sheets.items():
        sheets[slot] = _merge_sheets(sheets.get(slot, sheet), sheet)
    return Save(
        ours.erased,
        max(ours.settings, theirs.settings),
        sheets,
        merge_results(ours.results, theirs.results),
    )


def _merge_sheets(ours: Sheet, theirs: Sheet) -> Sheet:
    if ours == theirs:
        return ours
    if _claim(ours) != _claim(theirs):
        return min(ours, theirs, key=_claim)
    return ours._replace(
        round=ours.round._replace(given_up=ours.round.given_up or theirs.round.given_up),
        hinted=ours.hinted or theirs.hinted,
        late=ours.late or theirs.late,
        draft=max(ours.draft, theirs.draft),
    ).with_turns(
        zip(ours.turns + theirs.turns, ours.round.guesses + theirs.round.guesses, strict=True)
    )


def _claim(sheet: Sheet) -> tuple[int, str, str, str]:
    """The later deal holds the slot; of two made at once, the older round."""
    return -sheet.deal, sheet.id, sheet.rules.name, sheet.round.code


def merge_results(ours: Results, theirs: Results) -> Results:
    """One result a round. `ours` itself comes back if nothing is new, which spares a rewrite."""
    if not ours:
        return theirs or ours
    if ours is theirs:
        return ours
    news = {
        round_id: result
        for round_id, result in theirs.items()
        if (known := ours.get(round_id)) is None
        or (known != result and _rank(result) < _rank(known))
    }
    return {**ours, **news} if news else ours


def _rank(result: Result) -> tuple[int, int, bool, int, Result]:
    when = {"first": result.ended, "best": 0, "last": -result.ended}[MODES[result.mode].stands]
    return when, OUTCOMES.index(result.outcome), result.late, result.guesses, result


def tidy(save: Save) -> Save:
    """Drop daily and challenge sheets that hold nothing to come back to."""
    fixed = [sheet for sheet in save.sheets.values() if not sheet.mode.rolled]
    finished = sorted(
        (save.results[sheet.id].ended, sheet.slot)
        for sheet in fixed
        if sheet.over and sheet.id in save.results
    )
    spent = {slot for _, slot in finished[:-FINISHED_SHEETS_KEPT]}
    spent.update(sheet.slot for sheet in fixed if sheet.blank)
    return save._replace(sheets={k: sheet for k, sheet in save.sheets.items() if k not in spent})
