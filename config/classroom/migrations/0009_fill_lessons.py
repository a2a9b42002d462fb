"""Each stored day becomes a lesson, with the points, places and attendance that it showed."""

from datetime import timedelta
from itertools import groupby

from django.db import migrations
from django.utils import timezone

THREE_HOURS = timedelta(hours=3)


class Record:
    """One room's new rows."""

    def __init__(self, apps, alias, room):
        self.room, self.presences = room, {}
        self.rows = {
            name: apps.get_model("classroom", name).objects.using(alias)
            for name in ("Lesson", "Presence", "Entry", "Score")
        }
        self.pupils = {pupil.pk: pupil for pupil in room.pupils.all()}

    def presence(self, lesson, pupil_id, is_present=True):
        if (key := (lesson.pk, pupil_id)) not in self.presences:
            self.presences[key] = self.rows["Presence"].create(
                lesson=lesson, pupil_id=pupil_id, is_present=is_present
            )
        return self.presences[key]

    def add_day(self, rounds):
        last = rounds[-1]
        lesson = self.rows["Lesson"].create(
            room=self.room,
            began_at=rounds[0].started_at,
            ended_at=last.closed_at or last.started_at,
        )
        for id in sorted({id for round in rounds for id in round.present} & self.pupils.keys()):
            self.presence(lesson, id)
        for round in rounds:
            round.lesson = lesson
            round.save(update_fields=["lesson"])
            self.add_entries(round, lesson)
        return lesson

    def add_entries(self, round, lesson):
        scores = {score.pupil_id: score for score in self.rows["Score"].filter(round=round)}
        leads = {id: score.lead_id for id, score in scores.items() if score.lead_id != id}
        if not round.closed_at:
            leads = {int(partner): lead for partner, lead in round.teams.items()}
        leads = {id: lead for id, lead in leads.items() if {id, lead} <= self.pupils.keys()}
        entries = {}
        for id in sorted({*scores, *leads, *leads.values()}, key=lambda id: (id in leads, id)):
            result = {
                name: getattr(scores[id], name)
                for name in ("points", "detail", "reasoning")
                if id in scores
            }
            entries[id] = self.rows["Entry"].create(
                round=round,
                presence=self.presence(lesson, id),
                lead=entries.get(leads.get(id)),
                **result,
            )

    def remember_devices(self):
        """Note each pupil's device in the last lesson that they came to."""
        latest = {id: row for (_lesson, id), row in self.presences.items()}
        for id, row in latest.items():
            row.visitor = self.pupils[id].last_visitor
            row.save()

    def seat(self, lesson, day):
        """Put those who came on the day of a lesson that is still open back on their devices."""
        for pupil in self.pupils.values():
            lead = self.pupils.get(pupil.plays_with_id, pupil)
            if pupil.present_on and pupil.present_on >= day and lead.last_visitor:
                row = self.presence(lesson, pupil.pk)
                row.visitor, row.is_partner = lead.last_visitor, lead != pupil
                for name in ("has_left", "former_visitor", "missed_round", "seen_round"):
                    setattr(row, name, getattr(pupil, name))
                row.save()


def fill(apps, schema_editor):
    alias, now = schema_editor.connection.alias, timezone.now()
    for room in apps.get_model("classroom", "Classroom").objects.using(alias):
        record, lesson, day = Record(apps, alias, room), None, None
        rounds = room.rounds.order_by("number")
        for day, some in groupby(rounds, lambda round: timezone.localdate(round.started_at)):  # noqa: B007
            lesson = record.add_day(list(some))
        record.remember_devices()
        room.is_racing = bool(room.round and not room.outcome)
        expiry = room.code_expires_at or room.created_at
        opened_on = timezone.localdate(expiry - THREE_HOURS)
        is_on = bool(room.code and expiry > now and not room.is_archived)
        if room.is_racing:
            # It stays open. If its time has run out, the next look at the room closes it.
            last_act = rounds.last().started_at
            if timezone.localdate(room.active_at) == day:
                last_act = max(last_act, room.active_at)
            room.code, expiry = room.code or room.pk.hex[:6], last_act + THREE_HOURS
            opened_on = day
        elif is_on and opened_on != day:
            lesson = record.rows["Lesson"].create(room=room, began_at=expiry - THREE_HOURS)
        if room.is_racing or is_on:
            lesson.ended_at = None
            lesson.save()
            record.seat(lesson, opened_on)
        else:
            room.code, room.screen, expiry = None, "podium", min(expiry, now)
            room.requests.all().delete()  # they were for seats in a lesson that is over
        room.lesson, room.code_expires_at = lesson, expiry
        room.save()


class Migration(migrations.Migration):
    dependencies = [("classroom", "0008_lessons")]

    operations = [migrations.RunPython(fill)]
