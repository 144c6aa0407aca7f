"""Reading and merging saves, given the game's own list of modes."""

from game.modes import MODES
from game.saves import backup, format
from game.saves import merge as merging

encode = format.encode


def decode(text, *needs):
    return format.decode(text, MODES, *needs)


def merge(ours, theirs):
    return merging.merge(ours, theirs, MODES)


def read_backup(data):
    return backup.read_backup(data, MODES)
