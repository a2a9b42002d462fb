"""A port to listen at, without asking anyone to choose one."""

import errno
import os
import socket

LAST_PORT = 65535
_TRIES = 20


def listen_near(wanted: int) -> socket.socket:
    """A socket that listens on loopback: at that port, at one soon after it, or else at any."""
    nearby = range(wanted, min(wanted + _TRIES, LAST_PORT + 1))
    return socket.create_server(("127.0.0.1", next(filter(_is_free, nearby), 0)))


def _is_free(port: int) -> bool:
    """Whether phones could be let in at a port, and `localhost` would lead to nobody else.

    It binds without listening, which raises no firewall's question.
    """
    places = {"127.0.0.1": socket.AF_INET, "0.0.0.0": socket.AF_INET, "::1": socket.AF_INET6}
    for host, family in places.items():
        try:
            with socket.socket(family) as probe:
                if os.name == "posix":  # or the last run's closed connections would hold it
                    probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind((host, port))
        except OSError as error:
            # A computer may well have no IPv6.
            if family == socket.AF_INET or error.errno == errno.EADDRINUSE:
                return False
    return True
