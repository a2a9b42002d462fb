"""A line of a room's register, and a device's request to borrow one."""

from datetime import date

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from config.classroom.roster.names import LONGEST_FULL_NAME, FullName
from config.core.fields import LONGEST_NAME
from config.core.names import isolated
from config.core.visitors import Visitor

MARK_LENGTH = 3


class Pupil(models.Model):
    """A name in the register. It keeps its points, whichever device holds its seat."""

    room = models.ForeignKey(
        "Classroom", models.CASCADE, related_name="pupils", db_index=False, verbose_name=_("sala")
    )
    # The host types these, and only the host sees them. A pupil who simply joined has none.
    given = models.CharField(_("nombre"), max_length=LONGEST_FULL_NAME, blank=True)
    family = models.CharField(_("apellidos"), max_length=LONGEST_FULL_NAME, blank=True)
    position = models.PositiveIntegerField(_("número de lista"), null=True)
    nickname = models.CharField(_("apodo"), max_length=LONGEST_NAME)
    # While the room's nicknames are generated, the one to go back to.
    own_nickname = models.CharField(_("apodo propio"), max_length=LONGEST_NAME, blank=True)
    # Who typed the nickname that they know themselves by. It goes when that person is erased.
    typist_visitor = models.UUIDField(null=True, db_index=True)
    was_renamed = models.BooleanField(_("apodo impuesto"), default=False)
    removed = models.BooleanField(_("fuera de la sala"), default=False)
    has_left = models.BooleanField(_("se fue"), default=False)
    # The device that holds the seat, and the one that held it before.
    visitor = models.UUIDField(null=True, db_index=True)
    former_visitor = models.UUIDField(null=True, db_index=True)
    present_on = models.DateField(_("último día presente"), null=True)
    plays_with = models.ForeignKey(
        "self", models.SET_NULL, null=True, related_name="partners", verbose_name=_("juega con")
    )
    # The latest round whose game they never began, and the latest in which they showed up.
    missed_round = models.PositiveIntegerField(_("última ronda sin jugar"), default=0)
    seen_round = models.PositiveIntegerField(_("última ronda vista"), default=0)

    class Meta:
        verbose_name = _("alumno")
        verbose_name_plural = _("alumnos")
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(name="classroom_joins_once", fields=["room", "visitor"]),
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

    @property
    def device(self) -> Visitor:
        """The visitor of a pupil who is given a game, which only one with a device is."""
        assert self.visitor
        return self.visitor

    @property
    def is_in(self) -> bool:
        """Whether they have neither left nor been removed."""
        return not (self.removed or self.has_left)

    @property
    def is_away(self) -> bool:
        """Whether they kept a rival waiting, and have done nothing since."""
        return self.missed_round > self.seen_round

    def came_on(self, day: date) -> bool:
        """Whether their seat has been taken in that day's lesson."""
        return self.present_on is not None and self.present_on >= day

    def show_up(self, day: date, round: int) -> None:
        """Note that they are here, which holds for the next round."""
        self.present_on, self.seen_round = day, round
        self.save(update_fields=["present_on", "seen_round"])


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
