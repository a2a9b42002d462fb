"""What the host is told when the disk or the database fails a command."""

import errno
import sqlite3

from django.conf import settings
from django.db import Error

# What is no bug of ours.
FAILURES = (Error, sqlite3.Error, OSError)

FULL = "The disk is full. Free some space and try again"
_READ_ONLY = (
    "Cannot write in {folder}. Let this user write there and in its files, or set RECREO_DATA_DIR"
)
LOCKED = "The database is locked by another program. Close it, or wait for it, and try again"
DAMAGED = (
    "The SQLite file in {folder} is damaged. Replace it from a backup with `recreo restore FILE`, "
    "or move it away"
)
_NO_TABLES = "The database lacks Recreo's tables, or some are old. Run `recreo serve` once"
_AWAY = "Cannot use PostgreSQL. Check that it is running, and that DATABASE_URL is right"
_BUILT_ON = (
    "Another program's view or foreign key depends on Recreo's tables, so they were left as they "
    "were. Drop it, and try again"
)
_OTHER = "Check the path, its disk and its permissions"
_UNSOUND = "Cannot read or write {folder}. Check that its disk is sound and not full"
OF_THE_DISK = (_READ_ONLY, _UNSOUND, _OTHER)

# By SQLite's result codes, PostgreSQL's SQLSTATE classes and the system's error numbers.
_CURES = {
    "SQLITE_FULL": FULL,
    "SQLITE_IOERR": _UNSOUND,
    "SQLITE_READONLY": _READ_ONLY,
    "SQLITE_CANTOPEN": _READ_ONLY,
    "SQLITE_BUSY": LOCKED,
    "SQLITE_LOCKED": LOCKED,
    "SQLITE_CORRUPT": DAMAGED,
    "SQLITE_NOTADB": DAMAGED,
    "SQLITE_ERROR": _NO_TABLES,
    "53100": "PostgreSQL's disk is full. Free some space there and try again",
    "55P03": LOCKED,
    "42P01": _NO_TABLES,
    "42703": _NO_TABLES,
    "42P07": "Another program has a table by one of Recreo's names. Give Recreo its own database",
    "2BP01": _BUILT_ON,
    "0A000": _BUILT_ON,
    "42501": "PostgreSQL refuses this user. Make it the owner of the database in DATABASE_URL",
    "25006": "PostgreSQL takes no writes. Point DATABASE_URL at the primary server",
    "XX00": "PostgreSQL's data is damaged. Replace it from a backup with `recreo restore FILE`",
    "ENOSPC": FULL,
    "EDQUOT": FULL,
    "EFBIG": FULL,
}


def explain(error: BaseException) -> str:
    """One line with the cause, the cure, and the first line of what the system said."""
    said = str(error).strip().partition("\n")[0]
    return f"{cure_for(error).format(folder=settings.DATA_DIR)} ({said})."


def cure_for(error: BaseException) -> str:
    """Which of the texts above fits a failure."""
    cause = error
    while cause.__cause__ or isinstance(cause.__context__, Error):
        cause = cause.__cause__ or cause.__context__ or cause
    if isinstance(error, OSError):
        code = errno.errorcode.get(error.errno or 0, "")
        is_ours = str(error.filename).startswith(str(settings.DATA_DIR))
        otherwise = _READ_ONLY if is_ours and code in {"EACCES", "EPERM", "EROFS"} else _OTHER
    else:
        code = getattr(cause, "sqlite_errorname", "") or getattr(cause, "sqlstate", "") or ""
        otherwise = DAMAGED if code.startswith("SQLITE") else _AWAY
    return next((cure for start, cure in _CURES.items() if code.startswith(start)), otherwise)
