"""Imports what start-up left out, once the game is ready, so that no first press waits for it."""

import asyncio
import gc
import sys
from contextlib import suppress
from importlib import import_module
from pkgutil import get_data

# Keys and painting get their turn between two imports.
_PAUSE_SECONDS = 0.02


async def warm_up() -> None:
    # The library's sitecustomize turned the collector off. What start-up made lasts for the life
    # of the page, so no collection need look at it again.
    gc.freeze()
    gc.enable()
    # The build lists the game's modules.
    for name in (get_data("game", "modules.txt") or b"").decode().split():
        if name not in sys.modules:
            await asyncio.sleep(_PAUSE_SECONDS)
            # A module that needs the coach waits until the coach is installed.
            with suppress(ImportError):
                import_module(name)
