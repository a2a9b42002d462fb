"""A round of problems: a few for everyone, each in several versions or disguises."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime
from math import ceil
from typing import Any

from django.db.models import F, Model, QuerySet
from django.utils.functional import cached_property
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from config.classroom.models import MOST_POINTS, Activity, Detail, Entry, Result
from config.core.apps import GameConfig
from config.core.charts import chart
from config.core.models import Outcome
from config.problems.dealing import DISGUISES, POOLED
from config.problems.ladders import ladder_of
from config.problems.models import Purpose
from config.problems.scenes import Slide, slides_of

PROBLEMS = 3
POINTS_EACH = 3


class ProblemRound(Activity):
    """It serves any game that has a ladder."""

    rule = gettext_lazy("Hay tres problemas. Cada uno a la primera da 3 puntos, y los tres, 10.")
    shows_moves = False
    partial = "problems/_projector.html"

    def __init__(self, app: GameConfig) -> None:
        super().__init__(app)
        ladder = self.ladder = ladder_of(app)
        self.title = format_lazy("{} · {}", app.verbose_name, ladder.plural)
        self.form_class, self.model = ladder.form, ladder.attempts
        self.slide_partial, self.stylesheets = ladder.template("_slide"), ladder.wall_stylesheets

    def prepare(self, options: Mapping[str, Any]) -> None:
        """Prefer problems whose answer a disguise changes, since the others can be copied."""
        ladder, wanted = self.ladder, PROBLEMS * self.ladder.versions
        made = ladder.invent(options["level"], wanted + PROBLEMS)
        # A small rung runs out, and nobody should meet one question twice.
        unlike = list({ladder.likeness(data): data for data in made}.values())
        made = unlike if len(unlike) >= PROBLEMS else made
        self._invented = sorted(made, key=lambda data: -len(self._disguises(data, 2)))[:wanted]

    def _problems(self) -> QuerySet[Any]:
        """Every version of the round's problems."""
        problems = self.ladder.attempts.problems().filter(round=self.round)
        return problems.exclude(number=POOLED).order_by("pk")

    def games(self) -> QuerySet[Any]:
        own = super().games().filter(purpose=Purpose.RACE)
        attempts: QuerySet[Any] = own.annotate(number=F("problem__number"))
        return attempts

    def start(self, entries: Sequence[Entry]) -> list[Model]:
        fields = {"round": self.round, "level": self.round.options["level"]}
        for index, data in enumerate(self._invented):
            self._problems().create(number=index % PROBLEMS + 1, data=data, **fields)
        return self.deal(entries)

    def deal(self, entries: Sequence[Entry]) -> list[Model]:
        """Give each problem in the versions, and the disguises, that follow those dealt."""
        attempts, dealt = [], self.games().count() // PROBLEMS
        problems = list(self._problems())
        for number in range(1, PROBLEMS + 1):
            versions = [problem for problem in problems if problem.number == number]
            turns = ceil((dealt + len(entries)) / len(versions))
            disguises = [self._disguises(problem.data, turns) for problem in versions]
            for seat, entry in enumerate(entries, dealt):
                turn, version = divmod(seat, len(versions))
                # Where none changes the answer, any still changes the look.
                own = disguises[version] if len(disguises[version]) > 1 else DISGUISES
                problem, disguise = versions[version], own[turn % len(own)]
                attempts.append(self.ladder.attempts.dealt(problem, entry, disguise, Purpose.RACE))
        for entry, first in zip(entries, attempts, strict=False):
            entry.url, entry.note = first.get_absolute_url(), f"0/{PROBLEMS}"
        return [*attempts]

    def _disguises(self, data: Any, wanted: int) -> list[int]:
        """So many disguises of a problem, no two with one answer, or as many as there are."""
        by_answer: dict[str, int] = {}
        for disguise in DISGUISES:
            by_answer.setdefault(self.ladder.scenes(data, disguise).answer, disguise)
            if len(by_answer) == wanted:
                break
        return list(by_answer.values())

    def report(self, entry: Entry, game: Any) -> None:
        """The entry's game is its first open attempt, or else its last."""
        if not game.is_over:
            return entry.report(is_over=False)
        left = list(self.games().filter(entry=entry, outcome="").only("id").order_by("number"))
        url, done = (left[0] if left else game).get_absolute_url(), PROBLEMS - len(left)
        return entry.report(is_over=not left, url=url, note=f"{done}/{PROBLEMS}")

    def close(self, moment: datetime) -> dict[int, Result]:
        acted = self.games().exclude(outcome="", progress={})
        firsts: dict[int, list[int]] = {id: [] for id in acted.values_list("entry", flat=True)}
        unaided = acted.filter(outcome=Outcome.WON, is_helped=False).order_by("number")
        for id, number in unaided.values_list("entry", "number"):
            firsts[id].append(number)
        self.end_games(self.games(), Outcome.LOST)
        return {id: Result(_points(len(some)), {"firsts": some}) for id, some in firsts.items()}

    def describe(self, detail: Detail) -> str:
        return _firsts(len(detail["firsts"]), PROBLEMS)

    @cached_property
    def _solvers(self) -> dict[int, int]:
        """How many solved each problem at the first try."""
        solved = Counter(n for entry in self.round.played for n in entry.detail["firsts"])
        return {number: solved[number] for number in range(1, PROBLEMS + 1)}

    def projector(self) -> dict[str, Any]:
        part: dict[str, Any] = {"rung": self.ladder.rung_of(self.round.options["level"])}
        if not (self.round.closed_at and (played := len(self.round.played))):
            return part
        caption = _("Cuántos resolvieron cada uno a la primera")
        bars = {f"{self.ladder.title} {number}": count for number, count in self._solvers.items()}
        return part | {"chart": chart(caption, bars, ceiling=played)}

    def slides(self, entry: Entry) -> list[Slide]:
        """Each problem as this pupil had it, beginning with the one that fewest solved."""
        attempts, slides = self.games().filter(entry=entry).select_related("problem"), []
        for attempt in sorted(attempts, key=lambda one: (self._solvers[one.number], one.number)):
            scenes = self.ladder.scenes(attempt.problem.data, attempt.disguise)
            share = _firsts(self._solvers[attempt.number], len(self.round.played))
            slides += slides_of(scenes, f"{self.ladder.title} {attempt.number} · {share}")
        return slides


def _points(firsts: int) -> int:
    """What that many problems, each solved at the first try, are worth."""
    return MOST_POINTS if firsts == PROBLEMS else POINTS_EACH * firsts


def _firsts(count: int, total: int) -> str:
    """How many were right at the first try."""
    return _("%(count)d de %(total)d a la primera") % {"count": count, "total": total}
