"""`reset_games`: delete stored games, and nothing else."""

import time
from argparse import ArgumentParser
from datetime import datetime
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db.models import QuerySet

from config.classroom.models import Classroom
from config.core.apps import GameConfig, game_apps, installed_games
from config.core.fields import squeeze
from config.hosting.asking import add_noinput, agrees, cutoff

BATCH = 100


class Command(BaseCommand):
    help = "Delete stored games. Admin accounts stay, and people can keep playing meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        names = _names()
        parser.add_argument(
            "--game",
            action="append",
            metavar="NAME",
            help=f"only this one, of: {names}; repeatable",
        )
        parser.add_argument(
            "--older-than",
            type=float,
            metavar="DAYS",
            help="only games idle for that long, and rooms only with --game salas",
        )
        parser.add_argument("--dry-run", action="store_true", help="count, but delete nothing")
        add_noinput(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        named = list(dict.fromkeys(map(game_named, options["game"] or [])))
        # A class's term lies idle all summer, and is not stale for that.
        spares_rooms = not named and options["older_than"] is not None
        games = named or (installed_games() if spares_rooms else game_apps())
        before = cutoff(options["older_than"] or 0)
        if spares_rooms:
            self.report_spared(before)
        doomed = {
            game: [model.idle_since(before) for model in game.game_models()] for game in games
        }
        announced = {}
        if options["dry_run"] or options["interactive"]:
            for game, querysets in doomed.items():
                announced[game] = sum(rows.count() for rows in querysets)
                self.report(game, announced[game], "would be deleted")
        if options["dry_run"] or (options["interactive"] and not confirmed()):
            self.stdout.write("Nothing was deleted.")
            return
        for game, querysets in doomed.items():
            self.report(game, deleted := sum(map(remove_in_batches, querysets)), "deleted")
            if (spared := announced.get(game, 0) - deleted) > 0:
                self.report(game, spared, "left alone: played, or deleted, since the count")

    def report_spared(self, before: datetime) -> None:
        """Print how many rooms stay although they are as idle as the games that go."""
        count = Classroom.idle_since(before).count()
        self.stdout.write(
            f"Salas: {count} idle {'room' if count == 1 else 'rooms'} spared. "
            "With --older-than, rooms go only under --game salas."
        )

    def report(self, game: GameConfig, count: int, fate: str) -> None:
        """Print one game's count."""
        self.stdout.write(
            f"{game.verbose_name}: {count} {'game' if count == 1 else 'games'} {fate}"
        )


def _names() -> str:
    """What `--game` takes."""
    return ", ".join(game.label if game.has_card else game.spellings[0] for game in game_apps())


def game_named(name: str) -> GameConfig:
    """The game with this name, however it is spaced, hyphenated or cased."""
    for game in game_apps():
        if squeeze(name) in map(squeeze, (game.label, *game.spellings)):
            return game
    names = _names()
    raise CommandError(f"There is no game called {name!r}. Choose from: {names}.")


def confirmed() -> bool:
    """Whether the host says yes."""
    return agrees("This cannot be undone. Type 'yes' to delete them: ")


def remove_in_batches(games: QuerySet[Any]) -> int:
    """Delete a few games at a time, so that memory stays flat and moves get their turn."""
    total = 0
    while True:
        started = time.monotonic()
        if not games.exists():
            return total
        total += games.model.remove(games[:BATCH])
        # SQLite's waiting writers retry at intervals rather than queue, so leave them a gap.
        time.sleep(time.monotonic() - started)
