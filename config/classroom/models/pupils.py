"""A visitor's place in a room."""

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from config.core.fields import LONGEST_NAME
from config.core.names import isolated


class Pupil(models.Model):
    """A seat and its nickname. It keeps its points when it passes to another device."""

    room = models.ForeignKey(
        "Classroom", models.CASCADE, related_name="pupils", db_index=False, verbose_name=_("sala")
    )
    visitor = models.UUIDField(db_index=True)
    nickname = models.CharField(_("apodo"), max_length=LONGEST_NAME)
    # While the room's nicknames are generated, the one to go back to.
    own_nickname = models.CharField(_("apodo propio"), max_length=LONGEST_NAME, blank=True)
    was_renamed = models.BooleanField(_("apodo impuesto"), default=False)
    removed = models.BooleanField(_("fuera de la sala"), default=False)
    has_left = models.BooleanField(_("se fue"), default=False)
    # Someone who kept a rival waiting is given no other until they show that they are back.
    is_away = models.BooleanField(_("ausente"), default=False)
    seen_round = models.PositiveIntegerField(_("última ronda vista"), default=0)
    # Who asks for this seat, who was last denied it, who held it before, and who first did.
    claimant_visitor = models.UUIDField(null=True)
    denied_visitor = models.UUIDField(null=True)
    former_visitor = models.UUIDField(null=True, db_index=True)
    first_visitor = models.UUIDField(null=True, db_index=True)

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
    def is_in(self) -> bool:
        """Whether they take part in rounds."""
        return not (self.removed or self.has_left)

    def check_in(self, round: int, on_purpose: bool) -> None:
        """Note that their page has reached a round. One that followed by itself proves little."""
        is_away = self.is_away and not on_purpose
        if (round, is_away) != (self.seen_round, self.is_away):
            self.seen_round, self.is_away = round, is_away
            Pupil.objects.filter(pk=self.pk).update(seen_round=round, is_away=is_away)
