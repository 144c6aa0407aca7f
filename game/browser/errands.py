"""Buttons that ask the browser for something: sharing, copying, files, scrolling."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from game.app import wording
from game.app.actions import Action, Press, Restore, Tell
from game.app.backup import MOST_BYTES, TOO_BIG, read_backup
from game.app.save_format import GAME, encode
from game.app.sharing import share_text
from game.browser import dom
from game.browser.address import EMBEDDED, HOME
from game.browser.session import Session


def _share(session: Session) -> None:
    state = session.state
    _send(session, share_text(state.sheet, HOME, state.today))


def _invite(session: Session) -> None:
    _send(session, wording.INVITATION.format(link=dom.one("#invitation-link").value))


def _copy_snippet(session: Session) -> None:
    def copied() -> None:
        dom.one("#snippet-copied").textContent = wording.COPIED

    text = dom.one("#snippet").value
    dom.spawn(_copy(session, text, _ask("clipboard", text), copied))


def _send(session: Session, text: str) -> None:
    """By the share sheet on a phone, else the clipboard, else as text to select."""
    # Safari allows either only during the tap itself, so ask now and await later.
    sheet = _ask("share", text) if window.matchMedia("(pointer: coarse)").matches else None
    copying = None if sheet else _ask("clipboard", text)

    async def finish() -> None:
        refusal = await _refusal(sheet)
        if refusal in ("", "AbortError"):
            session.dispatch(Tell(wording.SHARE_CANCELLED if refusal else wording.SHARED))
        else:
            pending = copying or _ask("clipboard", text)
            await _copy(session, text, pending, lambda: session.dispatch(Tell(wording.COPIED)))

    dom.spawn(finish())


async def _copy(session: Session, text: str, pending: Any, copied: Callable[[], None]) -> None:
    if await _refusal(pending):
        session.dispatch(Press("offer-text", text))
    else:
        copied()


def _ask(way: str, text: str) -> Any:
    """The browser's promise, or None where it lacks the feature."""
    try:
        if way == "share":
            return window.navigator.share(dom.plain({"text": text}))
        return window.navigator.clipboard.writeText(text)
    except (JsException, AttributeError, TypeError):
        return None


async def _refusal(pending: Any) -> str:
    """The name of the error, or nothing if all went well."""
    if pending is None:
        return "NotSupportedError"
    try:
        await pending
    except JsException as error:
        return str(error.name)
    return ""


def _export(session: Session) -> None:
    session.dispatch()
    name = f"{GAME}-{session.state.today}.json"
    blob = window.Blob.new(
        dom.plain([encode(session.state.save) + "\n"]), dom.plain({"type": "application/json"})
    )
    url = window.URL.createObjectURL(blob)
    dom.make("a", href=url, download=name).click()
    window.setTimeout(window.URL.revokeObjectURL, 60_000, url)
    session.dispatch(Tell(wording.BACKUP_SAVED.format(name=name)))


def import_backup(session: Session) -> None:
    field = dom.one("#backup-file")
    file = dom.or_none(field.files.item(0))

    async def read() -> Action:
        if file.size > MOST_BYTES:
            return Tell(TOO_BIG)
        try:
            backup = read_backup((await file.arrayBuffer()).to_bytes())
        except JsException:
            return Tell(wording.BACKUP_UNREADABLE)
        return Tell(backup) if isinstance(backup, str) else Restore(backup)

    async def finish() -> None:
        session.dispatch(await read())
        # Otherwise choosing the same file again is no change.
        field.value = ""

    if file is not None:
        dom.spawn(finish())


def _unless_newer(errand: Callable[[Session], None]) -> Callable[[Session], None]:
    """This release sees nothing of a newer save, so it can't back it up, add to it or erase it."""
    return lambda session: (
        session.dispatch(Tell(wording.SAVE_NEWER)) if session.storage.newer else errand(session)
    )


def _help(session: Session) -> None:
    if EMBEDDED:
        session.dispatch(Press("panel", "help"))
    else:
        dom.focus(dom.one("#help"))
        window.scrollTo(0, dom.one("#help").offsetTop)


ERRANDS: dict[str, Callable[[Session], None]] = {
    "share": _share,
    "invite": _invite,
    "copy-snippet": _copy_snippet,
    "export": _unless_newer(_export),
    "import": _unless_newer(lambda _: dom.one("#backup-file").click()),
    "erase": _unless_newer(lambda session: session.dispatch(Press("erase"))),
    "pick-code": lambda session: session.dispatch(Press("pick-code", dom.one("#picked").value)),
    "help": _help,
}
