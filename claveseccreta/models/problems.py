"""Acertijos as stored."""

from collections.abc import Collection

from django.db import models
from django.utils.translation import gettext_lazy as _

from claveseccreta import rules
from claveseccreta.models.reasons import explain
from claveseccreta.solver import riddles
from claveseccreta.solver.riddles import Fact, Progress
from config.core.models import Outcome
from config.core.refusals import Refusal
from config.core.visitors import Visitor
from config.problems.ladders import Ladder
from config.problems.models import Sheet
from config.problems.room_models import RoomAttempt, RoomProblem

RIDDLES = Ladder(
    app="claveseccreta",
    name="riddle",
    title=_("Acertijo"),
    plural=_("Acertijos"),
    daily_title=_("Acertijo del día"),
    pitch=_(
        "Halla la única clave que cumple todas las filas. No repite cifras ni empieza por 0. "
        "Cada fila cuenta sus aciertos (✓, cifras en su sitio) y sus coincidencias (⇄, cifras "
        "de la clave en otro sitio)."
    ),
    levels={
        1: _("Tres cifras, fila a fila"),
        2: _("Tres cifras, comparando filas"),
        3: _("Cuatro cifras, comparando filas"),
        4: _("Cuatro cifras, con suposiciones"),
        5: _("Cinco cifras, con suposiciones"),
    },
    make=riddles.make,
)


class Riddle(RoomProblem):
    """Some rows, their one key and the steps to it."""

    class Meta:
        verbose_name = _("acertijo")
        verbose_name_plural = _("acertijos")


class RiddleAttempt(RoomAttempt):
    """A visitor's go at a riddle."""

    ladder = RIDDLES
    problem = models.ForeignKey(
        Riddle, models.CASCADE, related_name="attempts", verbose_name=_("acertijo")
    )

    class Meta(RoomAttempt.Meta):
        verbose_name = _("partida de acertijo")
        verbose_name_plural = _("partidas de acertijo")

    @property
    def riddle(self) -> riddles.Riddle:
        """The riddle as this player has it."""
        return riddles.Riddle.load(self.problem.data, self.disguise)

    def move(self, visitor: Visitor, version: int | None, answer: str) -> None:
        """Answer. A wrong key is told the row that it breaks, which is help."""
        self.check_turn(visitor, version)
        key = self.riddle.key
        try:
            rules.check_guess(answer, len(key))
        except rules.BadGuess as error:
            raise Refusal(explain(error, len(key), len(answer))) from None
        progress = Progress(Progress(**self.progress).shown, answer=answer)
        outcome = Outcome.WON if answer == key else ""
        self.record(progress._asdict(), helps=not outcome, outcome=outcome)

    def ask_hint(self, visitor: Visitor, version: int | None, notes: Collection[Fact]) -> None:
        """Be told the next thing that the notes don't show."""
        self.check_hint(visitor, version)
        progress = riddles.next_hint(self.riddle, Progress(**self.progress), notes)
        self.record(progress._asdict(), helps=True)


class RiddleSheet(Sheet):
    """Riddles to print."""

    ladder = RIDDLES

    class Meta(Sheet.Meta):
        verbose_name = _("hoja de acertijos")
        verbose_name_plural = _("hojas de acertijos")
