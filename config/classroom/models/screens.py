"""The stages that a room's projector goes through."""

from django.db import models
from django.utils.translation import gettext_lazy as _


class Screen(models.TextChoices):
    """What the projector shows."""

    LOBBY = "lobby", _("entrada")
    ROUND = "round", _("ronda")
    PODIUM = "podium", _("podio")
