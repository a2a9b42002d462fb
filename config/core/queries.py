"""Quicker forms of the few queries that every action runs.

Django takes several times longer to write such a query than the database takes to answer it, and
has no prepared statements of its own. This is the one place that leans on its compiler's methods.
"""

from copy import copy
from functools import cached_property
from typing import Any, Generic, TypeVar
from uuid import UUID, uuid4

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet, UUIDField
from django.http import Http404

Row = TypeVar("Row")

ID: "UUIDField[Any, Any]" = UUIDField()


class Lookup(Generic[Row]):
    """`Lookup(rows, "field")(id)` gives what `list(rows.filter(field=id))` does."""

    def __init__(self, rows: QuerySet[Any, Row], field: str = "pk") -> None:
        self.rows = rows
        self.field = field

    @cached_property
    def compiled(self) -> tuple[Any, Any, str]:
        """The query for some id, its compiler and its SQL, in which the id is the one parameter."""
        rows = self.rows.filter(**{self.field: uuid4()})
        compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, (_id,) = compiler.as_sql()
        converters = compiler.get_converters([column[0] for column in compiler.select])
        compiler.get_converters = lambda columns: converters
        return rows, compiler, sql

    def __call__(self, id: UUID) -> list[Row]:
        rows, compiler, sql = self.compiled
        # Copies, since each thread has a connection of its own.
        rows, compiler = rows.all(), copy(compiler)
        compiler.connection = connections[DEFAULT_DB_ALIAS]
        parameters = [ID.get_db_prep_value(id, compiler.connection)]
        compiler.as_sql = lambda: (sql, parameters)
        rows.query.get_compiler = lambda using: compiler
        return list(rows)

    def get_or_404(self, id: UUID) -> Row:
        """The one row with that id."""
        for row in self(id):
            return row
        raise Http404


def update_at_version(game: Model, version: int, changes: dict[str, Any]) -> bool:
    """`filter(pk=game.pk, version=version).update(**changes)`: whether it found the row."""
    connection = connections[DEFAULT_DB_ALIAS]
    quote = connection.ops.quote_name
    fields: list[Any] = [game._meta.get_field(name) for name in changes]
    columns = ", ".join(f"{quote(field.column)} = %s" for field in fields)
    values = [field.get_db_prep_save(changes[field.name], connection) for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(
            f"UPDATE {quote(game._meta.db_table)} SET {columns} WHERE id = %s AND version = %s",
            [*values, ID.get_db_prep_value(game.pk, connection), version],
        )
        return bool(cursor.rowcount)
