"""What the host puts right in a room's record. Each correction keeps what it changed."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from django.apps import apps
from django.core.serializers.json import DjangoJSONEncoder
from django.db import IntegrityError, models, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.classroom.models.entries import Entry
from config.classroom.models.lessons import Lesson, Presence
from config.classroom.models.merging import Merger
from config.classroom.models.pupils import Pupil
from config.core.refusals import Refusal, Stale
from config.core.visitors import Visitor

if TYPE_CHECKING:
    from config.classroom.models.rooms import Classroom


class Kind(models.TextChoices):
    """What was put right. `%(names)s` are the pupils that it was about."""

    PRESENT = "present", _("%(names)s: presente")
    ABSENT = "absent", _("%(names)s: ausente")
    CLEARED = "cleared", _("%(names)s: sin los puntos de la ronda %(round)s")
    COUNTED = "counted", _("%(names)s: con los puntos de la ronda %(round)s")
    MOVED = "moved", _("Los puntos de la ronda %(round)s pasan a %(names)s")
    REPLACED = (
        "replaced",
        _(
            "Los puntos de la ronda %(round)s pasan a %(names)s, y los que tenía quedan sin "
            "nombre, al pie de la tabla"
        ),
    )
    MERGED = "merged", _("%(names)s: una sola persona")
    REMOVED = "removed", _("%(names)s: fuera de la sala")
    VOIDED = "voided", _("Ronda %(round)s anulada")
    RESTORED = "restored", _("La ronda %(round)s vuelve a contar")


class Correction(models.Model):
    """One of them. It holds ids and no names, so erasing a name leaves nothing here."""

    room = models.ForeignKey(
        "Classroom", models.CASCADE, related_name="corrections", verbose_name=_("sala")
    )
    lesson = models.ForeignKey(
        Lesson, models.CASCADE, null=True, related_name="+", verbose_name=_("clase")
    )
    kind = models.CharField(_("tipo"), max_length=8)
    pupils = models.JSONField(_("alumnos"), default=list)
    round = models.PositiveIntegerField(_("ronda"), null=True)
    # For each row: its model, its id, and some of its fields before and after.
    changes = models.JSONField(default=list, encoder=DjangoJSONEncoder)
    made_at = models.DateTimeField(_("creación"), default=timezone.now)

    class Meta:
        verbose_name = _("corrección")
        verbose_name_plural = _("correcciones")
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk}"

    def change(self, row: models.Model, **fields: Any) -> None:
        """Save other values in a row, and note those that it had."""
        if after := {name: new for name, new in fields.items() if getattr(row, name) != new}:
            before = {name: getattr(row, name) for name in after}
            self.changes.append([row._meta.label, row.pk, before, after])
            for name, value in after.items():
                setattr(row, name, value)
            row.save(update_fields=list(after))

    def undo(self) -> None:
        """Put every row back, or none if any has changed again."""
        try:
            with transaction.atomic():
                for label, id, before, after in reversed(self.changes):
                    row = apps.get_model(label).objects.filter(pk=id)
                    if not (row.filter(**after).update(**before) or row.filter(**before).exists()):
                        raise IntegrityError
                self.delete()
        except IntegrityError:
            raise Stale(_("Eso ha vuelto a cambiar. Deshaz antes lo que vino después.")) from None


class Corrector:
    """Makes them. Each sets values, so one that is sent twice acts once."""

    def __init__(self, room: "Classroom", visitor: Visitor) -> None:
        self.room, self.visitor = room, visitor

    @contextmanager
    def _correcting(self, kind: Kind) -> Iterator[Correction]:
        """Lock the room for a correction, which is kept if it changes anything."""
        with self.room.hosting(self.visitor):
            yield (correction := Correction(room=self.room, kind=kind))
            if correction.changes:
                correction.save()
            self.room.referee.end_if_done()

    def mark(self, lesson_id: int | None, pupil_id: int | None, is_present: bool) -> None:
        """Say whether a pupil came to a lesson. The points of one who did not count for nothing."""
        with self._correcting(Kind.PRESENT if is_present else Kind.ABSENT) as correction:
            if not (lesson := self.room.lessons.filter(pk=lesson_id or 0).first()):
                raise Refusal(_("Esa clase ya no existe."))
            presence = _presence(lesson.pk, self.room.register.get(pupil_id))
            if presence.is_present != is_present:
                correction.change(presence, is_present=is_present, is_set_by_host=True)
            correction.lesson, correction.pupils = lesson, [pupil_id]

    def clear(self, entry_id: int | None, is_cleared: bool) -> None:
        """Take a round's points from a pupil, or give them back."""
        with self._correcting(Kind.CLEARED if is_cleared else Kind.COUNTED) as correction:
            entry = self._entry(entry_id, correction)
            correction.pupils = [entry.presence.pupil_id] if entry.presence else []
            correction.change(entry, is_cleared=is_cleared)

    def move(self, entry_id: int | None, pupil_id: int | None) -> None:
        """Give a round's points to the pupil who earned them, who was therefore present."""
        with self._correcting(Kind.MOVED) as correction:
            entry, pupil = self._entry(entry_id, correction), self.room.register.get(pupil_id)
            presence, correction.pupils = _presence(entry.round.lesson_id, pupil), [pupil.pk]
            if own := entry.round.entries.filter(presence=presence).exclude(pk=entry.pk).first():
                # It waits under no name, so that two who played as each other can be swapped.
                correction.change(own, presence_id=None)
                if own.points is not None and not own.is_cleared:
                    correction.kind = Kind.REPLACED
            if not presence.is_present:
                correction.change(presence, is_present=True, is_set_by_host=True)
            correction.change(entry, presence_id=presence.pk, is_cleared=False)

    def _entry(self, id: int | None, correction: Correction) -> Entry:
        """The points that a correction is about."""
        scored = Entry.objects.filter(round__room=self.room, points__isnull=False, pk=id or 0)
        if not (entry := scored.select_related("round", "presence").first()):
            raise Refusal(_("Esos puntos ya no existen."))
        correction.lesson_id, correction.round = entry.round.lesson_id, entry.round.number
        return entry

    def void(self, number: int | None, is_void: bool) -> None:
        """Leave a closed round out of the totals and the pairings, or count it again."""
        with self._correcting(Kind.VOIDED if is_void else Kind.RESTORED) as correction:
            closed = self.room.rounds.filter(number=number or 0).exclude(closed_at=None)
            if not (round := closed.first()):
                raise Refusal(_("Esta ronda aún no ha terminado."))
            correction.lesson_id, correction.round = round.lesson_id, round.number
            correction.change(round, is_void=is_void)
            if is_void:
                round.lesson.presences.filter(missed_round=round.number).update(missed_round=0)

    def remove(self, pupil_ids: Collection[int]) -> None:
        """Remove some pupils. Their seats and their games stay as they are."""
        with self._correcting(Kind.REMOVED) as correction:
            if not pupil_ids:
                raise Refusal(_("Marca antes a quién."))
            register, correction.pupils = self.room.register, sorted(pupil_ids)
            for id in pupil_ids:
                correction.change(register.get(id), removed=True)
            self.room.requests.filter(pupil__in=pupil_ids).update(is_denied=True)

    def merge(self, kept_id: int | None, other_id: int | None, chosen: Collection[int]) -> None:
        """Make two pupils one. Of rounds that both played, the `chosen` entries count."""
        with self._correcting(Kind.MERGED) as correction:
            kept, other = map(self.room.register.get, (kept_id, other_id))
            if other.merged_into_id != kept.pk:
                self.room.referee.check_closed()
                correction.pupils = [kept.pk, other.pk]
                Merger(kept, other).merge(chosen, correction.change)

    def undo(self, correction_id: int | None) -> None:
        """Take a correction back, and let whoever that brings back into the round."""
        with self.room.hosting(self.visitor):
            if correction := self.room.corrections.filter(pk=correction_id or 0).first():
                correction.undo()
                self.room.seating.admit(correction.pupils)


def _presence(lesson_id: int, pupil: Pupil) -> Presence:
    """A pupil's row in a lesson. One who has none was absent."""
    absent = {"is_present": False}
    return Presence.objects.get_or_create(absent, lesson_id=lesson_id, pupil=pupil)[0]
