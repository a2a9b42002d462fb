"""A lesson, and who came to it."""

from datetime import date, datetime
from typing import TYPE_CHECKING

from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from config.classroom.models.pupils import Pupil

if TYPE_CHECKING:
    from config.classroom.models.rooms import Classroom


class Lesson(models.Model):
    """From when the host opens the room until she ends it, or three hours after its last act."""

    room = models.ForeignKey(
        "Classroom", models.CASCADE, related_name="lessons", verbose_name=_("sala")
    )
    began_at = models.DateTimeField(_("comienzo"), default=timezone.now)
    ended_at = models.DateTimeField(_("fin"), null=True)

    class Meta:
        verbose_name = _("clase")
        verbose_name_plural = _("clases")
        # By id, which a laptop's wrong clock cannot put out of order.
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                name="classroom_one_lesson_on", fields=["room"], condition=Q(ended_at=None)
            )
        ]

    def __str__(self) -> str:
        return date_format(self.local_start, "SHORT_DATETIME_FORMAT")

    @classmethod
    def held_in(cls, room: "Classroom") -> list["Lesson"]:
        """A room's lessons that count: someone came, or a round was played to its end."""
        came = Presence.objects.filter(lesson=OuterRef("pk"), is_present=True)
        played = room.rounds.filter(lesson=OuterRef("pk")).exclude(closed_at=None)
        return list(room.lessons.filter(Exists(came) | Exists(played)))

    @property
    def local_start(self) -> datetime:
        """When it began, by the site's clock."""
        return timezone.localtime(self.began_at)

    @property
    def day(self) -> date:
        """The day on which it began."""
        return self.local_start.date()


class Presence(models.Model):
    """A pupil in one lesson, with the device that they play on."""

    lesson = models.ForeignKey(
        Lesson, models.CASCADE, related_name="presences", db_index=False, verbose_name=_("clase")
    )
    pupil = models.ForeignKey(
        Pupil, models.CASCADE, related_name="presences", verbose_name=_("alumno")
    )
    # Someone whom the host marks absent keeps their row, so that she can take it back.
    is_present = models.BooleanField(_("presente"), default=True)
    is_set_by_host = models.BooleanField(_("corregida"), default=False)
    visitor = models.UUIDField(null=True, db_index=True)
    # A partner shares the device of whoever plays its games.
    is_partner = models.BooleanField(_("en equipo"), default=False)
    has_left = models.BooleanField(_("se fue"), default=False)
    # The device that they had earlier in the lesson.
    former_visitor = models.UUIDField(null=True)
    # The latest round whose game they never began, and the latest in which they showed up.
    missed_round = models.PositiveIntegerField(_("última ronda sin jugar"), default=0)
    seen_round = models.PositiveIntegerField(_("última ronda vista"), default=0)

    class Meta:
        verbose_name = _("asistencia")
        verbose_name_plural = _("asistencias")
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(name="classroom_comes_once", fields=["lesson", "pupil"]),
            models.UniqueConstraint(
                name="classroom_one_seat_a_device",
                fields=["lesson", "visitor"],
                condition=Q(is_partner=False),
            ),
        ]

    def __str__(self) -> str:
        return str(self.pupil)

    @property
    def is_in(self) -> bool:
        """Whether they have a device, and have neither left nor been removed or marked absent."""
        return bool(self.visitor and self.is_present and not (self.has_left or self.pupil.removed))

    @property
    def is_away(self) -> bool:
        """Whether they kept a rival waiting, and have done nothing since."""
        return self.missed_round > self.seen_round

    def show_up(self, round: int) -> None:
        """Note that they are here, which holds for the next round."""
        self.seen_round = round
        self.save(update_fields=["seen_round"])
