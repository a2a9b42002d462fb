"""Clave Secreta in a room: a race, on one key or on a key for each."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from random import SystemRandom
from typing import Any

from django.db.models import F, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from claveseccreta import rules
from claveseccreta.forms import RaceForm
from claveseccreta.models import MODES, Board, Kind, Puzzle, Review
from claveseccreta.presenters import lesson
from claveseccreta.presenters.secrecy import secret_for
from config.classroom.activities import Activity, Detail, Reasoning, Result
from config.classroom.models import Pupil, Score, ending
from config.core.charts import Chart, chart
from config.core.models import Outcome
from config.core.visitors import Visitor


class Race(Activity):
    form_class = RaceForm
    rule = gettext_lazy(
        "Acertar a la primera da 10 puntos, y cada intento más resta 1, hasta un mínimo de 4. "
        "Sin acertar, 0."
    )
    legend = gettext_lazy(
        "Clave Secreta: la habilidad (0 a 99) mide cómo se usó lo que se sabía; 50 de suerte es lo "
        "normal; un despiste es un intento que contradice una pista sin aclarar mucho."
    )
    slips = lesson.SLIPS
    partial = "claveseccreta/_projector.html"
    slide_partial = "claveseccreta/_slide.html"
    stylesheets = ("claveseccreta/clues.css", "claveseccreta/wall.css")

    @property
    def _terms(self) -> dict[str, Any]:
        """The options of each key."""
        return {name: value for name, value in self.round.options.items() if name != "keys"}

    @property
    def _has_own_keys(self) -> bool:
        return bool(self.round.options.get("keys") == "own")

    def _puzzles(self) -> QuerySet[Puzzle]:
        return Puzzle.objects.filter(room=self.round.room_id, round=self.round.number)

    @cached_property
    def puzzle(self) -> Puzzle:
        """The round's key, or the first of its keys."""
        return self._puzzles().select_related("room").earliest("created_at")

    def boards(self) -> QuerySet[Board]:
        """Every board of the round."""
        return Board.objects.filter(
            puzzle__room=self.round.room_id, puzzle__round=self.round.number
        )

    def start(self, pupils: Sequence[Pupil]) -> None:
        if self._has_own_keys:
            self._deal(pupils, self._invent(len(pupils), set()))
        else:
            self._deal(pupils, self._invent(1, set()) * len(pupils))

    def admit(self, pupil: Pupil) -> None:
        if self._has_own_keys:
            taken = set(self._puzzles().values_list("secret", flat=True))
            self._deal([pupil], self._invent(1, taken))
        else:
            self._deal([pupil], [self.puzzle])

    def _invent(self, count: int, taken: set[str]) -> list[Puzzle]:
        """That many keys of the round, all different and none of them taken."""
        place = {"room_id": self.round.room_id, "round": self.round.number}
        secrets = rules.new_secrets(count, self._terms["digits"], SystemRandom(), taken)
        return Puzzle.objects.bulk_create(Puzzle(secret=s, **place, **self._terms) for s in secrets)

    @staticmethod
    def _deal(pupils: Sequence[Pupil], puzzles: Sequence[Puzzle]) -> None:
        """Give each pupil a board on their key."""
        Board.objects.bulk_create(
            Board(
                puzzle=puzzle,
                member=pupil,
                visitor=pupil.device,
                kind=Kind.ROOM,
                mode=puzzle.mode,
                digits=puzzle.digits,
            )
            for pupil, puzzle in zip(pupils, puzzles, strict=True)
        )

    def move_seat(self, pupil: Pupil, visitor: Visitor) -> None:
        self.boards().filter(member=pupil.pk).update(visitor=visitor, version=F("version") + 1)

    def games(self) -> dict[int, Board]:
        boards = self.boards().only("member", "puzzle", "outcome", "used").order_by("member_id")
        return {board.member_id or 0: board for board in boards}

    def game_of(self, pupil: Pupil) -> Board | None:
        return next(iter(self.boards().filter(member=pupil.pk).only("outcome")), None)

    def note(self, pupil_id: int, game: Any) -> str:
        return f"{game.used}/{self._terms['attempts']}"

    def is_done(self) -> bool:
        playing = self.boards().filter(outcome="", member__removed=False, member__has_left=False)
        return not playing.exclude(member__visitor=None).exists()

    def close(self, moment: datetime) -> dict[int, Result]:
        self.boards().filter(outcome="").update(**ending(Outcome.LOST, moment))
        played = self.boards().filter(used__gt=0).values_list("member", "outcome", "used")
        return {
            id: Result(rules.points(used) * won, {"won": won, "used": used})
            for id, used, won in ((id, used, end == Outcome.WON) for id, end, used in played)
        }

    def projector(self) -> dict[str, Any]:
        terms = self._terms | {"mode": dict(MODES)[self._terms["mode"]]}
        if not self.round.closed_at:
            return terms | {"has_own_keys": self._has_own_keys}
        host = self.round.room.host_visitor
        secret = "" if self._has_own_keys else secret_for(host, self.puzzle, None)
        return terms | {"secret": secret, "chart": self._attempts()}

    def _attempts(self) -> Chart | None:
        """How many attempts the class needed."""
        games = [score.detail for score in self.round.own_scores if score.detail["used"]]
        needed = Counter(game["used"] if game["won"] else "✕" for game in games)
        bars = {label: needed[label] for label in (*range(1, self._terms["attempts"] + 1), "✕")}
        return chart(_("Intentos necesarios (✕: sin acertar)"), bars) if games else None

    @staticmethod
    def describe(detail: Detail) -> str:
        if not detail["won"]:
            return _("Sin acertar")
        return str(
            ngettext("Victoria en %d intento", "Victoria en %d intentos", detail["used"])
            % detail["used"]
        )

    def grade(self, pupil_id: int, game: Any) -> Reasoning:
        if not game.used:
            return {}
        review = Review.of(game)
        slips = [step.slip.kind for step in review.steps if step.slip]
        return {"skill": review.skill, "luck": review.luck, "slips": slips}

    @staticmethod
    def figures(detail: Detail, reasoning: Reasoning) -> dict[str, int]:
        if not reasoning:
            return {}
        return {
            _("Habilidad"): reasoning["skill"],
            _("Suerte"): reasoning["luck"],
            _("Despistes"): len(reasoning["slips"]),
        }

    def slides(self, game: Any) -> list[lesson.Slide]:
        secret = secret_for(self.round.room.host_visitor, game.puzzle, None)
        return lesson.slides(game) if game.used and secret else []

    def picks(self, scores: Sequence[Score]) -> dict[str, Score]:
        # A key found at the first try shows no reasoning.
        long = [(s, s.reasoning) for s in scores if s.reasoning and s.detail["used"] > 1]
        if not long:
            return {}
        best = max(long, key=lambda one: (not one[0].slips, one[1]["skill"]))
        luckiest = max(long, key=lambda one: one[1]["luck"])
        return {_("La mejor razonada"): best[0], _("La de más suerte"): luckiest[0]}
