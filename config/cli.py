"""The command line behind both `manage.py` and `recreo`."""

import os
import sqlite3
import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line
from django.db import Error

from config import __version__
from config.management.failures import explain

# These work on a site's tables, so they make them or bring them up to date first, as `serve` does.
_NEED_TABLES = (
    *("anonymise", "axes_", "changepassword", "clearsessions", "createsuperuser"),
    *("dumpdata", "loaddata", "reset_games"),
)


def main() -> None:
    """Run a management command. A failure that is no bug is one line, with its cause and cure."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    words = sys.argv[1:]
    if words == ["version"] or "--version" in words:
        print(f"Recreo {__version__}")
        return
    try:
        # Django hides an error in the settings behind "Unknown command", so load them first.
        settings.INSTALLED_APPS  # noqa: B018
        if words and not {"-h", "--help"} & set(words):
            _prepare(words)
        execute_from_command_line()
    except (ImproperlyConfigured, CommandError) as error:
        sys.exit(str(error))
    except (Error, sqlite3.Error, OSError) as error:
        if "--traceback" in words:
            raise
        sys.exit(explain(error))
    except EOFError:
        sys.exit("Nobody answered. Run this command in a terminal.")
    except KeyboardInterrupt:
        sys.exit(130)


def _prepare(words: list[str]) -> None:
    """Get the database ready for a command, or refuse one that this Recreo must not touch."""
    if words[0].startswith((*_NEED_TABLES, "migrate")):
        django.setup()
        from config.management import preparation

        if words[0] == "migrate":
            preparation.check_known()
        else:
            preparation.prepare_database(may_upgrade="--dry-run" not in words)
