"""The command line behind both `manage.py` and `recreo`."""

import os
import signal
import sys
from argparse import ArgumentParser
from pathlib import Path

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import (
    CommandError,
    execute_from_command_line,
    get_commands,
    load_command_class,
)

from config import __version__
from config.hosting.failures import FAILURES, explain

# These work on a site's tables, so they make them or bring them up to date first, as `serve` does.
_NEED_TABLES = (
    *("anonymise", "axes_", "changepassword", "clearsessions", "createsuperuser"),
    *("dumpdata", "loaddata", "reset_games"),
)


def main() -> None:
    """Run a management command. A failure that is no bug is one line, with its cause and cure."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    words = sys.argv[1:]
    common = ArgumentParser(add_help=False)
    common.add_argument("--version", action="version", version=f"Recreo {__version__}")
    common.add_argument("--traceback", action="store_true")
    options, _rest = common.parse_known_args(["--version"] if words == ["version"] else words)
    # Asked to stop, a command still undoes its work and clears its files.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
    try:
        # Django hides an error in the settings behind "Unknown command", so load them first.
        settings.INSTALLED_APPS  # noqa: B018
        from config.hosting import recovery  # each helper process imports this module too

        if recovery.leftovers():
            django.setup()
            recovery.recover()
        if words and words[0].startswith((*_NEED_TABLES, "migrate")):
            _prepare(words[0], words[1:])
        execute_from_command_line()
    except (ImproperlyConfigured, CommandError) as error:
        sys.exit(str(error))
    except FAILURES as error:
        if options.traceback:
            raise
        sys.exit(explain(error))
    except EOFError:
        sys.exit("Nobody answered. Run this command in a terminal.")
    except KeyboardInterrupt:
        sys.exit(130)


def _prepare(name: str, words: list[str]) -> None:
    """Get the database ready for a command that will run, as its own parser understands it."""
    django.setup()
    from config.hosting import preparation

    try:
        command = load_command_class(get_commands()[name], name)
        options = command.create_parser(Path(sys.argv[0]).name, name).parse_args(words)
    except (KeyError, CommandError):
        return  # Django is about to say what is wrong
    if name == "migrate":
        preparation.check_known()
    else:
        preparation.prepare_database(may_upgrade=not getattr(options, "dry_run", False))
