"""For each pupil, one problem that they solved, to show their family."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django.db.models import Case, F, Q, QuerySet, When, Window
from django.db.models.functions import RowNumber

from config.classroom.models import Pupil
from config.core.models import Outcome
from config.problems.climbers import PUPIL, attempts_of
from config.problems.ladders import Ladder, ladders
from config.problems.scenes import Scenes
from config.progress.teams import IS_TEAMS

_PARTNER = "entry__partners__presence__pupil"


class Sample(NamedTuple):
    """A solved problem, as its pupil had it, and how it was solved."""

    ladder: Ladder
    scenes: Scenes
    rung: int
    is_teams: bool
    is_helped: bool

    @property
    def worth(self) -> tuple[bool, bool, float]:
        """One solved alone comes first, then one solved unaided, then the highest up its ladder."""
        return not self.is_teams, not self.is_helped, self.rung / len(self.ladder.rungs)

    @property
    def board(self) -> Any:
        """The problem as it was set."""
        return self.scenes.solution(0).board

    @property
    def partial(self) -> str:
        """The template that draws the board."""
        return self.ladder.template("_board")


def samples_of(pupils: Sequence[Pupil]) -> dict[int, Sample]:
    """The best of each pupil who has solved any, by their id."""
    found = [one for ladder in ladders() for one in _samples(ladder, pupils)]
    return dict(sorted(found, key=lambda one: one[1].worth))


def _samples(ladder: Ladder, pupils: Sequence[Pupil]) -> Iterator[tuple[int, Sample]]:
    """Each pupil's best on their own device, and their best as someone's partner."""
    stands = Q(entry__partners__is_cleared=False, entry__partners__presence__is_present=True)
    as_partner = Q(stands, IS_TEAMS, entry__round__is_void=False, **{f"{_PARTNER}__in": pupils})
    best = [
        *_best(ladder, attempts_of(ladder, pupils), PUPIL),
        *_best(ladder, ladder.attempts.objects.filter(as_partner), _PARTNER),
    ]
    attempts = ladder.attempts.in_full().in_bulk([id for _pupil, id, _is_teams in best])
    for pupil, id, is_teams in best:
        attempt = attempts[id]
        scenes = ladder.scenes(attempt.problem.data, attempt.disguise)
        rung = ladder.rung_of(attempt.level).number
        yield pupil, Sample(ladder, scenes, rung, is_teams, attempt.is_helped)


def _best(ladder: Ladder, attempts: QuerySet[Any], pupil: str) -> QuerySet[Any, Any]:
    """For each pupil: their id, that of their worthiest solve, and whether it was a team's."""
    height = Case(*(When(level=one.level, then=one.number) for one in ladder.numbered), default=0)
    solved = attempts.filter(outcome=Outcome.WON).annotate(pupil=F(pupil), is_teams=IS_TEAMS)
    order = ("is_teams", "is_helped", height.desc(), "-active_at")
    ranked = solved.annotate(place=Window(RowNumber(), F("pupil"), order))
    best: QuerySet[Any] = ranked.filter(place=1)
    return best.order_by().values_list("pupil", "pk", "is_teams")
