"""Rooms in Mis partidas."""

from typing import Any

from django.db.models import BooleanField, ExpressionWrapper, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from config.classroom.models import Classroom, Presence
from config.core.listing import Caption, Listing, Rank, Shelf
from config.core.names import with_names


class RoomListing(Listing):
    def shelves(self) -> list[Shelf]:
        rooms, now = Classroom.played_by(self.visitor), timezone.now()
        seated = Presence.objects.filter(visitor=self.visitor, has_left=False).values("lesson")
        is_live = Q(code_expires_at__gt=now)
        is_due = is_live & Q(lesson__in=seated, is_racing=True) & ~Q(deadline__lte=now)
        return [
            Shelf(Rank.DUE, rooms.filter(is_due)),
            # A room ends only when its host puts it away.
            Shelf(Rank.OPEN, rooms.exclude(is_due).filter(is_archived=False)),
            Shelf(Rank.OVER, rooms.filter(is_archived=True)),
        ]

    def games(self) -> QuerySet[Any]:
        is_hosted = ExpressionWrapper(Classroom.hosted_by(self.visitor), BooleanField())
        return Classroom.objects.annotate(is_hosted=is_hosted)

    def caption(self, game: Any, rank: Rank) -> Caption:
        title = with_names(_("Sala %(title)s"), title=game.title) if game.title else _("Sala")
        if rank == Rank.DUE:
            return Caption(title, _("Hay una ronda en marcha"))
        role = _("La diriges tú") if game.is_hosted else _("Juegas en ella")
        if game.is_archived:
            role = _("Archivada")
        rounds = ngettext("%d ronda", "%d rondas", game.round) % game.round
        return Caption(title, f"{role} · {rounds}")
