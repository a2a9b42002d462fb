"""A real server gives back the time in which it was stopped, or asleep."""

import os
import signal
import time

from tests.servers import eventually

ASLEEP = 6


def test_no_time_passes_while_the_workers_sleep_or_are_down(new_server):
    server = new_server("--workers", "2").start()
    ana, luis = server.visitor(), server.visitor()
    luis.get(ana.tres(opponent="online").path)
    luis.act("join")
    eventually((server.folder / "heartbeat").exists)

    def seconds_left():
        return int(ana.reload().value("data-countdown"))

    time.sleep(2)
    before = seconds_left()
    os.killpg(server.process.pid, signal.SIGSTOP)
    time.sleep(ASLEEP)
    os.killpg(server.process.pid, signal.SIGCONT)
    assert before - 3 <= (after := seconds_left()) <= before + 2
    server.kill()
    time.sleep(ASLEEP)
    server.start()
    assert after - 4 <= seconds_left() <= after + 2
