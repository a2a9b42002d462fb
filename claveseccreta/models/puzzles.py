"""A secret and its options. The daily key and a challenge are one puzzle with many boards."""

from collections.abc import Iterable
from datetime import date
from random import Random, SystemRandom
from typing import Any, Self
from uuid import uuid4

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from claveseccreta import rules
from claveseccreta.rules import Mode
from config.classroom.models import Classroom

MODES = [(Mode.COLORS.value, _("Colores")), (Mode.COUNTS.value, _("Picas y fijas"))]


class Options(models.Model):
    """What is chosen before a game."""

    digits = models.PositiveSmallIntegerField(_("cifras"))
    attempts = models.PositiveSmallIntegerField(_("intentos"))
    mode = models.CharField(_("modo"), max_length=6, choices=MODES)
    strict = models.BooleanField(_("estricto"), default=False)

    class Meta:
        abstract = True

    @property
    def options(self) -> dict[str, Any]:
        """The options, with which to make another puzzle like it."""
        return {
            "digits": self.digits,
            "attempts": self.attempts,
            "mode": self.mode,
            "strict": self.strict,
        }


class Puzzle(Options):
    """A secret. Its id is what a challenge's link holds."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    secret = models.CharField(_("clave"), max_length=10)
    created_at = models.DateTimeField(_("creación"), default=timezone.now)
    day = models.DateField(_("día"), null=True, unique=True)
    room = models.ForeignKey(
        Classroom,
        models.CASCADE,
        null=True,
        related_name="puzzles",
        db_index=False,
        verbose_name=_("sala"),
    )
    round = models.PositiveIntegerField(_("ronda"), null=True)

    class Meta:
        verbose_name = _("clave")
        verbose_name_plural = _("claves")
        # Partial, or SQLite would take it for a quick way to the keys outside rooms.
        indexes = [
            models.Index(
                name="claveseccreta_by_round",
                fields=["room", "round"],
                condition=Q(room__isnull=False),
            )
        ]

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.id.hex[:8]}"

    def history(self, guesses: Iterable[str]) -> rules.History:
        """Some guesses, each with what a player is told about it."""
        return [(guess, rules.clues_for(self.secret, guess, self.mode)) for guess in guesses]

    @classmethod
    def invent(cls, digits: int, **fields: Any) -> Self:
        """A new puzzle with a random secret."""
        secret = rules.new_secret(digits, SystemRandom())
        return cls.objects.create(secret=secret, digits=digits, **fields)

    @classmethod
    def of_the_day(cls, day: date) -> Self:
        """The day's puzzle, locked. It derives from the site's key, so no reset changes it."""
        rng = Random(salted_hmac("daily key", day.isoformat(), algorithm="sha256").digest())
        defaults = {
            "secret": rules.new_secret(rules.DEFAULT_DIGITS, rng),
            "digits": rules.DEFAULT_DIGITS,
            "attempts": rules.DEFAULT_ATTEMPTS[Mode.COLORS],
            "mode": Mode.COLORS.value,
        }
        return cls.objects.select_for_update().get_or_create(day=day, defaults=defaults)[0]
