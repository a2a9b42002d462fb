"""`backup`: one consistent copy of the site, taken while people play."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from config.hosting import archives, databases
from config.hosting.asking import path_of


class Command(BaseCommand):
    help = "Write the database and the secret key to a tar file, which `restore` reads."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="the file to write, which must not exist yet")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        target = path_of(file)
        if target.exists():
            raise CommandError(f"{target} already exists. Choose another name.")
        if not target.parent.is_dir():
            raise CommandError(f"There is no folder {target.parent}. Make it, or choose another.")
        if not databases.applied(connection):
            name = connection.settings_dict["NAME"]
            raise CommandError(
                f"{name} holds no site to back up. Check RECREO_DATA_DIR and DATABASE_URL."
            )
        databases.check_sound(connection)
        archives.write(target)
        self.stdout.write(f"Wrote {target}. It holds the secret key: keep it private.")
