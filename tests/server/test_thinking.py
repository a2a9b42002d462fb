"""Hints and reviews wait in queues of their own, for a process of their own."""

import asyncio
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import pytest

from config.server.lanes import MOST_WAITING, Lane, Refused
from tests.servers import eventually

pytestmark = pytest.mark.once


def children(server):
    tasks = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    return [int(pid) for task in tasks for pid in task.read_text().split()]


def helper_of(server):
    return next(
        p for p in children(server) if b"spawn_main" in Path(f"/proc/{p}/cmdline").read_bytes()
    )


def is_running(pid):
    status = Path(f"/proc/{pid}/status")
    return status.exists() and "State:\tZ" not in status.read_text()


@pytest.fixture
def player(new_server):
    """Someone whose hint has started the helper. The server is their `server`."""
    server = new_server().start()
    player = server.visitor()
    player.clave()
    assert player.act("hint").value("data-hint")
    player.server = server
    return player


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
def test_the_helper_ends_with_the_server(player, how):
    started = children(player.server)
    assert helper_of(player.server) in started
    player.server.process.send_signal(how)
    eventually(lambda: not any(map(is_running, started)))
    assert "Traceback" not in player.server.output


def test_a_helper_that_dies_is_replaced(player):
    os.kill(helper_of(player.server), signal.SIGKILL)
    player.clave()  # the first game has its hint already
    assert [player.act("hint").status for _ in range(2)] == [429, 200]


def test_moves_pass_a_full_queue_whose_excess_is_told_to_try_again(player):
    server, helper = player.server, helper_of(player.server)
    player.guess(server.secret(player.path))
    review, bystander = f"{player.path}repaso/", server.visitor()
    bystander.tres()
    os.kill(helper, signal.SIGSTOP)
    with ThreadPoolExecutor(MOST_WAITING + 5) as pool:
        asked = [pool.submit(player.twin().get, review) for _ in range(MOST_WAITING + 5)]
        eventually(lambda: sum(one.done() for one in asked) == 5)
        assert all("ocupados" in one.result().alerts[0] for one in asked if one.done())
        assert bystander.play(4).status == bystander.get("/").status == 200
        os.kill(helper, signal.SIGCONT)
    assert sum(one.result().status == 200 for one in asked) == MOST_WAITING


def test_work_whose_turn_does_not_come_in_time_is_never_done():
    async def main():
        lane, release, done = Lane("test", 1, patience=0.5), Event(), []
        first = asyncio.create_task(lane.run(release.wait))
        await asyncio.sleep(0.1)
        with pytest.raises(Refused):
            await lane.run(lambda: done.append(1))
        release.set()
        return await first, await lane.run(lambda: done)

    assert asyncio.run(main()) == (True, [])
