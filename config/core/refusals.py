"""The ways in which an action is turned down. Each has a reason fit to show to the player."""

from typing import TYPE_CHECKING

from django.forms import Form
from django.utils.translation import gettext as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Refusal(Exception):
    """A bad move or bad input. With a `form`, the reasons are shown beside its fields."""

    status = 422

    def __init__(self, message: "StrOrPromise" = "", form: Form | None = None) -> None:
        super().__init__(message)
        self.message = str(message)
        self.form = form


class Stale(Refusal):
    """The page showed an older version of the game."""

    status = 409

    def __init__(self, message: "StrOrPromise" = "") -> None:
        super().__init__(message or _("La partida había cambiado. Ya la tienes al día."))


class NotYours(Refusal):
    """The seat is someone else's."""

    status = 403

    def __init__(self, message: "StrOrPromise" = "") -> None:
        super().__init__(message or _("Solo puedes mirar: no juegas en esta partida."))


class TooMany(Refusal):
    """One address has gone past a rate limit."""

    status = 429


class Spent(Refusal):
    """A code was right, but is used up or too old."""

    status = 410
