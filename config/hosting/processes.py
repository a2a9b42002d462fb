"""`serve` ends with its terminal, and its processes with it. Windows sees to both by itself."""

import os
import signal
import sys
import time
from threading import Thread

_SERVE = "SERVE_PROCESS_ID"


def lead() -> None:
    """In `serve`: stop cleanly on SIGTERM or a closed terminal, and let its children know it."""
    # uvicorn raises the signal again once it has stopped, which would skip what follows.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(0))
    if sys.platform != "win32":
        os.environ.setdefault(_SERVE, str(os.getpid()))
        # uvicorn would replace a handler with its own, which restarts the workers. They inherit
        # the mask, and so wait to be stopped in order.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGHUP})
        if signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:  # as it is not under nohup
            Thread(target=_stop_on_hangup, daemon=True).start()


def follow() -> None:
    """In a process that `serve` started: stop once `serve` is gone, even by kill -9."""
    if (serve := int(os.environ.get(_SERVE, os.getpid()))) != os.getpid():
        Thread(target=_stop_after, args=[serve], daemon=True).start()


def _stop_on_hangup() -> None:
    """Wait for the terminal to close, and stop."""
    signal.sigwait({signal.SIGHUP})
    os.kill(os.getpid(), signal.SIGTERM)


def _stop_after(parent: int) -> None:
    """Wait until this process has another parent, and stop."""
    while os.getppid() == parent:
        time.sleep(0.25)
    os.kill(os.getpid(), signal.SIGTERM)
