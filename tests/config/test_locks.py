"""A thread that waits for SQLite's lock holds up no other."""

import gc
import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest
from django.db import OperationalError
from django.db.utils import ConnectionHandler

from config import environment
from config.server.locks import limit_wait


@pytest.fixture
def uncollected():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.once
def test_whoever_holds_the_lock_can_collect_what_a_failed_wait_left(
    tmp_path, django_db_blocker, uncollected
):
    path = tmp_path / "db.sqlite3"
    waiter = ConnectionHandler({"default": environment.sqlite(path)})["default"]
    waiter.inc_thread_sharing()

    def begin(seconds):
        limit_wait(waiter, seconds)
        try:
            waiter.set_autocommit(False, force_begin_transaction_with_broken_autocommit=True)
        except OperationalError:
            return False
        return True

    with django_db_blocker.unblock(), closing(waiter), ThreadPoolExecutor(1) as thread:
        waiter.connect()
        with closing(sqlite3.connect(path)) as holder:
            holder.execute("BEGIN IMMEDIATE")
            assert not begin(0)
            second = thread.submit(begin, 10)
            assert wait([second], timeout=0.2).not_done
            gc.collect()
        assert second.result()
