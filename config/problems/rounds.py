"""A round of problems: the same few for everyone, each pupil's in another disguise."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import F, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from config.classroom.activities import MOST_POINTS, Activity, Detail, Result
from config.classroom.models import Pupil, ending
from config.core.apps import GameConfig
from config.core.charts import chart
from config.core.models import Outcome
from config.core.visitors import Visitor
from config.problems.ladders import ladder_of
from config.problems.models import Attempt, Purpose
from config.problems.scenes import Scene

PROBLEMS = 3
POINTS_EACH = 3
# Disguises are tried this far apart, so that each changes the whole problem. It is prime.
_STRIDE, _TRIES = 104_729, 200


class Slide(NamedTuple):
    """One of the round's problems, so many steps into its solution."""

    heading: str
    scene: Scene
    step: int
    steps: int
    task: str


class ProblemRound(Activity):
    """It serves any game that has a ladder."""

    rule = gettext_lazy("Son tres. Cada uno resuelto a la primera da 3 puntos, y los tres, 10.")
    partial = "problems/_projector.html"

    def __init__(self, app: GameConfig) -> None:
        super().__init__(app)
        ladder = self.ladder = ladder_of(app)
        self.title, self.form_class = ladder.plural, ladder.form
        self.slide_partial, self.stylesheets = ladder.template("_slide"), ladder.wall_stylesheets

    def plan_for(self, options: Mapping[str, Any]) -> list[Any]:
        return self.ladder.invent(options["level"], PROBLEMS)

    def _problems(self) -> QuerySet[Any]:
        """The round's problems."""
        problems: QuerySet[Any] = (
            self.ladder.attempts.problems().filter(round=self.round).order_by("number")
        )
        return problems

    def _attempts(self) -> QuerySet[Any]:
        """Every attempt of the round, each pupil's in order."""
        attempts: QuerySet[Any] = self.ladder.attempts.objects.all()
        attempts = attempts.filter(problem__round=self.round).annotate(number=F("problem__number"))
        return attempts.order_by("pupil_id", "problem__number")

    def start(self, pupils: Sequence[Pupil]) -> None:
        fields = {"round": self.round, "level": self.round.options["level"]}
        for number, data in enumerate(self.plan, 1):
            self._problems().create(number=number, data=data, **fields)
        self._deal(pupils, 0)

    def admit(self, pupil: Pupil) -> None:
        self._deal([pupil], self._attempts().count() // PROBLEMS)

    def _deal(self, pupils: Sequence[Pupil], dealt: int) -> None:
        """Give some pupils each problem, in the disguises that follow those already dealt."""
        attempts = []
        for problem in self._problems():
            disguises = self._disguises(problem.data, dealt + len(pupils))
            same = {"problem": problem, "level": problem.level, "purpose": Purpose.RACE}
            attempts += [
                self.ladder.attempts(
                    pupil=pupil,
                    visitor=pupil.device,
                    disguise=disguises[seat % len(disguises)],
                    **same,
                )
                for seat, pupil in enumerate(pupils, dealt)
            ]
        self.ladder.attempts.objects.bulk_create(attempts)

    def _disguises(self, data: Any, wanted: int) -> list[int]:
        """So many disguises of a problem, no two with one answer, or as many as there are."""
        by_answer: dict[str, int] = {}
        for disguise in range(0, _STRIDE * _TRIES, _STRIDE):
            by_answer.setdefault(self.ladder.scenes(data, disguise).answer, disguise)
            if len(by_answer) == wanted:
                break
        return list(by_answer.values())

    def move_seat(self, pupil: Pupil, visitor: Visitor) -> None:
        self._attempts().filter(pupil=pupil).update(visitor=visitor, version=F("version") + 1)

    def games(self) -> dict[int, Attempt]:
        return _in_hand(self._attempts())

    def game_of(self, pupil: Pupil) -> Attempt | None:
        return _in_hand(self._attempts().filter(pupil=pupil)).get(pupil.pk)

    def note(self, pupil_id: int, game: Any) -> str:
        return f"{game.number - 1}/{PROBLEMS}"

    def is_done(self) -> bool:
        playing = self._attempts().filter(outcome="", pupil__removed=False, pupil__has_left=False)
        return not playing.exclude(pupil__visitor=None).exists()

    def close(self, moment: datetime) -> dict[int, Result]:
        acted = self._attempts().exclude(outcome="", progress={})
        firsts: dict[int, list[int]] = {id: [] for id in acted.values_list("pupil", flat=True)}
        unaided = acted.filter(outcome=Outcome.WON, is_helped=False)
        for id, number in unaided.values_list("pupil", "number"):
            firsts[id].append(number)
        self._attempts().filter(outcome="").update(**ending(Outcome.LOST, moment))
        return {id: Result(_points(len(some)), {"firsts": some}) for id, some in firsts.items()}

    @staticmethod
    def describe(detail: Detail) -> str:
        return _firsts(len(detail["firsts"]), PROBLEMS)

    def _solvers(self) -> dict[int, int]:
        """How many solved each problem at the first try."""
        solved = Counter(n for score in self.round.own_scores for n in score.detail["firsts"])
        return {number: solved[number] for number in range(1, PROBLEMS + 1)}

    def projector(self) -> dict[str, Any]:
        part: dict[str, Any] = {"rung": self.ladder.rung_of(self.round.options["level"])}
        if not (self.round.closed_at and (played := len(self.round.own_scores))):
            return part
        caption = _("Cuántos resolvieron cada uno a la primera")
        return part | {"chart": chart(caption, self._solvers(), ceiling=played)}

    def slides(self, game: Any) -> list[Slide]:
        """Each problem as this pupil had it, beginning with the one that fewest solved."""
        solvers, slides = self._solvers(), []
        attempts = self._attempts().filter(pupil=game.pupil_id).select_related("problem")
        for attempt in sorted(attempts, key=lambda attempt: solvers[attempt.number]):
            scenes = self.ladder.scenes(attempt.problem.data, attempt.disguise)
            share = _firsts(solvers[attempt.number], len(self.round.own_scores))
            heading, steps = f"{self.ladder.title} {attempt.number} · {share}", len(scenes.steps)
            slides += [
                Slide(heading, scenes.solution(n), n, steps, scenes.task) for n in range(steps + 1)
            ]
        return slides


def _in_hand(attempts: QuerySet[Any]) -> dict[int, Attempt]:
    """Each pupil's first open attempt, or else their last."""
    games: dict[int, Attempt] = {}
    for attempt in attempts.only("pupil", "outcome"):
        if attempt.pupil_id not in games or games[attempt.pupil_id].is_over:
            games[attempt.pupil_id] = attempt
    return games


def _points(firsts: int) -> int:
    """What that many problems, each solved at the first try, are worth."""
    return MOST_POINTS if firsts == PROBLEMS else POINTS_EACH * firsts


def _firsts(count: int, total: int) -> str:
    """How many were right at the first try."""
    return _("%(count)d de %(total)d a la primera") % {"count": count, "total": total}
