"""Leaves a picture of the board for the next visit, just after each drawing."""

import asyncio
from zlib import adler32

from pyscript import document

from game.app.moves.opening import address
from game.app.rounds.links import Link
from game.app.rounds.modes import CLASSIC
from game.app.state import State
from game.browser import address as addresses
from game.browser import dom
from game.browser.session import Session
from game.browser.storage.storage import PICTURE
from game.views.parts import Scene
from game.views.snapshot import snapshot


class Pictures:
    """One is kept for each mode. Classic's is always there, since most visits begin with it."""

    def __init__(self, session: Session, scene: Scene, tasks: dom.Tasks) -> None:
        self._session, self._tasks = session, tasks
        self._scene = Scene(scene.voice, scene.page, moving=False)
        self._release = dom.attribute(document.documentElement, "data-release")
        # The address bar may be rewritten, but a host or a bookmark will use this one again.
        self._opened, self._opened_link = addresses.current(), addresses.read()
        self._due = False
        self._drawn: State | None = None

    def follow(self, state: State) -> None:
        if not self._due:
            self._due = True
            self._tasks.spawn(self._leave())

    async def _leave(self) -> None:
        # After the key has been handled and painted.
        await asyncio.sleep(0)
        self._due = False
        state, last, storage = self._session.state, self._drawn, self._session.storage
        if last and (last.save, last.shelf, last.today) == (state.save, state.shelf, state.today):
            return
        self._drawn = state
        links = [address(state)]
        # Best and the dot on Daily show in every mode's picture.
        if last and (last.save.results, last.save.settings) != (
            state.save.results,
            state.save.settings,
        ):
            storage.remove_all(PICTURE)
            last = None
        if last is None and state.sheet.mode is not CLASSIC and CLASSIC.name in state.save.sheets:
            links.append(Link())
        for link in links:
            text = snapshot(self._scene, state, link, self._addresses(state, link), self._release)
            storage.leave_picture(link.mode.name, text)

    def _addresses(self, state: State, link: Link) -> list[int]:
        """As checksums, since a challenge's address holds its code."""
        found = [addresses.of(link)]
        if link == address(state):
            found.append(addresses.current())
            opened = self._opened_link
            if opened in (link, link._replace(rules=state.sheet.rules)):
                found.append(self._opened)
        return [adler32(each.encode()) for each in dict.fromkeys(found)]
