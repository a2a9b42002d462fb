"""A visitor's record, derived from their own boards."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import TYPE_CHECKING, NamedTuple

from django.db.models import Count, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from claveseccreta.models import MODES, Board, Kind, Review
from claveseccreta.models.games import TALLIED
from claveseccreta.models.kinds import DATED
from config.core.charts import chart
from config.core.figures import percent
from config.core.models import Outcome
from config.core.visitors import Visitor

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

TREND_GAMES = 10
DAY = timedelta(days=1)
FEWEST_BARS = 6
_KINDS = (*DATED, Kind.SOLO, Kind.CHALLENGE, Kind.ROOM)


@dataclass(frozen=True)
class Result:
    """Games that count, and that went alike."""

    won: bool
    used: int
    hinted: bool
    games: int = 1
    kind: str = ""
    mode: str = ""
    digits: int = 0


class Record:
    """Totals over some results."""

    def __init__(self, results: list[Result]) -> None:
        wins: Counter[int] = Counter()
        for result in results:
            wins[result.used] += result.won * result.games
        wins = +wins
        self.played = sum(result.games for result in results)
        self.won = wins.total()
        self.percent = percent(self.won, self.played)
        self.bars = [(used, wins[used]) for used in range(1, max(FEWEST_BARS, *wins, 0) + 1)]
        self.tallest = max(wins.values(), default=1)


class Group(NamedTuple):
    """The unaided games of one mode and size, and of one kind if that is given."""

    kind: "StrOrPromise"
    mode: "StrOrPromise"
    digits: int
    record: Record


class Statistics:
    """Games with a Pista are kept apart from the rest.

    `groups` tells kinds apart. `joined` doesn't, and begins with the most played.
    """

    def __init__(self, visitor: Visitor) -> None:
        today = timezone.localdate()
        results = _tallies(visitor, today)
        self.unaided = Record([result for result in results if not result.hinted])
        self.hinted = Record([result for result in results if result.hinted])
        kinds: dict[tuple[int, str, int], list[Result]] = {}
        for result in results:
            if not result.hinted:
                family = _KINDS.index(Kind(result.kind))
                kinds.setdefault((family, result.mode, result.digits), []).append(result)
        families, modes = [kind.label for kind in _KINDS], dict(MODES)
        self.groups = [
            Group(families[family], modes[mode], digits, Record(results))
            for (family, mode, digits), results in sorted(kinds.items())
        ]
        sizes: dict[tuple[str, int], list[Result]] = {}
        for (_family, mode, digits), alike in kinds.items():
            sizes.setdefault((mode, digits), []).extend(alike)
        joined = (
            Group("", modes[mode], digits, Record(alike))
            for (mode, digits), alike in sorted(sizes.items())
        )
        self.joined = sorted(joined, key=lambda group: -group.record.played)
        self.streak, self.best_streak = streaks(_days(visitor), today)


class Trend:
    """The skill of the visitor's latest unaided games, oldest first."""

    def __init__(self, visitor: Visitor) -> None:
        ended = (
            Board.played_by(visitor).filter(ended_at__isnull=False, used__gt=0).exclude(hinted=True)
        )
        latest = list(ended.order_by("-ended_at").values_list("pk", "review__skill")[:TREND_GAMES])
        self.pending = [id for id, skill in latest if skill is None]
        skills = {
            number: skill
            for number, (_id, skill) in enumerate(reversed(latest), 1)
            if skill is not None
        }
        self.chart = (
            chart(_("Habilidad en tus últimas partidas"), skills, ceiling=99) if skills else None
        )

    def complete(self) -> None:
        """Review those that nobody has."""
        for board in Board.objects.filter(pk__in=self.pending).select_related("puzzle"):
            if board.history:  # which one that has just been deleted lacks
                Review.of(board)


def _in_progress(visitor: Visitor, today: date) -> Q:
    """Unfinished boards that are no loss yet.

    A free game is left by starting another, and any other kind by letting its day pass.
    """
    latest = Board.objects.latest_free(visitor)
    midnight = timezone.make_aware(datetime.combine(today, time()))
    is_todays = ~Q(kind=Kind.SOLO) & Q(created_at__gte=midnight)
    return Q(ended_at=None) & (Q(pk=latest.pk) | is_todays if latest else is_todays)


def _tallies(visitor: Visitor, today: date) -> list[Result]:
    """The games with a guess in them that ended or were left, counted by the database."""
    groups = Board.played_by(visitor).values_list(*TALLIED).annotate(games=Count("*"))
    counts = Counter({group[:-1]: group[-1] for group in groups})
    counts -= Counter(
        Board.played_by(visitor).filter(_in_progress(visitor, today)).values_list(*TALLIED)
    )
    return [
        Result(outcome == Outcome.WON, used, hinted, games, kind, mode, digits)
        for (kind, mode, digits, hinted, outcome, used), games in counts.items()
        if used
    ]


def _days(visitor: Visitor) -> dict[date, bool]:
    """Whether each daily key that was played to its end was won."""
    boards = Board.played_by(visitor).filter(kind=Kind.DAILY).exclude(outcome="")
    return {
        day: outcome == Outcome.WON
        for day, outcome in boards.values_list("puzzle__day", "outcome")
        if day
    }


def streaks(days: dict[date, bool], today: date) -> tuple[int, int]:
    """The current and the longest run of daily keys won. Today's may still be to play."""
    runs: Counter[date] = Counter()
    for day in sorted(days):
        runs[day] = runs[day - DAY] + 1 if days[day] else 0
    return runs[today if today in days else today - DAY], max(runs.values(), default=0)
