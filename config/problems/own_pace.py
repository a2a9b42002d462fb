"""A su nivel: a round in which each pupil solves problems of their own rung until it ends."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Count, Model, Q
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from config.classroom.models import Activity, Entry, Result
from config.core.apps import GameConfig
from config.core.models import Outcome
from config.problems.dealing import Dealer
from config.problems.history import UNTOUCHED
from config.problems.ladders import ladder_of
from config.problems.scenes import Slide, slides_of

STUCK_AFTER = 3
DISCUSSED = 3
_MISSED = Q(is_helped=True) | Q(outcome=Outcome.RESIGNED)


class Stuck(NamedTuple):
    """A pupil who keeps missing: on which rungs, and their commonest mistake if they made any."""

    id: int
    nickname: str
    rungs: list[str]
    mistake: str


class LadderRound(Activity):
    """It serves any game that has a ladder."""

    rule = gettext_lazy("Cada cual resuelve los suyos, y toda la clase suma junta. No da puntos.")
    is_scored = ends_by_itself = shows_moves = False
    partial = "problems/_together.html"

    def __init__(self, app: GameConfig) -> None:
        super().__init__(app)
        ladder = self.ladder = ladder_of(app)
        self.title = format_lazy("{} · {}", app.verbose_name, gettext_lazy("A su nivel"))
        self.model, self.slide_partial = ladder.attempts, ladder.template("_slide")
        self.stylesheets = ladder.wall_stylesheets

    def deal(self, entries: Sequence[Entry]) -> list[Model]:
        attempts = Dealer(self.ladder, self.round, entries).deal()
        for entry, attempt in zip(entries, attempts, strict=True):
            entry.url = attempt.get_absolute_url()
        return [*attempts]

    def report(self, entry: Entry, game: Any) -> None:
        """An entry is never over, since there is always another problem."""
        entry.report(is_over=False)
        if game.is_over or game.is_helped:
            entry.round.room.tell_host()

    def close(self, moment: datetime) -> dict[int, Result]:
        self.end_games(self.games(), Outcome.LOST)
        return {}

    def projector(self) -> dict[str, Any]:
        """The class's count. `stuck` is left uncalled until the host asks for it."""
        return {"solved": self.games().filter(outcome=Outcome.WON).count(), "stuck": self.stuck}

    def summary(self, points: Sequence[int]) -> str:
        solved: int = self.projector()["solved"]
        words = ngettext(
            "La clase resolvió %d problema.", "La clase resolvió %d problemas.", solved
        )
        return words % solved

    def stuck(self) -> list[Stuck]:
        """The pupils whose latest few problems of the round were all misses."""
        attempts = self.games().filter(entry__in=self.round.entries.seated()).exclude(UNTOUCHED)
        rows = attempts.annotate(is_miss=_MISSED).order_by("created_at")
        pupil = ("entry__presence__pupil", "entry__presence__pupil__nickname")
        runs = defaultdict[tuple[int, str], list[tuple[int, str]]](list)
        for id, name, is_miss, level, kind in rows.values_list(
            *pupil, "is_miss", "level", "mistake"
        ):
            runs[id, name] = [*runs[id, name], (level, kind)] if is_miss else []
        return [self._stuck(*who, run) for who, run in runs.items() if len(run) >= STUCK_AFTER]

    def _stuck(self, id: int, nickname: str, misses: list[tuple[int, str]]) -> Stuck:
        """What a run of misses was about, from each one's level and mistake."""
        names = (str(self.ladder.rung_of(level).name) for level, _kind in misses[-STUCK_AFTER:])
        words = Counter(str(self.ladder.mistakes[kind]) for _level, kind in misses if kind)
        return Stuck(
            id, nickname, list(dict.fromkeys(names)), max(words, key=words.__getitem__, default="")
        )

    def class_slides(self) -> list[Slide]:
        """The problems that most pupils missed, undisguised, so that none is anyone's."""
        by_problem = self.games().exclude(UNTOUCHED).values("problem")
        tallies = by_problem.annotate(missed=Count("pk", filter=_MISSED), tried=Count("pk"))
        hardest = tallies.filter(missed__gt=0).order_by("-missed", "tried", "problem")[:DISCUSSED]
        problems = self.ladder.attempts.problems().in_bulk([one["problem"] for one in hardest])
        slides = []
        for tally in hardest:
            problem = problems[tally["problem"]]
            share = _("costó a %(missed)d de %(tried)d") % tally
            heading = f"{self.ladder.rung_of(problem.level).name} · {share}"
            slides += slides_of(self.ladder.scenes(problem.data), heading)
        return slides
