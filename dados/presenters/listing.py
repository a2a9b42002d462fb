"""Dados in Mis partidas."""

from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from config.core.listing import Caption, Listing, Rank, Shelf
from config.core.models import Outcome
from config.core.names import isolated, with_names
from dados.models import Bet, Player, Roll, Table


class TableListing(Listing):
    def shelves(self) -> list[Shelf]:
        going, own = (
            Table.objects.open_for(self.visitor),
            Player.objects.filter(visitor=self.visitor),
        )
        shared = going.exclude(code=None)
        has_bet = Exists(Bet.objects.filter(player=OuterRef("pk"), round=F("table__round")))
        to_bet = Player.objects.filter(~has_bet, table=OuterRef("pk"))
        has_begun = Exists(Bet.objects.filter(table=OuterRef("table"))) | Q(table__round__gt=1)
        all_at_once = Q(table__target=None) | Q(table__pair__isnull=False)
        is_next = all_at_once & Q(is_vacant=False) | Q(seat=OuterRef("turn"))
        is_due = Exists(to_bet.filter(is_next, visitor=self.visitor)) | ~Exists(to_bet)
        first_seats = own.filter(
            ~Exists(own.filter(table=OuterRef("table"), seat__lt=OuterRef("seat")))
        )
        return [
            Shelf(Rank.DUE, shared.filter(is_due)),
            # For `code=None`, SQLite would go through everyone's games that have no code.
            Shelf(Rank.OPEN, going.exclude(pk__in=shared)),
            Shelf(Rank.WAITING, shared.exclude(is_due)),
            Shelf(
                Rank.OVER,
                first_seats.filter(has_begun, table__entry=None).exclude(table__outcome=""),
                "seated_at",
                "table_id",
            ),
        ]

    def games(self) -> QuerySet[Any]:
        last = (
            Roll.objects.filter(table=OuterRef(OuterRef("pk")))
            .order_by("-number")
            .values("face")[:1]
        )
        bets = Bet.objects.filter(table=OuterRef("pk"), round=OuterRef("round"), number=last)
        winning = bets.values("player__name")[:1]
        return Table.objects.annotate(winner_name=winning).prefetch_related("players")

    def caption(self, game: Any, rank: Rank) -> Caption:
        names = ", ".join(isolated(player.name) for player in game.players.all())
        kind = _("Carrera de sumas") if game.pair else "Dados"
        title = with_names(f"{kind} · %(names)s", names=names)
        if not game.is_over:
            return Caption(
                title, _("Esperando a los demás") if rank == Rank.WAITING else _("Te toca")
            )
        if game.outcome == Outcome.ABANDONED:
            return Caption(title, _("Partida abandonada"))
        if game.pair:
            winner, *tied = (player.name for player in game.players.all() if player.score)
            result = _("Empate") if tied else with_names(_("Ganó %(name)s"), name=winner)
            return Caption(title, result, reverse("dados:race_review", args=[game.pk]))
        summary = reverse("dados:winner" if game.target else "dados:state", args=[game.pk])
        return Caption(title, with_names(_("Ganó %(name)s"), name=game.winner_name), summary)
