"""Clave Secreta in Mis partidas. A room's boards are reached through the room."""

from typing import Any

from django.db.models import OuterRef, Q, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from claveseccreta.models import Board, Kind
from config.core.listing import Caption, Listing, Rank, Shelf
from config.core.models import Outcome
from config.core.names import with_names
from config.people.models import name_in
from config.problems.listing import AttemptListing, SheetListing


class BoardListing(Listing):
    companions = (AttemptListing, SheetListing)

    def shelves(self) -> list[Shelf]:
        boards = Board.played_by(self.visitor).exclude(kind=Kind.ROOM)
        # Results that were seen are most of them, and a test for 0 would draw SQLite to its index.
        seen = boards.filter(ended_at__isnull=False).exclude(news__gt=0)
        never_began = Q(outcome=Outcome.ABANDONED, used=0, kind=Kind.SOLO)
        return [
            Shelf(Rank.DUE, boards.filter(news__gt=0)),
            Shelf(Rank.OPEN, boards.filter(ended_at=None)),
            Shelf(Rank.OVER, seen.exclude(never_began), "ended_at"),
        ]

    def games(self) -> QuerySet[Any]:
        rivals = Board.objects.filter(puzzle=OuterRef("puzzle"), puzzle__day=None).exclude(
            pk=OuterRef("pk")
        )
        first = rivals.order_by("created_at").values(name=Coalesce(name_in("visitor"), Value("")))[
            :1
        ]
        return Board.objects.annotate(rival=Subquery(first))

    def caption(self, game: Any, rank: Rank) -> Caption:
        if game.rival:
            title: str = with_names(_("Clave Secreta: reto con %(name)s"), name=game.rival)
        else:
            kind = game.get_kind_display() if game.rival is None else Kind.CHALLENGE.label
            title = f"Clave Secreta · {kind}"
        review = (
            reverse("claveseccreta:review", args=[game.pk]) if game.is_over and game.used else ""
        )
        return Caption(title, _state(game), review)


def _state(board: Board) -> str:
    """The result, or the news."""
    if board.news:
        return ngettext("%d resultado nuevo", "%d resultados nuevos", board.news) % board.news
    if board.outcome == Outcome.WON:
        return (
            ngettext("Victoria en %d intento", "Victoria en %d intentos", board.used) % board.used
        )
    if board.is_over:
        return _("Partida abandonada") if board.was_given_up else _("Derrota")
    return ngettext("%d intento usado", "%d intentos usados", board.used) % board.used
