"""`anonymise`: replace the names of people who have not played for a while."""

import time
from argparse import ArgumentParser
from datetime import datetime
from typing import Any

from django.core.management import BaseCommand

from config.classroom.models import Classroom, erasure
from config.core.apps import game_models
from config.core.visitors import Visitor
from config.hosting.asking import add_noinput, agrees, cutoff
from config.people.models import Person


class Command(BaseCommand):
    help = "Replace the names of idle people wherever they are stored. Results stay."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--older-than", type=float, required=True, metavar="DAYS", help="idle for that long"
        )
        parser.add_argument("--dry-run", action="store_true", help="count, but change nothing")
        add_noinput(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        before = cutoff(options["older_than"])
        named = set(Person.objects.exclude(name="").values_list("pk", flat=True))
        named.update(*(model.named_visitors() for model in game_models()))
        idle = [visitor for visitor in named if _is_idle(visitor, before)]
        rooms = erasure.with_lists(Classroom.idle_since(before))
        if options["dry_run"] or options["interactive"]:
            self._report(len(idle), "would be anonymised")
            self._report_lists(rooms.count(), "would be anonymised")
            if options["dry_run"] or not agrees("This cannot be undone. Type 'yes' to go on: "):
                self.stdout.write("Nothing was changed.")
                return
        lists = sum(erasure.erase_list(room, before) for room in rooms)
        done = 0
        for visitor in idle:
            started = time.monotonic()
            if _is_idle(visitor, before):
                Person.erase_names(visitor)
                done += 1
            time.sleep(time.monotonic() - started)  # a gap for the moves that wait
        self._report(done, "anonymised")
        self._report_lists(lists, "anonymised")
        if done < len(idle):
            self._report(len(idle) - done, "left alone: they have played since the count")
        for visitor in list(Person.objects.filter(name="").values_list("pk", flat=True)):
            started = time.monotonic()
            Person.drop_if_spare(visitor)
            time.sleep(time.monotonic() - started)

    def _report(self, count: int, fate: str) -> None:
        """Print a count."""
        self.stdout.write(f"{count} {'person' if count == 1 else 'people'} {fate}")

    def _report_lists(self, count: int, fate: str) -> None:
        """Print a count of class lists, if there are any."""
        if count:
            noun = "room's list" if count == 1 else "rooms' lists"
            self.stdout.write(f"{count} {noun} {fate}")


def _is_idle(visitor: Visitor, since: datetime) -> bool:
    """Whether neither the visitor's profile nor any game that involves them has changed since."""
    everything = [Person.objects.filter(pk=visitor), *(m.involving(visitor) for m in game_models())]
    return not any(rows.filter(active_at__gt=since).exists() for rows in everything)
