"""Wires the game to the page. PyScript runs this file."""

import asyncio

from game.app.actions import Merge
from game.browser import address, back, coach, dom, host, inputs
from game.browser.crash_copy import CrashCopy
from game.browser.session import Session
from game.browser.storage import RESULTS, ROUNDS, Storage
from game.browser.views import page

# Some browsers leave IndexedDB hanging. Past this, the game starts and merges the copy later.
_SECONDS_FOR_THE_COPY = 1.5


async def play() -> None:
    copy = CrashCopy()
    copied = asyncio.ensure_future(copy.read(ROUNDS, RESULTS))
    await asyncio.wait([copied], timeout=_SECONDS_FOR_THE_COPY)

    storage = Storage(copy.write)
    saves = [storage.read(thorough=True)]
    in_time = copied.done()
    if in_time:
        saves += [storage.read_copy(*item) for item in copied.result().items()]
    early = inputs.take_early_input()
    session = Session(storage, saves, address.read())
    session.watch(page.draw, address.follow, back.follow, coach.follow)
    inputs.connect(session)
    dom.mark(dom.root, data_state="ready")
    dom.announce("ready")
    if address.EMBEDDED:
        host.greet()
        session.watch(host.report)
    inputs.play_early_input(session, early)

    if not in_time:
        for item in (await copied).items():
            if late := storage.read_copy(*item):
                session.dispatch(Merge(late))
    if not storage.newer:
        copy.accept_writes()


dom.spawn(play())
dom.announce("started")
