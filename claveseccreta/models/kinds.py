"""The ways to come to a puzzle."""

from django.db import models
from django.utils.translation import gettext_lazy as _


class Kind(models.TextChoices):
    """How a visitor came to a puzzle."""

    SOLO = "solo", _("Partida libre")
    DAILY = "daily", _("Clave del día")
    CHALLENGE = "challenge", _("Reto")
    ROOM = "room", _("Sala")
    ARCHIVE = "archive", _("Clave de otro día")


DATED = (Kind.DAILY, Kind.ARCHIVE)
