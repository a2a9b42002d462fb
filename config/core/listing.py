"""A player's games across the site, a page at a time, at the same cost however many they are."""

from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self
from uuid import UUID

from django.db.models import IntegerChoices, Q, QuerySet
from django.utils.translation import gettext_lazy as _

from config.core.apps import GameConfig, game_apps
from config.core.visitors import Visitor

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

PAGE = 20
_EPOCH, _TICK = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)


class Rank(IntegerChoices):
    """The groups of Mis partidas, in order."""

    DUE = 0, _("Te esperan")
    OPEN = 1, _("A medias")
    WAITING = 2, _("Esperando a los demás")
    OVER = 3, _("Terminadas")


class Shelf(NamedTuple):
    """Some of a player's games, all of one rank. An index should give the rows by `moment`."""

    rank: Rank
    rows: QuerySet[Any]
    moment: str = "active_at"
    game: str = "pk"


class Caption(NamedTuple):
    """What the list says of a game."""

    title: "StrOrPromise"
    state: "StrOrPromise"
    review: str = ""


class Listing:
    """How an app lists a player's games. This one suits any game that has a single model."""

    # How the app lists its other kinds of game.
    companions: ClassVar[tuple[type["Listing"], ...]] = ()

    def __init__(self, app: GameConfig, visitor: Visitor) -> None:
        self.app, self.visitor = app, visitor

    def shelves(self) -> list[Shelf]:
        """Every game of the player's, each on one shelf."""
        games: QuerySet[Any] = self.app.game_models()[0].played_by(self.visitor)
        return [
            Shelf(Rank.OPEN, games.filter(outcome="")),
            Shelf(Rank.OVER, games.exclude(outcome="")),
        ]

    def games(self) -> QuerySet[Any]:
        """Any games, with all that their captions read."""
        return self.app.game_models()[0].objects.all()

    def caption(self, game: Any, rank: Rank) -> Caption:
        """What the list says of a game."""
        return Caption(self.app.verbose_name, game.get_outcome_display())


class Place(NamedTuple):
    """Where a game comes in the list. As text, it is where the next page begins."""

    rank: Rank
    moment: datetime
    id: UUID

    def __str__(self) -> str:
        return f"{self.rank.value}.{(self.moment - _EPOCH) // _TICK}.{self.id.hex}"

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """The place that a link holds, if it still is one."""
        try:
            rank, ticks, id = text.split(".")
            return cls(Rank(int(rank)), _EPOCH + _TICK * int(ticks), UUID(id))
        except (ValueError, OverflowError):
            return None


class Entry(NamedTuple):
    """One line of the list."""

    rank: Rank
    moment: datetime
    id: UUID
    app: str
    url: str
    title: "StrOrPromise"
    state: "StrOrPromise"
    review: str


Found = list[tuple[Place, Listing]]


def page(visitor: Visitor, after: Place | None) -> tuple[list[Entry], Place | None]:
    """The games that come after a place, and the place of the last if there are more."""
    listings = _listings(visitor)
    found = _find(listings, set(Rank), PAGE + 1, after)
    return _entries(found[:PAGE]), found[PAGE - 1][0] if len(found) > PAGE else None


def due(visitor: Visitor, most: int) -> list[Entry]:
    """The latest games that wait on the player."""
    listings = _listings(visitor)
    found = _find(listings, {Rank.DUE}, most, None)[:most]
    return _entries(found)


def _listings(visitor: Visitor) -> list[Listing]:
    """Every app's lists of the player's games."""
    mains = [app.listing(visitor) for app in game_apps() if app.game_models()]
    return [*mains, *(other(main.app, visitor) for main in mains for other in main.companions)]


def _find(listings: list[Listing], ranks: set[Rank], most: int, after: Place | None) -> Found:
    """The first places on each shelf of those ranks, merged."""
    found = []
    for listing in listings:
        for rank, rows, moment, game in listing.shelves():
            if rank not in ranks or (after and rank < after.rank):
                continue
            if after and rank == after.rank:
                is_tied_and_shown = Q(**{moment: after.moment, f"{game}__gte": after.id})
                rows = rows.filter(~is_tied_and_shown, **{f"{moment}__lte": after.moment})
            latest = rows.order_by(f"-{moment}", f"-{game}").values_list(moment, game)[:most]
            found += [(Place(rank, *row), listing) for row in latest]
    return sorted(found, key=lambda one: (-one[0].rank, one[0].moment, one[0].id), reverse=True)


def _entries(found: Found) -> list[Entry]:
    """The lines for some places, in one query for each listing that has any."""
    ids = [place.id for place, _listing in found]
    games = {
        listing: listing.games().in_bulk(ids) for listing in {listing for _place, listing in found}
    }
    return [
        Entry(
            *place, listing.app.label, game.get_absolute_url(), *listing.caption(game, place.rank)
        )
        for place, listing in found
        if (game := games[listing].get(place.id))
    ]
