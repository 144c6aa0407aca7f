"""A server like GitHub Pages at the far end of a slow link."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.command.server import Handler, Server

_BYTES_A_SECOND = 10_000_000 / 8
_LATENCY = 0.08
_CHUNK = 8192


class Throttled(Handler):
    server: "Link"

    def do_GET(self) -> None:  # noqa: N802
        time.sleep(_LATENCY if self.server.throttling else 0)
        super().do_GET()

    def send_body(self, body: bytes) -> None:
        self.server.sent.append((time.time(), self.path, len(body)))
        for start in range(0, len(body), _CHUNK):
            chunk = body[start : start + _CHUNK]
            if self.server.throttling:
                time.sleep(self.server.queue(len(chunk)))
            self.wfile.write(chunk)


class Link(Server):
    def __init__(self, site: Path) -> None:
        super().__init__(site, prefix="/bulls-and-cows/", max_age=600, handler=Throttled)
        # When each body was begun, its path and its size.
        self.sent: list[tuple[float, str, int]] = []
        self.throttling = True
        self._free_at = 0.0
        self._lock = threading.Lock()

    @contextmanager
    def unthrottled(self) -> Iterator[None]:
        """For visits that are not timed."""
        self.throttling = False
        yield
        self.throttling = True

    def queue(self, size: int) -> float:
        """All connections share the link. Returns how long this chunk takes to get through."""
        with self._lock:
            now = time.monotonic()
            # A little credit, so that a sleep which overran doesn't slow the link.
            self._free_at = max(self._free_at, now - 0.005) + size / _BYTES_A_SECOND
            return max(0, self._free_at - now)


@contextmanager
def linked(site: Path) -> Iterator[Link]:
    with Link(site) as link:
        threading.Thread(target=link.serve_forever, daemon=True).start()
        try:
            yield link
        finally:
            link.shutdown()
