"""How long a connection waits for a lock."""

from typing import Any

from django.db.backends.base.base import BaseDatabaseWrapper

from config.environment import LOCK_WAIT_SECONDS


def limit_wait(connection: BaseDatabaseWrapper, seconds: float) -> None:
    """Give up on any lock after that long."""
    milliseconds = max(round(seconds * 1000), 1)  # PostgreSQL takes 0 for no limit
    setting = "PRAGMA busy_timeout" if connection.vendor == "sqlite" else "SET lock_timeout"
    with connection.cursor() as cursor:
        cursor.execute(f"{setting} = {milliseconds}")


def on_connecting(connection: BaseDatabaseWrapper, **signal: Any) -> None:
    """Set the usual limit. As a start-up option, PgBouncer would refuse it and a URL replace it."""
    limit_wait(connection, LOCK_WAIT_SECONDS)
