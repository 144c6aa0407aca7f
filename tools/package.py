"""Lays out the command, the engine and the coach as the package that the wheel installs."""

import re
import shutil
from pathlib import Path

PACKAGE = "bulls_and_cows"
# Where each folder of the checkout goes in the package.
_FOLDERS = {"tools/command": ".", "game/engine": "engine", "game/coach": "coach"}
# A top-level `game` would collide with a student's own game.py, so the wheel has none.
_CHECKOUT_NAME = re.compile(rb"\bgame(?=\.(?:engine|coach)\b)|(?<=from )game(?= import )")


def copy_sources(root: Path, package: Path) -> None:
    """The files as they are, except that they import each other by the package's name."""
    for source, target in _FOLDERS.items():
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(root / source, package / target, ignore=ignore, dirs_exist_ok=True)
    for module in package.rglob("*.py"):
        module.write_bytes(_CHECKOUT_NAME.sub(PACKAGE.encode(), module.read_bytes()))
    (package / "py.typed").touch()
