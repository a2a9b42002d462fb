"""`transfer`: move the whole site between the data folder's SQLite file and PostgreSQL."""

from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DEFAULT_DB_ALIAS, connections

from config.environment import DATABASE_FILE
from config.hosting import archives, databases
from config.hosting.asking import add_noinput, agrees
from config.hosting.copying import copy_rows
from config.hosting.preparation import migrate, up_to_date_copy


class Command(BaseCommand):
    help = (
        "Copy everything between the data folder's SQLite file and the PostgreSQL of DATABASE_URL."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("direction", choices=["to-postgresql", "to-sqlite"])
        add_noinput(parser)

    def handle(self, *args: Any, direction: str, interactive: bool, **options: Any) -> None:
        server, path = connections[DEFAULT_DB_ALIAS], settings.DATA_DIR / DATABASE_FILE
        if server.vendor != "postgresql":
            raise CommandError("Set DATABASE_URL to the PostgreSQL database, in either direction.")
        goes_up = direction == "to-postgresql"
        with databases.start_lock(), databases.opened(path) as file:
            source, target = (file, server) if goes_up else (server, file)
            databases.check_unused(target)
            if not databases.applied(source):
                name = source.settings_dict["NAME"]
                raise CommandError(f"{name} holds no site. Check RECREO_DATA_DIR and DATABASE_URL.")
            for database in (source, target):
                databases.check_known(databases.applied(database), database.settings_dict["NAME"])
            question = f"{target.settings_dict['NAME']} holds games. Type 'yes' to replace them: "
            if interactive and databases.has_games(target) and not agrees(question):
                self.stdout.write("Nothing was changed.")
                return
            if databases.applied(target):
                self.stdout.write(
                    f"What it replaces is kept in {archives.keep('replaced', target)}"
                )
            migrate()
            with up_to_date_copy(file) as copy:
                rows = copy_rows(copy, server) if goes_up else copy_rows(server, copy)
                if not goes_up:
                    databases.copy_file(copy, file)
        then = "with" if goes_up else "without"
        self.stdout.write(f"Copied {rows:,} rows. From now on, start Recreo {then} DATABASE_URL.")
