"""Clave Secreta in a room: everyone races on one key."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from typing import Any

from django.db.models import F, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from claveseccreta import rules
from claveseccreta.forms import OptionsForm
from claveseccreta.models import Board, Member, Puzzle
from claveseccreta.sight.secrecy import secret_for
from config.classroom.activities import Activity, Detail, Result
from config.classroom.models import Pupil, ending
from config.core.models import Outcome
from config.core.visitors import Visitor


class Race(Activity):
    form_class = OptionsForm
    rule = gettext_lazy(
        "Acertar a la primera da 10 puntos, y cada intento más resta 1, hasta un mínimo de 4. "
        "Sin acertar, 0."
    )
    partial = "claveseccreta/_projector.html"

    @cached_property
    def puzzle(self) -> Puzzle:
        """The round's key."""
        return Puzzle.objects.select_related("room").get(
            room=self.round.room_id, round=self.round.number
        )

    def boards(self) -> QuerySet[Board]:
        """Every board of the round."""
        return Board.objects.filter(puzzle=self.puzzle)

    def start(self, pupils: Sequence[Pupil]) -> None:
        self.puzzle = Puzzle.invent(
            room_id=self.round.room_id, round=self.round.number, **self.round.options
        )
        members = Member.objects.filter(pk__in=[pupil.pk for pupil in pupils])
        Board.objects.bulk_create(member.board_on(self.puzzle) for member in members)

    def admit(self, pupil: Pupil) -> None:
        Member(pk=pupil.pk, visitor=pupil.visitor).board_on(self.puzzle).save()

    def move_seat(self, pupil: Pupil, visitor: Visitor) -> None:
        self.boards().filter(member=pupil.pk).update(visitor=visitor, version=F("version") + 1)

    def games(self) -> dict[int, Board]:
        boards = self.boards().only("member", "outcome", "used").order_by("member_id")
        return {board.member_id or 0: board for board in boards}

    def note(self, pupil_id: int, game: Any) -> str:
        return f"{game.used}/{self.puzzle.attempts}"

    def is_done(self) -> bool:
        return (
            not self.boards()
            .filter(outcome="", member__removed=False, member__has_left=False)
            .exists()
        )

    def close(self, moment: datetime) -> dict[int, Result]:
        self.boards().filter(outcome="").update(**ending(Outcome.LOST, moment))
        return {
            id: Result(
                rules.points(board.used) if board.outcome == Outcome.WON else 0,
                {"won": board.outcome == Outcome.WON, "used": board.used},
                was_there=True if board.used else None,
            )
            for id, board in self.games().items()
        }

    def projector(self) -> dict[str, Any]:
        puzzle = self.puzzle
        secret = secret_for(self.round.room.host_visitor, puzzle, None)
        return {**puzzle.options, "mode": puzzle.get_mode_display(), "secret": secret}

    @staticmethod
    def describe(detail: Detail) -> str:
        if not detail["won"]:
            return _("Sin acertar")
        return str(
            ngettext("Victoria en %d intento", "Victoria en %d intentos", detail["used"])
            % detail["used"]
        )
