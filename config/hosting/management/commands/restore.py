"""`restore`: put a backup in place of the site."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from config.hosting.asking import add_noinput, agrees, path_of
from config.hosting.restoring import restore

QUESTION = "The site holds games. Type 'yes' to replace them with the backup's: "


class Command(BaseCommand):
    help = "Replace the site with a backup, after checking it. What it replaces is kept."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="a file that `backup` wrote")
        add_noinput(parser)

    def handle(self, *args: Any, file: str, interactive: bool, **options: Any) -> None:
        archive = path_of(file)
        restored = restore(archive, may_replace_games=lambda: not interactive or agrees(QUESTION))
        if not restored:
            self.stdout.write("Nothing was changed.")
            return
        if restored.kept:
            self.stdout.write(f"What it replaced is kept in {restored.kept}")
        self.stdout.write(f"Restored {archive}. You can start the server.")
