"""Clave Secreta in a room: a race, on a key for each or on one for all."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from random import SystemRandom
from typing import Any

from django.db.models import Model, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from claveseccreta import rules
from claveseccreta.forms import RaceForm
from claveseccreta.models import MODES, Board, Kind, Puzzle, Review
from claveseccreta.presenters import lesson
from claveseccreta.presenters.secrecy import secret_for
from config.classroom.models import Activity, Detail, Entry, Reasoning, Result
from config.core.charts import Chart, chart
from config.core.models import Outcome


class Race(Activity):
    model = Board
    form_class = RaceForm
    rule = gettext_lazy(
        "Acertar a la primera da 10 puntos, y cada intento más resta 1, hasta un mínimo de 4. "
        "Sin acertar, 0."
    )
    labels = {
        "skill": gettext_lazy("Habilidad"),
        "luck": gettext_lazy("Suerte"),
        "slips": gettext_lazy("Despistes"),
    }
    legend = gettext_lazy(
        "Clave Secreta: la habilidad (0 a 99) mide cómo se usó lo que se sabía, y un despiste es "
        "un intento que contradice una pista sin aclarar mucho. Donde sale la suerte, 50 es lo "
        "normal."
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

    def deal(self, entries: Sequence[Entry]) -> list[Model]:
        if self._has_own_keys:
            puzzles = new = self._invent(len(entries))
        else:
            new = [] if (key := self._puzzles().first()) else self._invent(1)
            puzzles = [key or new[0]] * len(entries)
        boards = [
            Board(
                puzzle=puzzle,
                entry=entry,
                visitor=entry.device,
                kind=Kind.ROOM,
                mode=puzzle.mode,
                digits=puzzle.digits,
            )
            for entry, puzzle in zip(entries, puzzles, strict=True)
        ]
        for entry, board in zip(entries, boards, strict=True):
            entry.url, entry.note = board.get_absolute_url(), _note(board)
        return [*new, *boards]

    def _invent(self, count: int) -> list[Puzzle]:
        """That many keys, unlike each other and the round's others."""
        place = {"room_id": self.round.room_id, "round": self.round.number}
        taken = set(self._puzzles().values_list("secret", flat=True))
        secrets = rules.new_secrets(count, self._terms["digits"], SystemRandom(), taken)
        return [Puzzle(secret=secret, **place, **self._terms) for secret in secrets]

    def report(self, entry: Entry, game: Any) -> None:
        entry.report(is_over=game.is_over, note=_note(game))

    def close(self, moment: datetime) -> dict[int, Result]:
        self.end_games(self.games(), Outcome.LOST)
        played = self.games().filter(used__gt=0).values_list("entry", "outcome", "used")
        return {
            id: Result(rules.points(used) * won, {"won": won, "used": used})
            for id, used, won in ((id, used, end == Outcome.WON) for id, end, used in played)
        }

    def projector(self) -> dict[str, Any]:
        terms = self._terms | {"mode": dict(MODES)[self._terms["mode"]]}
        if not self.round.closed_at:
            return terms | {"has_own_keys": self._has_own_keys}
        key = None if self._has_own_keys else self._puzzles().select_related("room").first()
        secret = secret_for(self.round.room.host_visitor, key, None) if key else ""
        return terms | {"secret": secret, "chart": self._attempts()}

    def _attempts(self) -> Chart | None:
        """How many attempts the class needed."""
        games = [entry.detail for entry in self.round.played if entry.detail["used"]]
        needed = Counter(game["used"] if game["won"] else "✕" for game in games)
        bars = {label: needed[label] for label in (*range(1, self._terms["attempts"] + 1), "✕")}
        return chart(_("Intentos necesarios (✕: sin acertar)"), bars) if games else None

    def describe(self, detail: Detail) -> str:
        if not detail["won"]:
            return _("Sin acertar")
        text = ngettext("Victoria en %d intento", "Victoria en %d intentos", detail["used"])
        return str(text % detail["used"])

    def grade(self, entry: Entry) -> Reasoning:
        # A first guess has no clue to use or to overlook.
        if not (board := self.games().filter(entry=entry, used__gt=1).first()):
            return {}
        review = Review.of(board)
        slips = [step.slip.kind for step in review.steps if step.slip]
        return {"skill": review.skill, "luck": review.luck, "slips": slips}

    def figures(self, detail: Detail, reasoning: Reasoning) -> dict[str, int]:
        return reasoning | {"slips": len(reasoning["slips"])} if reasoning else {}

    def slides(self, entry: Entry) -> list[lesson.Slide]:
        board = self.games().filter(entry=entry, used__gt=0).first()
        is_known = board and secret_for(self.round.room.host_visitor, board.puzzle, None)
        return lesson.slides(board) if board and is_known else []

    def picks(self, entries: Sequence[Entry]) -> dict[str, Entry]:
        if not (graded := [(entry, entry.reasoning) for entry in entries if entry.reasoning]):
            return {}
        best = max(graded, key=lambda one: (not one[0].slips, one[1]["skill"]))
        luckiest = max(graded, key=lambda one: one[1]["luck"])
        return {_("La mejor razonada"): best[0], _("La de más suerte"): luckiest[0]}


def _note(board: Board) -> str:
    """How far a board has come."""
    return f"{board.used}/{board.puzzle.attempts}"
