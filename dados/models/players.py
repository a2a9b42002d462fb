"""Who sits at a table."""

from datetime import datetime
from typing import TYPE_CHECKING, Any

from django.db import models
from django.db.models import F, Q
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from config.core.fields import LONGEST_NAME
from config.core.names import isolated
from config.core.visitors import Visitor
from dados.models.moves import Bet

if TYPE_CHECKING:
    from dados.models.games import Table


class _NoBet(Bet.DoesNotExist, AttributeError):
    """As for a missing related row, so that `hasattr` and templates read it as no bet."""


class Player(models.Model):
    """A name in a seat, and the visitor who plays it."""

    table = models.ForeignKey(
        "Table", models.CASCADE, related_name="players", db_index=False, verbose_name=_("partida")
    )
    seat = models.PositiveSmallIntegerField(_("sitio"))
    name = models.CharField(_("nombre"), max_length=LONGEST_NAME)
    # Who typed the name, whoever sits here. It goes when they are erased.
    typist_visitor = models.UUIDField(null=True, db_index=True)
    visitor = models.UUIDField()
    # A vacant seat is played by `visitor` only until someone else takes it.
    is_vacant = models.BooleanField(_("libre"), default=False)
    # Whoever last lost this seat or left it, and may come back to it.
    freed_visitor = models.UUIDField(null=True, db_index=True)
    # When they had sat down, which places this game among their others.
    freed_seated_at = models.DateTimeField(_("llegada de quien lo dejó"), null=True)
    score = models.PositiveSmallIntegerField(_("rondas ganadas"), default=0)
    has_left = models.BooleanField(_("se fue"), default=False)
    seated_at = models.DateTimeField(_("llegada"), default=timezone.now)

    class Meta:
        db_table = "players"
        verbose_name = _("jugador")
        verbose_name_plural = _("jugadores")
        ordering = ["seat"]
        indexes = [models.Index(name="dados_by_arrival", fields=["visitor", "seated_at", "table"])]
        constraints = [
            models.UniqueConstraint(name="dados_one_player_a_seat", fields=["table", "seat"]),
            models.CheckConstraint(name="dados_six_seats", condition=Q(seat__range=(1, 6))),
        ]

    def __str__(self) -> str:
        return isolated(self.name)

    @cached_property
    def current_bet(self) -> Bet | None:
        """Their bet of the table's current round, if they have made it."""
        return self.bets.filter(round=F("table__round")).first()

    @property
    def bet(self) -> Bet:
        """Their bet of the current round, or `Bet.DoesNotExist`."""
        if not self.current_bet:
            raise _NoBet
        return self.current_bet

    def has_bet(self) -> bool:
        """Whether this player's bet of the current round is stored."""
        return self.current_bet is not None

    def refresh_from_db(self, *args: Any, **kwargs: Any) -> None:
        """Forget the bet too."""
        super().refresh_from_db(*args, **kwargs)
        vars(self).pop("current_bet", None)

    def arrival_of(self, visitor: Visitor) -> datetime:
        """When its player, or the one who last gave it up, sat down."""
        return self.seated_at if visitor == self.visitor else self.freed_seated_at or self.seated_at

    def copy_to(self, table: "Table", asker: Visitor) -> "Player":
        """The same player in the next round. It doesn't pull back someone who has moved on."""
        seated_at = timezone.now() if self.visitor == asker else self.seated_at
        kept = (
            "seat",
            "name",
            "typist_visitor",
            "visitor",
            "is_vacant",
            "has_left",
            "freed_visitor",
            "freed_seated_at",
        )
        return Player(
            table=table, seated_at=seated_at, **{name: getattr(self, name) for name in kept}
        )
