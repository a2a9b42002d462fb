"""A connection that a test can cut or overhear, in any browser."""

import re
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from select import select


class Cable(socketserver.ThreadingTCPServer):
    """Carries bytes from a loopback port of its own to a server's."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), None)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self._port, self._ends, self._is_cut = server.port, set(), False
        self.requests = []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        with self.cut():
            self.server_close()

    def finish_request(self, browser, address):
        self._ends.add(browser)
        with suppress(OSError), socket.create_connection(("127.0.0.1", self._port)) as server:
            other = {browser: server, server: browser}
            while not self._is_cut:
                end = select(other, [], [])[0][0]
                if not (data := end.recv(65536)):
                    break
                if end is browser:
                    self.requests += re.findall(r"^(\w+ /\S*) HTTP/", data.decode("latin-1"))
                other[end].sendall(data)
        self._ends.discard(browser)

    @contextmanager
    def cut(self):
        """Drop every connection, and any new one until the block ends."""
        self._is_cut = True
        for end in list(self._ends):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
        try:
            yield
        finally:
            self._is_cut = False
