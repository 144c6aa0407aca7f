"""Reading a backup file and joining it to the save."""

import codecs

from game.app import wording
from game.app.save import Save, merge
from game.app.save_format import GAME, decode
from game.app.sheet import Sheet
from game.app.state import State

MOST_BYTES = 5_000_000
TOO_BIG = wording.BACKUP_TOO_BIG.format(megabytes=MOST_BYTES // 1_000_000)


def read_backup(data: bytes) -> Save | str:
    """The save in the file, or the sentence that refuses it."""
    if len(data) > MOST_BYTES:
        return TOO_BIG
    text = _text(data).strip("\ufeff\x1a \t\r\n")
    if not text:
        return wording.BACKUP_EMPTY
    if GAME not in text:
        return wording.BACKUP_FAULTS["foreign"]
    save, fault = decode(text)
    return wording.BACKUP_FAULTS[fault] if fault else save


def _text(data: bytes) -> str:
    """Editors re-save as UTF-16 in either byte order, with or without a mark."""
    if data.startswith(codecs.BOM_UTF16_LE) or data[1:2] == b"\0":
        return codecs.utf_16_le_decode(data, "replace", True)[0]
    if data.startswith((codecs.BOM_UTF16_BE, b"\0")):
        return codecs.utf_16_be_decode(data, "replace", True)[0]
    return data.decode(errors="replace")


def restore(state: State, backup: Save) -> State:
    """Two devices count their deals and erasures apart, so line those up before the merge."""
    save = state.save
    kept, sheets, passed_over = dict(save.sheets), {}, False
    for slot, theirs in backup.sheets.items():
        ours = save.sheets.get(slot)
        if ours is None:
            sheets[slot] = theirs
        elif theirs.blank:
            continue
        elif ours.id == theirs.id:
            if ours.blank:
                # Only looked at, so it doesn't make theirs late or outdate their draft.
                del kept[slot]
            if _one_attempt(ours, theirs):
                sheets[slot] = theirs._replace(deal=ours.deal)
        elif theirs.id in save.results:
            continue
        elif ours.blank or (_finished(ours, backup) and not theirs.over):
            sheets[slot] = theirs._replace(deal=ours.deal + 1)
        else:
            passed_over |= not theirs.over
    merged = merge(save._replace(sheets=kept), backup._replace(erased=save.erased, sheets=sheets))
    added = len(merged.results) - len(save.results)
    message = wording.BACKUP_KNOWN if merged == save else wording.BACKUP_ADDED.count_of(added)
    if passed_over:
        message = f"{message} {wording.BACKUP_ROUND_KEPT}"
    return state._replace(save=merged, panel=state.panel._replace(message=message))


def _finished(sheet: Sheet, backup: Save) -> bool:
    return sheet.over or sheet.id in backup.results


def _one_attempt(ours: Sheet, theirs: Sheet) -> bool:
    """Whether one carries on from the other. Two tries at the same code must not be added up."""
    return all(a == b for a, b in zip(ours.round.guesses, theirs.round.guesses, strict=False))
