"""Every process ends with `serve`, however it ends, and none depends on where it was started."""

import os
import signal
import socket
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from tests.server.test_keeping import start_with_hangup
from tests.servers import eventually

pytestmark = pytest.mark.once


def processes(server):
    """The living members of the server's group. One keeps its port until its last thread ends."""
    found = set()
    for path in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            state, _parent, group = (path / "stat").read_text().rpartition(")")[2].split()[:3]
            is_alive = state != "Z" or len([*path.glob("task/*")]) > 1
            if int(group) == server.process.pid and is_alive:
                found.add(int(path.name))
    return found


def ask_for_a_hint(server):
    player = server.visitor()
    player.clave()
    assert player.act("hint").value("data-hint")


@pytest.mark.parametrize(
    ("workers", "debug", "send", "how"),
    [
        (2, "0", os.killpg, signal.SIGHUP),
        (2, "0", os.kill, signal.SIGKILL),
        (1, "1", os.kill, signal.SIGKILL),
    ],
    ids=["terminal closed", "killed", "killed in debug mode"],
)
def test_no_process_outlives_serve(new_server, workers, debug, send, how):
    server = new_server("--workers", workers, RECREO_DEBUG=debug)
    ask_for_a_hint(start_with_hangup(server, signal.SIG_DFL))
    assert len(processes(server)) > workers
    send(server.process.pid, how)
    eventually(lambda: not processes(server))
    socket.create_server(("127.0.0.1", server.port)).close()
    assert "Traceback" not in server.output


def test_under_nohup_a_closed_terminal_changes_nothing(new_server):
    server = start_with_hangup(new_server("--workers", 2), signal.SIG_IGN)
    before = processes(server)
    os.killpg(server.process.pid, signal.SIGHUP)
    with pytest.raises(subprocess.TimeoutExpired):
        server.process.wait(1.5)  # uvicorn looks at its signals twice a second
    assert (processes(server), server.visitor().get("/").status) == (before, 200)


@pytest.mark.parametrize("workers", [1, 2])
def test_hints_work_from_a_folder_that_the_user_cannot_enter(new_server, tmp_path, workers):
    server = new_server("--workers", workers)
    # Root ignores permissions until it gives up the capabilities to.
    humble = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] * (os.geteuid() == 0)
    shut = 'mkdir shut && cd shut && chmod 0 . && exec "$@"'
    server.command = ["sh", "-c", shut, "-", *humble, *server.command]
    ask_for_a_hint(server.start())
    (tmp_path / "shut").chmod(0o700)
