"""Installs the coach on first use, and runs its jobs in slices between key presses."""

import asyncio
import importlib
import site
import sys
import time
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

from pyscript import config, window

import game
from game.app import wording
from game.app.actions import Coached, Tell
from game.app.state import Answer, Job, State
from game.browser import dom
from game.browser.session import Session

_SLICE_SECONDS = 0.025
# A download that hangs must fail in the end, or it could never be retried.
_MOST_MILLISECONDS = 60_000
_INSTALLER = "/lib/installer.zip"

_installing: "asyncio.Future[None] | None" = None


def follow(session: Session, before: State | None) -> None:
    job = session.state.job
    if job and (before is None or job is not before.job):
        dom.spawn(_run(session, job))


async def _run(session: Session, job: Job) -> None:
    global _installing
    _installing = _installing or asyncio.ensure_future(_install())
    if not _installing.done():
        session.dispatch(Tell(wording.COACH_LOADING, busy=True))
    try:
        await _installing
    except Exception as error:
        window.console.warn(f"The coach was not installed: {error!r}")
        _installing = None
        session.dispatch(Coached(job, Answer(failed=True)))
        return

    from game.app.coaching import answer

    work, began = answer(job), time.monotonic()
    while session.state.job is job:
        try:
            next(work)
        except StopIteration as done:
            session.dispatch(Coached(job, done.value))
        if time.monotonic() - began > _SLICE_SECONDS:
            await asyncio.sleep(0)
            began = time.monotonic()


async def _install() -> None:
    paths = config["coach"]
    # Both at once, and by our own fetch, so that a failure here leaves nothing half done.
    installer, wheel = await asyncio.gather(_fetch(paths["installer"]), _fetch(paths["wheel"]))
    wheel_file = Path("/tmp", Path(paths["wheel"]).name)
    wheel_file.write_bytes(wheel)
    Path(_INSTALLER).write_bytes(installer)
    sys.meta_path.append(_InstallerFinder())
    importlib.invalidate_caches()

    import micropip

    await micropip.install(f"emfs:{wheel_file}", deps=False)
    game.__path__.append(f"{site.getsitepackages()[0]}/game")


async def _fetch(path: str) -> bytes:
    patience = window.AbortSignal.timeout(_MOST_MILLISECONDS)
    response = await window.fetch(path, dom.plain({"signal": patience}))
    if not response.ok:
        raise OSError(f"{path}: {response.status}")
    return bytes((await response.arrayBuffer()).to_bytes())


class _InstallerFinder:
    """Finds what only micropip needs, even inside packages that start-up loaded a part of."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        return PathFinder.find_spec(name, ["/".join([_INSTALLER, *name.split(".")[:-1]])])
