"""Where the pupils of a register stand. A rung is the pupil's, whatever device they play on."""

from collections.abc import Collection, Iterator
from datetime import datetime
from itertools import groupby
from operator import itemgetter

from django.db.models import QuerySet
from django.utils import timezone

from config.classroom.models import Pupil
from config.problems.history import COLUMNS, History, Placing, Try, counted
from config.problems.ladders import Ladder, Rung
from config.problems.models import Attempt

PUPIL = "entry__presence__pupil"


def attempts_of(ladder: Ladder, pupils: Collection[Pupil]) -> QuerySet[Attempt]:
    """Some pupils' attempts, less those that the host has struck out."""
    stands = {
        "entry__is_cleared": False,
        "entry__round__is_void": False,
        "entry__presence__is_present": True,
    }
    return ladder.attempts.objects.filter(**{f"{PUPIL}__in": pupils}, **stands)


def each_history(ladder: Ladder, pupils: Collection[Pupil]) -> Iterator[tuple[int, History]]:
    """Each pupil's id and way up a ladder, from one query. Only one is in memory at a time."""
    placings = {pupil.pk: _placing(ladder, pupil) for pupil in pupils}
    rows = counted(attempts_of(ladder, pupils)).order_by(PUPIL, "active_at")
    for id, own in groupby(rows.values_list(PUPIL, *COLUMNS).iterator(), itemgetter(0)):
        yield id, History(ladder, [Try.of(ladder, row[1:]) for row in own], placings.pop(id))
    for id, placing in placings.items():
        yield id, History(ladder, [], placing)


def histories(ladder: Ladder, pupils: Collection[Pupil]) -> dict[int, History]:
    """All of those at once, by id."""
    return dict(each_history(ladder, pupils))


def rung_of(ladder: Ladder, pupil: Pupil) -> Rung:
    """A pupil's own rung."""
    return ladder.rung(histories(ladder, [pupil])[pupil.pk].standing.rung)


def place(ladder: Ladder, pupil: Pupil, rung: Rung) -> None:
    """Put a pupil on a rung, from which the rule goes on. Call it under the room's lock."""
    pupil.placings[ladder.app] = [rung.level, timezone.now().isoformat()]
    pupil.save(update_fields=["placings"])


def _placing(ladder: Ladder, pupil: Pupil) -> Placing | None:
    """Where the host last put a pupil, if she has."""
    if ladder.app not in pupil.placings:
        return None
    level, moment = pupil.placings[ladder.app]
    return Placing(ladder.rung_of(level).number, datetime.fromisoformat(moment))
