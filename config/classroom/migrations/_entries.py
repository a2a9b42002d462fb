"""For the games' migrations: the entry of a stored game that named its round and its pupil."""

from uuid import uuid4


class Entries:
    """Finds entries, and makes those of pupils who had a game and no score."""

    def __init__(self, apps, schema_editor):
        self.alias, self.apps = schema_editor.connection.alias, apps
        self.devices = set()

    def rows(self, label):
        return self.apps.get_model(label).objects.using(self.alias)

    def of(self, round, pupil_id, visitor, url, *, note="", has_begun, is_over):
        presence, _ = self.rows("classroom.Presence").get_or_create(
            {"is_present": False}, lesson_id=round.lesson_id, pupil_id=pupil_id
        )
        if has_begun and not (round.closed_at or presence.is_present):
            presence.is_present = True  # they get points as it closes
            presence.save()
        entry, _ = self.rows("classroom.Entry").get_or_create(round=round, presence=presence)
        if not (entry.lead_id or entry.visitor):
            is_new = visitor and (round.pk, visitor) not in self.devices
            entry.visitor = visitor if is_new else uuid4()
            self.devices.add((round.pk, entry.visitor))
        entry.url, entry.note, entry.has_begun, entry.is_over = url, note, has_begun, is_over
        entry.save()
        return entry
