"""What `serve` and `open` both do around the server itself."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from django.conf import settings

from config.environment import DATABASE_FILE, LOCK_WAIT_SECONDS
from config.hosting import daily, databases, processes
from config.server.heads import LimitedHeads
from config.server.thinking import leave_shut_folder


@contextmanager
def site_at(port: int) -> Iterator[str]:
    """Be the data folder's server, and leave its database whole at the end. Gives its address.

    This thread's connection stays open, so that `restore` on another machine sees it.
    """
    processes.lead()
    processes.follow()  # in debug mode the command runs again, in a child
    leave_shut_folder()
    _allow_many_streams()
    _url_file(str(os.getpid())).write_text(url := url_at(port))
    try:
        with daily.keeper.at_work():
            yield url
    finally:
        withdraw_url()
        if not databases.checkpoint():
            print(
                f"Another program has the database open, so {DATABASE_FILE} alone lacks the "
                "latest games. Close that program before you copy it, or use `recreo backup`.",
                file=sys.stderr,
            )


def url_at(port: int) -> str:
    """The site's address for a browser on this machine."""
    return settings.PUBLIC_URL or f"http://localhost:{port}"


def announced_url() -> str:
    """The address of another process that serves this data folder, or "" if none has given one."""
    for process in databases.other_servers():
        with suppress(FileNotFoundError):
            return _url_file(process).read_text()
    return ""


def withdraw_url() -> None:
    """Stop telling other commands where this server is."""
    with suppress(OSError):
        _url_file(str(os.getpid())).unlink()


def _url_file(process: str) -> Path:
    """Where a server notes its address, beside the lock that shows it to be alive."""
    folder: Path = settings.DATA_DIR / "servers"
    return folder / f"{process}.url"


def _allow_many_streams() -> None:
    """Each stream is an open file, and the usual allowance is 1,024 or less."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 10_240)), hard))


def options() -> dict[str, Any]:
    """How uvicorn is set up."""
    return {
        "http": LimitedHeads,
        # On Windows, asyncio's usual loop stops listening for good if a client drops as it is
        # accepted (python/cpython#93821), and its other loop holds only 512 sockets.
        "loop": "winloop:new_event_loop" if sys.platform == "win32" else "auto",
        "ws": "none",
        "log_level": "warning",
        "access_log": False,
        "server_header": False,
        "timeout_keep_alive": 75,  # past a load balancer's usual 60 s, so that it closes first
        "proxy_headers": bool(settings.TRUSTED_PROXIES),
        "forwarded_allow_ips": settings.TRUSTED_PROXIES,
        # Long enough for a write that waits for a lock to get its 503.
        "timeout_graceful_shutdown": LOCK_WAIT_SECONDS + 2,
    }
