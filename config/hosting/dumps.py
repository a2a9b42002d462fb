"""A PostgreSQL site's rows as a text file, in the blocks of COPY that its own programs write."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import Any, BinaryIO

from django.core.management import CommandError
from django.db import connection, transaction
from django.db.models import Field, JSONField, Model

from config.hosting.databases import Migrations
from config.hosting.schemas import own_tables

_HEADER = re.compile(r'COPY (?:(.+)\.)?"?(\w+)"? \((.+)\) FROM stdin;')
_END = b"\\."
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED = dict(zip("bfnrtv", "\b\f\n\r\t\v", strict=True))


class Damaged(Exception):
    """A dump cannot be read, by its own fault."""


def write(path: Path) -> Path:
    """Copy Recreo's tables as of one moment, without holding up their writers.

    It asks the database for the columns, so an older or a newer Recreo's site is copied as well.
    """
    quote = connection.ops.quote_name
    with transaction.atomic(), connection.cursor() as cursor, path.open("wb") as file:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        cursor.execute("SET LOCAL DateStyle = ISO")
        for table in map(quote, own_tables(connection)):
            cursor.execute(f"SELECT * FROM {table} LIMIT 0")
            copy = f"COPY {table} ({', '.join(quote(one.name) for one in cursor.description)})"
            file.write(f"{copy} FROM stdin;\n".encode())
            with connection.wrap_database_errors, cursor.copy(f"{copy} TO stdout") as rows:
                file.writelines(rows)
            file.write(_END + b"\n")
    return path


def convert(custom: Path) -> Path:
    """The rows in a file of pg_dump's own format, which Recreo 2.0 and earlier wrote."""
    if not shutil.which("pg_restore"):
        raise CommandError(
            "pg_dump made this backup, and there is no pg_restore here to read it. "
            "Install PostgreSQL's client programs."
        )
    path = custom.with_suffix(".sql")
    command = ["pg_restore", "--data-only", f"--file={path}", str(custom)]
    english = os.environ | {"LC_ALL": "C"}
    result = subprocess.run(command, env=english, capture_output=True, text=True, errors="replace")
    if not result.returncode:
        return path
    said = " ".join(result.stderr.split())
    if re.search("unsupported version|support compression", said):
        raise CommandError(
            f"This pg_restore is older than the pg_dump that made the backup ({said}). "
            "Install newer client programs of PostgreSQL's."
        )
    if said.startswith("pg_restore:") and "output file" not in said:
        raise Damaged(said)
    raise CommandError(f"pg_restore failed ({said}). Mend that, and try again.")


class Dump:
    """The tables of one schema in such a file. Those that `write` wrote are in the schema ""."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._blocks: dict[str, tuple[list[str], int]] = {}  # the columns, and where the rows begin

    @classmethod
    def by_schema(cls, path: Path) -> dict[str, "Dump"]:
        """Find every table in a file."""
        found: dict[str, Dump] = {}
        with path.open("rb") as file:
            for line in file:
                if header := _HEADER.match(line.decode(errors="replace")):
                    schema, table, columns = header.groups("")
                    dump = found.setdefault(schema, cls(path))
                    dump._blocks[table] = columns.replace('"', "").split(", "), file.tell()
                if line.startswith(b"COPY "):
                    for _row in _block(file):
                        pass
        return found

    @property
    def migrations(self) -> Migrations:
        """The migrations that the site had had."""
        if "django_migrations" not in self._blocks:
            return set()
        return {(row["app"], row["name"]) for row in self._texts("django_migrations")}

    def check(self, model: type[Model]) -> None:
        """Raise unless all of a model's columns are here."""
        table = model._meta.db_table
        columns, _start = self._blocks.get(table, ([], 0))
        if any(field.column not in columns for field in model._meta.concrete_fields):
            raise Damaged(f"it lacks some or all of the table {table}")

    def rows(self, model: type[Model]) -> Iterator[list[Any]]:
        """A model's rows, as the values of its fields."""
        for row in self._texts(model._meta.db_table):
            yield [_value(field, row[str(field.column)]) for field in model._meta.concrete_fields]

    def _texts(self, table: str) -> Iterator[dict[str, str]]:
        """A table's rows, as they are written."""
        columns, start = self._blocks[table]
        with self._path.open("rb") as file:
            file.seek(start)
            for line in _block(file):
                yield dict(zip(columns, line.decode().split("\t"), strict=True))


def _block(file: BinaryIO) -> Iterator[bytes]:
    """The lines from here to the end of a table."""
    return takewhile(_END.__ne__, (line.rstrip(b"\r\n") for line in file))


def _value(field: "Field[Any, Any]", written: str) -> Any:
    """What COPY's text stands for."""
    if written == r"\N":
        return None
    text = _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[1], escape[1]), written)
    return json.loads(text) if isinstance(field, JSONField) else field.to_python(text)
