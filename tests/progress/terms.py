"""Stores a room's past lessons, far more quickly than they could be played."""

from datetime import timedelta
from functools import cache
from itertools import count
from uuid import uuid4

from django.utils import timezone

from config.classroom.models import Classroom, Entry, Presence, Pupil, Round
from config.problems.climbing import Standing
from config.problems.ladders import ladders
from config.problems.making import distinct


@cache
def _data(make, level):
    return distinct(make, level, 1, b"term", ())[0]


class Term:
    """A room with a register: a host's new one, or else the one at a path."""

    def __init__(self, host, names, path=None):
        self.host, self.path = host, path or host.post("/sala/").path
        self.room = Classroom.objects.get(pk=self.path.split("/")[2])
        self.pupils = Pupil.objects.bulk_create(
            Pupil(room=self.room, nickname=name, given=name, family="Gil", position=position)
            for position, name in enumerate(names)
        )
        self._numbers, self._ticks, self._standings, self._problems = count(1), count(), {}, {}
        self._began = timezone.now() - timedelta(days=90)
        self.new_lesson()

    def _now(self):
        return self._began + timedelta(seconds=next(self._ticks))

    def new_lesson(self):
        """One to which everybody comes."""
        self.lesson = self.room.lessons.create(began_at=self._now(), ended_at=self._now())
        self.seats = Presence.objects.bulk_create(
            Presence(lesson=self.lesson, pupil=pupil) for pupil in self.pupils
        )

    def round(self, game, results):
        """A closed round, and an entry with each of these fields for the first so many pupils."""
        place = {"room": self.room, "lesson": self.lesson, "number": next(self._numbers)}
        round = Round.objects.create(game=game, closed_at=self._now(), **place)
        return Entry.objects.bulk_create(
            Entry(round=round, presence=seat, visitor=uuid4(), **fields)
            for seat, fields in zip(self.seats, results, strict=False)
        )

    def race(self, *slips):
        """A graded race of Clave Secreta, with each pupil's slips."""
        scored = {"points": 8, "detail": {"won": True, "used": 3}}
        graded = [{"reasoning": {"skill": 80, "luck": 50, "slips": own}} for own in slips]
        return self.round("claveseccreta", [scored | one for one in graded])

    def climb(self, ladder, *ways, mistake="", purpose="ladder"):
        """A su nivel. Each pupil's letters are problems: u unaided, m solved after a mistake."""
        entries, attempts = self.round(ladder.activity, [{}] * len(ways)), []
        for entry, letters in zip(entries, ways, strict=True):
            key = ladder.app, entry.presence.pupil_id
            for letter in letters:
                standing, now = self._standings.get(key, Standing()), self._now()
                problem = self._problem(ladder, ladder.rung(standing.rung).level)
                fields = {"problem": problem, "level": problem.level, "purpose": purpose}
                fields |= {"created_at": now, "active_at": now, "ended_at": now, "outcome": "won"}
                if letter == "m":
                    fields |= {"is_helped": True, "mistake": mistake}
                attempts.append(ladder.attempts(entry=entry, visitor=entry.visitor, **fields))
                if purpose == "ladder":
                    top = len(ladder.rungs)
                    self._standings[key] = standing.after(standing.rung, letter == "u", top)
        ladder.attempts.objects.bulk_create(attempts)
        return entries

    def _problem(self, ladder, level):
        if (key := (ladder.app, level)) not in self._problems:
            data = _data(ladder.make, level)
            self._problems[key] = ladder.attempts.problems().create(level=level, data=data)
        return self._problems[key]

    def get(self, page):
        reply = self.host.get(self.path + page)
        assert reply.status == 200
        return reply


def on_every_rung(room_id):
    """Give a room a pupil for each rung, in all the games. The last has the fullest page."""
    names = [f"Peque {number}" for number in range(1, 14)] + ["María de los Ángeles"]
    term = Term(None, names, f"/sala/{room_id}/")
    term.room.pupils.filter(nickname=names[-1]).update(family="Fernández de Córdoba y Etxeberria")
    for ladder in ladders():
        ways = ["u" * number for number in range(13)] + ["m" * 20 + "u" * 40]
        term.climb(ladder, *ways)
        term.new_lesson()
        term.climb(ladder, *"mmm", mistake=next(iter(ladder.mistakes)), purpose="race")
