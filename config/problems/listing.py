"""Problems in Mis partidas."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from config.core.listing import Caption, Listing, Rank, Shelf
from config.problems.ladders import ladder_of
from config.problems.models import Attempt, Sheet


class AttemptListing(Listing):
    """An app's attempts. Those of a round are reached through their room."""

    @property
    def _model(self) -> type[Attempt]:
        return ladder_of(self.app).attempts

    def shelves(self) -> list[Shelf]:
        attempts = self._model.alone(self.visitor)
        return [
            Shelf(Rank.OPEN, attempts.filter(ended_at=None)),
            Shelf(Rank.OVER, attempts.filter(ended_at__isnull=False), "ended_at"),
        ]

    def games(self) -> QuerySet[Any]:
        return self._model.in_full().defer("problem__data")

    def caption(self, game: Any, rank: Rank) -> Caption:
        ladder = ladder_of(self.app)
        title = ladder.daily_title if game.problem.day else ladder.title
        state = game.result.label if game.result else _("A medias")
        return Caption(f"{self.app.verbose_name} · {title}", f"{_rung(game)} · {state}")


class SheetListing(Listing):
    """An app's sheets, so that their answers can be found again."""

    @property
    def _model(self) -> type[Sheet]:
        return ladder_of(self.app).sheets

    def shelves(self) -> list[Shelf]:
        return [Shelf(Rank.OVER, self._model.played_by(self.visitor))]

    def games(self) -> QuerySet[Any]:
        return self._model.objects.defer("data")

    def caption(self, game: Any, rank: Rank) -> Caption:
        title = f"{self.app.verbose_name} · {ladder_of(self.app).plural}"
        return Caption(title, f"{_rung(game)} · {_('Hoja para imprimir')}")


def _rung(game: Attempt | Sheet) -> str:
    """A rung's number, in words."""
    rung = ladder_of(game._meta.app_config).rung_of(game.level)
    return _("Peldaño %(number)d") % {"number": rung.number}
