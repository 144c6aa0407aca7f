"""A host for the site that can be slowed, broken and redeployed."""

import socket
import threading
from contextlib import contextmanager, suppress

from tools.command.server import Handler, Server
from tools.environment import ROOT

DIST = ROOT / "dist"
_BLANK = ROOT / "tests/fixtures/blank.html"


class Recording(Handler):
    def do_GET(self):  # noqa: N802
        if self.server.stopped:
            self.close_connection = True
            return
        self.server.requests.append(self.path)
        super().do_GET()

    def send_body(self, body):
        if not self.server.held or self.server.held not in self.path:
            self.wfile.write(body)
            return
        # Each release of the semaphore lets a tenth through.
        step = len(body) // 10 + 1
        for start in range(0, len(body), step):
            self.server.tenths.acquire()
            if self.server.stopped:
                self.close_connection = True
                return
            self.wfile.write(body[start : start + step])


class Host(Server):
    def __init__(self, site, *, worker):
        super().__init__(site, prefix="/games/bulls/", max_age=600, handler=Recording)
        self.requests, self.held, self.stopped = [], "", False
        # The names of files that are answered with a page, as some hosts do for a missing one.
        self.mistaken = set()
        self.tenths = threading.Semaphore(0)
        # Without the service worker each start is a fifth cheaper, and nothing works offline.
        self.worker = worker

    def find(self, path):
        name = path.rpartition("/")[2]
        if name == "sw.js" and not self.worker:
            return None
        return _BLANK if name in {"blank.html", *self.mistaken} else super().find(path)

    def hold(self, name=".wasm"):
        self.held = name

    def let_through(self, tenths=100):
        self.tenths.release(tenths)

    def stop(self):
        """Drop every connection, open ones too."""
        self.stopped = True
        self.let_through()

    def restart(self):
        self.stopped, self.held = False, ""

    def file(self, name):
        (found,) = self.site.glob(f"assets/*/{name}")
        return found


@contextmanager
def running(server):
    """Serves until the block ends, and then drops the connections that a browser keeps open."""
    connections, accept = [], server.get_request

    def remember():
        connection, address = accept()
        connections.append(connection)
        return connection, address

    server.get_request = remember
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        for connection in connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        server.server_close()


@contextmanager
def hosting(site, *, worker=False):
    with running(Host(site, worker=worker)) as host:
        try:
            yield host
        finally:
            host.stop()
