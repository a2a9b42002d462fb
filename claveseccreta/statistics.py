"""A visitor's record, derived from their own boards."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta

from django.utils import timezone

from claveseccreta.models import Board, Kind
from config.core.figures import percent
from config.core.models import Outcome
from config.core.visitors import Visitor

DAY = timedelta(days=1)
FEWEST_BARS = 6


@dataclass(frozen=True)
class Result:
    """A game that counts."""

    won: bool
    used: int
    hinted: bool
    day: date | None


class Record:
    """Totals over some results."""

    def __init__(self, results: list[Result]) -> None:
        wins = Counter(result.used for result in results if result.won)
        self.played = len(results)
        self.won = wins.total()
        self.percent = percent(self.won, self.played)
        self.bars = [(used, wins[used]) for used in range(1, max(FEWEST_BARS, *wins, 0) + 1)]
        self.tallest = max(wins.values(), default=1)


class Statistics:
    """Games with a Pista are kept apart from the rest."""

    def __init__(self, visitor: Visitor) -> None:
        today = timezone.localdate()
        results = results_of(visitor, today)
        self.unaided = Record([result for result in results if not result.hinted])
        self.hinted = Record([result for result in results if result.hinted])
        self.streak, self.best_streak = streaks({r.day: r.won for r in results if r.day}, today)


def results_of(visitor: Visitor, today: date) -> list[Result]:
    """The games with a guess in them that ended or were left."""
    boards = Board.played_by(visitor).order_by("-created_at")
    results, has_newer = [], False
    for kind, outcome, used, hinted, day, begun in boards.values_list(
        "kind", "outcome", "used", "hinted", "puzzle__day", "created_at"
    ):
        # A free game is left by starting another, and any other kind by letting its day pass.
        left = has_newer if kind == Kind.SOLO else (day or timezone.localdate(begun)) < today
        has_newer |= kind == Kind.SOLO
        if used and (outcome or left):
            results.append(Result(outcome == Outcome.WON, used, hinted, day))
    return results


def streaks(days: dict[date, bool], today: date) -> tuple[int, int]:
    """The current and the longest run of daily keys won. Today's may still be to play."""
    runs: Counter[date] = Counter()
    for day in sorted(days):
        runs[day] = runs[day - DAY] + 1 if days[day] else 0
    return runs[today if today in days else today - DAY], max(runs.values(), default=0)
