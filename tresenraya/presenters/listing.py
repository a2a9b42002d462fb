"""Tres en raya in Mis partidas. A tournament's games are reached through their room."""

from typing import Any

from django.db.models import Exists, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils.translation import gettext as _

from config.core.listing import Caption, Listing, Rank, Shelf
from config.core.models import Outcome
from config.core.names import with_names
from config.problems.listing import AttemptListing, SheetListing
from tresenraya.models import Match, Move, Opponent


class MatchListing(Listing):
    companions = (AttemptListing, SheetListing)

    def shelves(self) -> list[Shelf]:
        visitor, games = self.visitor, Match.objects
        going = Match.objects.open_for(visitor)
        last = Move.objects.filter(match=OuterRef("pk")).order_by("-number").values("number")[:1]
        online = going.filter(opponent=Opponent.ONLINE).alias(odd=Coalesce(Subquery(last), 0) % 2)
        is_due = Q(odd=0, x_visitor=visitor, o_visitor__isnull=False)
        is_due |= Q(odd=1, o_visitor=visitor, x_visitor__isnull=False)
        never_began = Q(outcome=Outcome.ABANDONED) & ~Exists(last)
        over = games.filter(~never_began, ended_at__isnull=False, room=None)
        return [
            Shelf(Rank.DUE, online.filter(is_due)),
            Shelf(Rank.DUE, games.filter(invited_visitor=visitor, outcome="")),
            Shelf(Rank.OPEN, going.exclude(opponent=Opponent.ONLINE)),
            Shelf(Rank.WAITING, online.exclude(is_due)),
            Shelf(Rank.OVER, over.filter(x_visitor=visitor), "ended_at"),
            Shelf(
                Rank.OVER,
                over.filter(o_visitor=visitor).exclude(opponent=Opponent.LOCAL),
                "ended_at",
            ),
        ]

    def games(self) -> Any:
        return Match.objects.named().annotate(
            has_moves=Exists(Move.objects.filter(match=OuterRef("pk")))
        )

    def caption(self, game: Any, rank: Rank) -> Caption:
        has_review = game.is_over and game.has_moves
        review = reverse("tresenraya:review", args=[game.pk]) if has_review else ""
        return Caption(self._title(game), self._state(game, rank), review)

    def _title(self, match: Match) -> str:
        """The game and its rival."""
        if match.opponent == Opponent.LOCAL and match.x_name and match.o_name:
            return with_names(_("Tres en raya: %(x)s y %(o)s"), x=match.x_name, o=match.o_name)
        marks = match.marks_of(self.visitor) or ["O" if match.x_visitor else "X"]  # if invited
        rivals = [name for mark, name in match.names.items() if name and mark not in marks]
        if rivals:
            return with_names(_("Tres en raya con %(name)s"), name=rivals[0])
        return f"Tres en raya · {match.get_opponent_display()}"

    def _state(self, match: Match, rank: Rank) -> str:
        """The result, or who is waiting for whom."""
        if match.is_waiting:
            return _("Te ofrece la revancha") if rank == Rank.DUE else _("Invitación abierta")
        if not match.is_over:
            return _("Le toca a tu rival") if rank == Rank.WAITING else _("Te toca")
        if not match.winner:
            return _("Empate") if match.outcome == Outcome.DRAW else _("Partida abandonada")
        if match.opponent == Opponent.LOCAL:
            return with_names(_("Ganó %(name)s"), name=match.names[match.winner] or match.winner)
        return _("Victoria") if match.winner in match.marks_of(self.visitor) else _("Derrota")
