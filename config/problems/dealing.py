"""Gives each device of a round a problem of its own rung."""

from collections import defaultdict
from collections.abc import Sequence
from random import SystemRandom
from typing import Any

from django.db.models import F, Q, Window
from django.db.models.functions import RowNumber
from django.utils.translation import gettext as _

from config.classroom.models import Classroom, Entry, Presence, Pupil, Round
from config.core.refusals import NotYours, Refusal
from config.core.visitors import Visitor
from config.problems.climbers import PUPIL, histories
from config.problems.ladders import Ladder
from config.problems.making import distinct
from config.problems.models import UNREPEATED, Attempt, Purpose

# Disguises this far apart change the whole problem. The stride is prime.
DISGUISES = range(0, 200 * 104_729, 104_729)
# The `number` of a round's problem that is not one of its numbered few.
POOLED = 0


class Dealer:
    """Pupils on one rung share its problems, in disguise, so that the class can discuss them.

    It works under the room's lock, so it makes problems in place and waits for no helper.
    """

    def __init__(self, ladder: Ladder, round: Round, entries: Sequence[Entry]) -> None:
        self._ladder, self._round, self._entries = ladder, round, entries
        self._teams = defaultdict[Visitor | None, list[Pupil]](list)
        seats = Presence.objects.filter(lesson=round.lesson_id, is_present=True)
        seats = seats.filter(visitor__in=[entry.visitor for entry in entries], pupil__removed=False)
        for seat in seats.select_related("pupil").order_by("is_partner"):
            self._teams[seat.visitor].append(seat.pupil)
        pupils = [pupil for team in self._teams.values() for pupil in team]
        self._histories, self._seen = histories(ladder, pupils), self._lately(pupils)
        pooled = ladder.attempts.problems().filter(round=round, number=POOLED)
        self._pool = list(pooled.order_by("created_at"))

    def deal(self) -> list[Attempt]:
        """An unsaved attempt for each entry."""
        return [self._attempt(entry, self._teams[entry.visitor]) for entry in self._entries]

    def _lately(self, pupils: list[Pupil]) -> dict[tuple[int, int], list[Any]]:
        """The data of each pupil's latest problems and all of this round's, by pupil and level."""
        attempts = self._ladder.attempts.objects.filter(**{f"{PUPIL}__in": pupils})
        aged = attempts.annotate(age=Window(RowNumber(), F(PUPIL), "-created_at"))
        latest = aged.filter(Q(age__lte=UNREPEATED) | Q(entry__round=self._round.pk))
        seen = defaultdict[tuple[int, int], list[Any]](list)
        for id, level, data in latest.order_by("-age").values_list(PUPIL, "level", "problem__data"):
            seen[id, level].append(data)
        return seen

    def _attempt(self, entry: Entry, team: list[Pupil]) -> Attempt:
        """A team plays on the rung of its lowest member."""
        number = min(self._histories[pupil.pk].standing.rung for pupil in team)
        level = self._ladder.rung(number).level
        seen = [data for pupil in team for data in self._seen[pupil.pk, level]]
        # A pupil's never changes, so two problems that differ never look the same to them.
        disguise = DISGUISES[team[0].pk % len(DISGUISES)]
        problem = self._problem(level, seen)
        return self._ladder.attempts.dealt(problem, entry, disguise, Purpose.LADDER)

    def _problem(self, level: int, seen: list[Any]) -> Any:
        """The round's first problem of a level that is none of those seen, or else a new one."""
        ladder = self._ladder
        known = [ladder.likeness(data) for data in seen]
        for problem in self._pool:
            if problem.level == level and ladder.likeness(problem.data) not in known:
                return problem
        [data] = distinct(ladder.make, level, 1, SystemRandom().randbytes(32), seen)
        place = {"round": self._round, "number": POOLED}
        self._pool.append(ladder.attempts.problems().create(level=level, data=data, **place))
        return self._pool[-1]


def next_in_room(ladder: Ladder, room: Classroom, visitor: Visitor) -> str:
    """The address of a pupil's problem in hand, which is dealt now if they have none."""
    with room.locked():
        if not room.is_racing or room.is_late:
            return room.get_absolute_url()
        round = room.latest_round()
        if not (entry := round.entries.seated().filter(visitor=visitor).first()):
            raise NotYours(_("No estás jugando esta ronda."))
        is_its_game = round.game == ladder.activity
        if not (is_its_game or entry.is_over):
            return entry.url
        own = ladder.attempts.played_by(visitor).filter(entry=entry).exclude(purpose=Purpose.RACE)
        if not (attempt := own.filter(outcome="").first()):
            if room.paused_at:
                raise Refusal(_("La ronda está en pausa."))
            [attempt] = Dealer(ladder, round, [entry]).deal()
            attempt.save(force_insert=True)
        if is_its_game:
            round.entries.filter(pk=entry.pk).update(url=attempt.get_absolute_url())
        return attempt.get_absolute_url()
