"""Reading a backup file and joining it to the save, which it must never leave worse off."""

import codecs

from game.core.game import Game
from game.core.mode import Modes
from game.core.moment import Moment
from game.core.save import Save
from game.engine.kind import Phase
from game.engine.results import PLAYED, Result
from game.saves.format import GAME, Flaw, decode, encode
from game.saves.merge import merge, tidy
from game.text.message import Message, counted, msg

MOST_BYTES = 25_000_000
# Leaves room for a lifetime of further play, so that every export can be imported again.
_MOST_AFTER_IMPORT = 20_000_000

TOO_BIG = msg(
    "That file is over {megabytes} MB, the limit for a backup. Nothing changed.",
    megabytes=MOST_BYTES // 1_000_000,
)
_FLAWS = {
    Flaw.FOREIGN: msg("That file isn’t a Bulls and Cows backup. Nothing changed."),
    Flaw.DAMAGED: msg("That backup is damaged or cut short. Nothing changed."),
    Flaw.NEWER: msg("That backup is from a newer version. Reload the game and try again."),
}
_ROUND_KEPT = msg("Your round here was kept. Finish it and import again to get the backup’s round.")
_DIFFERENT = msg("Where a round went differently in the backup, this device’s was kept.")


def read_backup(data: bytes, modes: Modes) -> Save | Message:
    """The save in the file, or the message that refuses it."""
    if len(data) > MOST_BYTES:
        return TOO_BIG
    text = _text(data).strip("\ufeff\x1a \t\r\n")
    if not text:
        return msg("That file is empty. Nothing changed.")
    if GAME not in text:
        return _FLAWS[Flaw.FOREIGN]
    save, flaw = decode(text, modes)
    return _FLAWS[flaw] if flaw else save


def _text(data: bytes) -> str:
    """Editors re-save as UTF-16 in either byte order, with or without a mark."""
    if data.startswith(codecs.BOM_UTF16_LE) or data[1:2] == b"\0":
        return codecs.utf_16_le_decode(data, "replace", True)[0]
    if data.startswith((codecs.BOM_UTF16_BE, b"\0")):
        return codecs.utf_16_be_decode(data, "replace", True)[0]
    return data.decode(errors="replace")


def take_in(save: Save, backup: Save, now: Moment, modes: Modes) -> tuple[Save, list[Message]]:
    """The joined save, and an account of what came in and what was left out."""
    left_out: list[Message] = []
    games: dict[str, Game] = {}
    for theirs in tidy(backup).games.values():
        taken = _game(save, backup, theirs)
        if isinstance(taken, Game):
            games[taken.key] = taken
        elif taken:
            left_out.append(taken)
    # A round that goes on here is not ended by what happened elsewhere.
    going_on = {
        game.id
        for game in {**save.games, **games}.values()
        if game.under_way and not game.archived and game.key not in games
    }
    results = {}
    for result in backup.results.values():
        known = save.results.get(result.id)
        if result.id not in going_on and (known is None or _may_replace(known)):
            results[result.id] = result
        elif known is None or (known.outcome, known.guesses) != (result.outcome, result.guesses):
            left_out.append(_DIFFERENT)
    settings, remarks = save.settings, []
    if backup.settings[1:] != settings[1:] and backup.settings.changed > settings.changed:
        settings = backup.settings._replace(changed=now.after(settings.changed))
        remarks.append(msg("Its settings, such as rules and theme, replaced yours."))
    elif backup.settings[1:] != settings[1:]:
        left_out.append(msg("Your settings here are newer, so they were kept."))
    # Two devices count their erasures apart, so the backup's count means nothing here.
    joined = merge(save, Save(save.erased, settings, games, results, backup.unknown_rounds), modes)
    if len(encode(joined)) > _MOST_AFTER_IMPORT:
        return save, [msg("That backup and your data are too large together. Nothing changed.")]
    came_in = _came_in(save, joined, list(games.values())) + remarks
    if came_in:
        came_in.insert(0, msg("Backup imported."))
    elif not left_out:
        came_in.append(msg("Nothing new in that backup."))
    return joined, [*came_in, *dict.fromkeys(left_out)]


def _may_replace(known: Result) -> bool:
    """Only an ending that was taken back gives way, and then only to a later one."""
    return known.outcome not in PLAYED and known.outcome == "undone"


def _game(save: Save, backup: Save, theirs: Game) -> Game | Message | None:
    """The game to take, or why it was left out, or None if there is nothing to take."""
    ours = save.games.get(theirs.key)
    if theirs.blank:
        return None
    if theirs.archived:
        return None if ours else theirs
    if theirs.id in save.results and not _may_replace(save.results[theirs.id]):
        same = ours is None or ours.id != theirs.id or _carries_on(ours, theirs)
        return None if same else _DIFFERENT
    if ours is None:
        return theirs
    # Two devices count their deals apart too. A higher deal takes the shelf whole.
    taken = theirs._replace(deal=ours.deal + 1)
    if ours.id == theirs.id and not ours.blank:
        if _carries_on(ours, theirs):
            return None
        if not _carries_on(theirs, ours) or theirs.round.phase is Phase.LOST:
            return _DIFFERENT
        return taken._replace(hinted=ours.hinted or theirs.hinted, late=ours.late)
    if ours.blank and not ours.follows:
        return taken
    if theirs.over:
        # Its result comes in, and its rows are kept for review.
        past = theirs.to_archive()
        return None if past.key in save.games else past
    return taken if ours.over else _ROUND_KEPT


def _carries_on(later: Game, earlier: Game) -> bool:
    """Whether it holds all of the other and perhaps more. Two attempts must not be added up."""
    moves = earlier.round.moves
    same_deal = (later.rules, later.round.dealt) == (earlier.rules, earlier.round.dealt)
    return same_deal and later.round.moves[: len(moves)] == moves and later.over >= earlier.over


def _came_in(before: Save, after: Save, games: list[Game]) -> list[Message]:
    def played(save: Save) -> int:
        return sum(result.outcome in PLAYED for result in save.results.values())

    account = []
    if finished := played(after) - played(before):
        one = counted(
            "It brought {count} more finished round.",
            "It brought {count} more finished rounds.",
            finished,
        )
        account.append(one)
    if unfinished := sum(game.under_way and not game.archived for game in games):
        one = counted(
            "It brought {count} unfinished round.",
            "It brought {count} unfinished rounds.",
            unfinished,
        )
        account.append(one)
    return account
