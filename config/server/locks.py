"""How a connection waits for a lock, and gives up."""

from collections.abc import Callable
from typing import Any

from django.db import OperationalError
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
    if connection.vendor == "sqlite" and _close_on_failure not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _close_on_failure)


def _close_on_failure(
    execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]
) -> Any:
    """Run a statement, and close its cursor if it fails, which Django omits for BEGIN.

    Left open, it is collected later by any thread, which must then wait for this connection. If
    that thread holds the lock that this connection wants, every write stalls until one gives up.
    """
    try:
        return execute(sql, params, many, context)
    except OperationalError:
        context["cursor"].close()
        raise
