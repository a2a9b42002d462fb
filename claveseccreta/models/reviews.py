"""A finished board's review, which is worked out once."""

from contextlib import suppress
from dataclasses import asdict
from statistics import mean
from typing import Any, Self

from django.db import IntegrityError, OperationalError, models, transaction
from django.utils.translation import gettext_lazy as _

from claveseccreta import solver
from claveseccreta.models.games import Board
from claveseccreta.solver import Contradiction, Slip, Step
from config.server.thinking import think


class Review(models.Model):
    """The solver's steps, the game's two grades, and the solver's own guesses at the key."""

    board = models.OneToOneField(Board, models.CASCADE, verbose_name=_("partida"))
    skill = models.PositiveSmallIntegerField(_("habilidad"))
    luck = models.PositiveSmallIntegerField(_("suerte"))
    rows = models.JSONField(_("intentos"))
    solution = models.JSONField(_("intentos de la máquina"))

    class Meta:
        verbose_name = _("repaso")
        verbose_name_plural = _("repasos")

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk}"

    @classmethod
    def of(cls, board: Board) -> Self:
        """The review of a board that has a guess. It is kept if the board can no longer change."""
        stored = cls.objects.filter(board=board).first()
        if stored and all("median" in row for row in stored.rows):
            return stored
        puzzle = board.puzzle
        mode, attempts, strict = puzzle.mode, puzzle.attempts, puzzle.strict
        steps = think(
            solver.review, puzzle.digits, mode, board.history, attempts=attempts, strict=strict
        )
        if stored:  # from before rows had a median. Its grades stand.
            pairs = zip(stored.rows, steps, strict=True)
            stored.rows = [row | {"median": step.median} for row, step in pairs]
            with suppress(OperationalError), transaction.atomic():
                cls.objects.filter(pk=stored.pk).update(rows=stored.rows)
            return stored
        review = cls(
            board=board,
            skill=round(mean(step.skill for step in steps)),
            luck=round(mean(step.luck for step in steps)),
            rows=[asdict(step) for step in steps],
            solution=think(solver.solve, puzzle.secret, mode, attempts, strict=strict),
        )
        if board.is_over:
            # Someone else kept it first, or the database takes no writes just now.
            with suppress(IntegrityError, OperationalError), transaction.atomic():
                review.save()
        return review

    @property
    def steps(self) -> list[Step]:
        """The rows, as the solver gave them."""
        return [Step(**row | {"contradiction": _parse(row["contradiction"])}) for row in self.rows]


def _parse(stored: dict[str, Any] | None) -> Contradiction | None:
    """A contradiction, from its JSON."""
    return Contradiction(stored["row"], Slip(stored["kind"]), stored["digit"]) if stored else None
