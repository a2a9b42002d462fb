"""Who plays a game of Tres en raya, and with which mark."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from tresenraya.rules import other

MARKS = [("X", "X"), ("O", "O")]
SEATS = {"X": "x_visitor", "O": "o_visitor"}


def tallied(mark: str) -> list[str]:
    """What the record of whoever plays a mark tells games apart by. An index holds it all."""
    return ["opponent", SEATS[other(mark)], "x_name", "o_name", "room", "outcome", "winner"]


class Opponent(models.TextChoices):
    """Who takes the other side."""

    LOCAL = "local", _("Dos en esta pantalla")
    ONLINE = "online", _("Alguien en otro dispositivo")
    EASY = "easy", _("Máquina fácil")
    MEDIUM = "medium", _("Máquina media")
    PERFECT = "perfect", _("Máquina perfecta")
