"""A line of a room's register, and a device's request to borrow one."""

from collections.abc import Iterable

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from config.classroom.roster.names import LONGEST_FULL_NAME, FullName, spanish_order
from config.core.fields import LONGEST_NAME
from config.core.names import isolated

MARK_LENGTH = 3


class Pupil(models.Model):
    """A name in the register. What happened to it in each lesson is in that lesson's rows."""

    room = models.ForeignKey(
        "Classroom", models.CASCADE, related_name="pupils", db_index=False, verbose_name=_("sala")
    )
    # The host types these, and only the host sees them. A pupil who simply joined has none.
    given = models.CharField(_("nombre"), max_length=LONGEST_FULL_NAME, blank=True)
    family = models.CharField(_("apellidos"), max_length=LONGEST_FULL_NAME, blank=True)
    # Which host typed them, if not whoever made the room.
    lister_visitor = models.UUIDField(null=True, db_index=True)
    position = models.PositiveIntegerField(_("número de lista"), null=True)
    nickname = models.CharField(_("apodo"), max_length=LONGEST_NAME)
    # While the room's nicknames are generated, the one to go back to.
    own_nickname = models.CharField(_("apodo propio"), max_length=LONGEST_NAME, blank=True)
    # Who typed the nickname that they know themselves by. It goes when that person is erased.
    typist_visitor = models.UUIDField(null=True, db_index=True)
    was_renamed = models.BooleanField(_("apodo impuesto"), default=False)
    removed = models.BooleanField(_("fuera de la sala"), default=False)
    merged_into = models.ForeignKey(
        "self", models.SET_NULL, null=True, related_name="merged", verbose_name=_("unido a")
    )
    # The device that last had the name, to which it is offered first.
    last_visitor = models.UUIDField(null=True, db_index=True)
    # Where the host last put them on each game's ladder, and when. `problems` reads and writes it.
    placings = models.JSONField(_("peldaños puestos"), default=dict)

    class Meta:
        verbose_name = _("alumno")
        verbose_name_plural = _("alumnos")
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(name="classroom_joins_once", fields=["room", "last_visitor"]),
            models.UniqueConstraint(
                name="classroom_nicknames_differ",
                fields=["room", "nickname"],
                condition=Q(removed=False),
            ),
        ]

    def __str__(self) -> str:
        return isolated(self.nickname)

    @property
    def known_as(self) -> str:
        """The nickname by which they find themselves in the register."""
        return self.own_nickname or self.nickname

    @property
    def name(self) -> str:
        """The whole name that the host gave them, or "" if they are not in her list."""
        return str(FullName(self.given, self.family))

    @property
    def full_name(self) -> str:
        """What the host's table calls them."""
        return self.name or self.known_as


def in_order(pupils: Iterable[Pupil]) -> list[Pupil]:
    """Pupils by the names that they know themselves by."""
    return sorted(pupils, key=lambda pupil: spanish_order(pupil.known_as))


def in_list_order(pupils: Iterable[Pupil]) -> list[Pupil]:
    """Pupils as the host listed them, and then those who simply came."""
    return sorted(in_order(pupils), key=lambda pupil: (pupil.position is None, pupil.position))


class SeatRequest(models.Model):
    """A device that waits for the host's word. Its mark shows on both screens."""

    room = models.ForeignKey(
        "Classroom", models.CASCADE, related_name="requests", db_index=False, verbose_name=_("sala")
    )
    # Someone who is not in the register has no pupil yet, only the nickname that they typed.
    pupil = models.ForeignKey(
        Pupil, models.CASCADE, null=True, related_name="+", verbose_name=_("alumno")
    )
    nickname = models.CharField(_("apodo"), max_length=LONGEST_NAME, blank=True)
    visitor = models.UUIDField(db_index=True)
    mark = models.CharField(_("marca"), max_length=MARK_LENGTH)
    is_denied = models.BooleanField(_("rechazada"), default=False)

    class Meta:
        verbose_name = _("petición de sitio")
        verbose_name_plural = _("peticiones de sitio")
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(name="classroom_asks_once", fields=["room", "visitor"])
        ]

    def __str__(self) -> str:
        return self.mark
