"""Every row of a site into a database of either kind, a batch at a time.

`dumpdata` and `loaddata` would round times to the millisecond, by which games are ordered, save one
row at a time, and know only today's models.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any

from django.core.management.color import no_style
from django.db import transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from config.hosting.databases import Migrations, applied
from config.hosting.schemas import models_at

# Gives a model's rows, each as the values of its concrete fields.
Rows = Callable[[type[Model]], Iterator[Sequence[Any]]]

_BATCH = 1000


def copy_rows(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> int:
    """Fill a database from another that has had the same migrations."""
    return fill(target, rows_of(source))


def rows_of(database: BaseDatabaseWrapper) -> Rows:
    """The rows in a database."""
    return lambda model: (
        model._base_manager.using(database.alias).order_by("pk").values_list().iterator(_BATCH)
    )


def fill(target: BaseDatabaseWrapper, rows: Rows) -> int:
    """Replace all that Recreo's tables hold, in one transaction, and say how many rows came."""
    had = applied(target)
    models, style = models_at(had), no_style()
    with transaction.atomic(target.alias), target.cursor() as cursor:
        # A rollback undoes what PostgreSQL's sequences are set to only if they were restarted.
        flush = target.ops.sql_flush(style, list(models), reset_sequences=True)
        target.ops.execute_sql_flush(flush)
        if target.vendor == "postgresql":
            # A migration in this same transaction leaves some keys checked row by row.
            cursor.execute("SET CONSTRAINTS ALL DEFERRED")
        total = sum(_insert(target, model, rows(model)) for model in models.values())
        # Or the next new row would take an id that a copied one has.
        for statement in target.ops.sequence_reset_sql(style, list(models.values())):
            cursor.execute(statement)
        _record(target, had)
    return total


def _record(target: BaseDatabaseWrapper, had: Migrations) -> None:
    """Keep the list of migrations true of these tables, if the rows were a newer library's."""
    recorder, copied = MigrationRecorder(target), applied(target)
    for migration in copied - had:
        recorder.record_unapplied(*migration)
    for migration in had - copied:
        recorder.record_applied(*migration)


def _insert(target: BaseDatabaseWrapper, model: type[Model], rows: Iterator[Sequence[Any]]) -> int:
    """Add rows just as they are, and count them. `bulk_create` would stamp some with the time."""
    fields, quote, count = model._meta.concrete_fields, target.ops.quote_name, 0
    columns = ", ".join(quote(str(field.column)) for field in fields)
    marks = ", ".join(["%s"] * len(fields))
    with target.cursor() as cursor:
        while batch := list(islice(rows, _BATCH)):
            stored = [
                [f.get_db_prep_save(value, target) for f, value in zip(fields, row, strict=True)]
                for row in batch
            ]
            cursor.executemany(
                f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({marks})", stored
            )
            count += len(batch)
    return count
