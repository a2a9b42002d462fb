"""Deprecated: `Classroom` and `Pupil`, under the names that Clave Secreta's own rooms had."""

from typing import Any, Self

from django.db import models
from django.utils.translation import gettext_lazy as _

from claveseccreta.models.boards import Board
from claveseccreta.models.puzzles import Puzzle
from claveseccreta.models.seats import Kind
from config.classroom.models import MOST_PUPILS as MOST_MEMBERS
from config.classroom.models import Classroom, Pupil, ending
from config.core.queries import Lookup
from config.core.visitors import Visitor

__all__ = ["MOST_MEMBERS", "ROOMS", "Member", "Room", "ending"]

_GAME = "claveseccreta"


class Room(Classroom):
    """A room whose rounds race on one key."""

    class Meta:
        proxy = True
        verbose_name = _("sala")
        verbose_name_plural = _("salas")

    @classmethod
    def start(cls, visitor: Visitor, **options: Any) -> Self:
        """An empty room, set to play Clave Secreta with these options."""
        return cls.open(visitor, game=_GAME, choices={_GAME: options})

    @property
    def options(self) -> dict[str, Any]:
        """The options of its next key."""
        return self.options_for(_GAME)

    @property
    def members(self) -> models.QuerySet["Member"]:
        """Everyone who has joined."""
        return Member.objects.filter(room=self)

    def boards(self) -> models.QuerySet[Board]:
        """The players' boards in the latest round."""
        boards = Board.objects.filter(puzzle__room=self, puzzle__round=self.round)
        return boards.filter(member__removed=False)


class Member(Pupil):
    """A pupil who has boards."""

    class Meta:
        proxy = True
        verbose_name = _("jugador")
        verbose_name_plural = _("jugadores")

    def board_on(self, puzzle: Puzzle) -> Board:
        """This player's board for a round, not yet saved."""
        copies = {"mode": puzzle.mode, "digits": puzzle.digits}
        return Board(puzzle=puzzle, visitor=self.device, member=self, kind=Kind.ROOM, **copies)


ROOMS = Lookup(Room.objects.all())
