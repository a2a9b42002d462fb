"""Who plays a game of Tres en raya, and with which mark."""

from datetime import datetime
from functools import cached_property
from typing import Any, Self

from django.db import models
from django.db.models import Q
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from config.classroom.models import Classroom
from config.core.fields import LONGEST_NAME
from config.core.invitations import Invitable
from config.core.models import SeriesGame, put_minutes_back
from config.core.refusals import NotYours
from config.core.visitors import Visitor
from config.people.models import Person, name_in
from tresenraya.models.pairings import Pairing
from tresenraya.rules import Mark, other

MARKS = [("X", "X"), ("O", "O")]
SEATS = {"X": "x_visitor", "O": "o_visitor"}


def tallied(mark: str) -> list[str]:
    """What the record of whoever plays a mark tells games apart by. An index holds it all."""
    return ["opponent", SEATS[other(mark)], "x_name", "o_name", "room", "outcome", "winner"]


class Opponent(models.TextChoices):
    """Who takes the other side."""

    LOCAL = "local", _("Dos en esta pantalla")
    ONLINE = "online", _("Alguien en otro dispositivo")
    EASY = "easy", _("Máquina fácil")
    MEDIUM = "medium", _("Máquina media")
    PERFECT = "perfect", _("Máquina perfecta")


class Seats(SeriesGame, Invitable):
    """A game's two sides. The machine's seat, or one still free, has no visitor."""

    opponent = models.CharField(_("rival"), max_length=7, choices=Opponent)
    # The mark of whoever began the series, by which the score follows people rather than marks.
    side = models.CharField(_("ficha de quien invita"), max_length=1, choices=MARKS)
    x_visitor = models.UUIDField(null=True)
    o_visitor = models.UUIDField(null=True)
    # A rematch keeps its free seat for the rival, until they accept.
    invited_visitor = models.UUIDField(null=True, db_index=True)
    # Only two people on one screen are named here. Anyone else goes by their own name.
    x_name = models.CharField(_("nombre de X"), max_length=LONGEST_NAME, blank=True)
    o_name = models.CharField(_("nombre de O"), max_length=LONGEST_NAME, blank=True)
    # When the side to move began to owe its move, put later if a request to undo held it up.
    moved_at = models.DateTimeField(_("última jugada"), default=timezone.now)
    room = models.ForeignKey(
        Classroom,
        models.CASCADE,
        null=True,
        related_name="+",
        db_index=False,
        verbose_name=_("sala"),
    )

    pairing: Pairing

    class Meta(SeriesGame.Meta):
        abstract = True
        indexes = [
            models.Index(name=f"tresenraya_{seat[0]}_by_end", fields=[seat, "ended_at", "id"])
            for seat in SEATS.values()
        ] + [
            *(
                models.Index(name=f"tresenraya_{seat[0]}_tallies", fields=[seat, *tallied(mark)])
                for mark, seat in SEATS.items()
            ),
            # Partial, or SQLite would take it for a quick way to the games outside rooms.
            models.Index(
                name="tresenraya_by_room", fields=["room"], condition=Q(room__isnull=False)
            ),
        ]

    @classmethod
    def played_by(cls, visitor: Visitor) -> models.QuerySet[Self]:
        return cls.objects.filter(Q(x_visitor=visitor) | Q(o_visitor=visitor))

    @classmethod
    def named(cls) -> Any:
        """For lists: games that know their players' names without another query."""
        return cls.objects.alias(
            x_holder=Coalesce("x_visitor", "invited_visitor"),
            o_holder=Coalesce("o_visitor", "invited_visitor"),
        ).annotate(x_known_as=name_in("x_holder"), o_known_as=name_in("o_holder"))

    @classmethod
    def latest_open(cls, visitor: Visitor) -> Self | None:
        return cls.open_for(visitor).order_by("active_at").last()

    @classmethod
    def open_for(cls, visitor: Visitor) -> models.QuerySet[Self]:
        """The visitor's unfinished games outside rooms. Each side of the OR has an index."""
        is_open = Q(x_visitor=visitor, ended_at=None) | Q(o_visitor=visitor, ended_at=None)
        return cls.objects.filter(is_open).filter(room=None)

    @classmethod
    def idle_since(cls, moment: datetime) -> models.QuerySet[Self]:
        return super().idle_since(moment).filter(room=None)

    @classmethod
    def wholes(cls, games: models.QuerySet[Any]) -> list[models.QuerySet[Any]]:
        """A tournament's game goes with its room."""
        return [games.filter(room=None), Classroom.objects.filter(pk__in=games.values("room"))]

    @classmethod
    def named_visitors(cls) -> set[Visitor]:
        named = cls.objects.exclude(x_name="", o_name="").values_list("x_visitor", flat=True)
        return {visitor for visitor in named if visitor}

    @classmethod
    def erase_names(cls, visitor: Visitor) -> None:
        cls.objects.filter(x_visitor=visitor, opponent=Opponent.LOCAL).update(x_name="", o_name="")

    @classmethod
    def give_back(cls, since: datetime, until: datetime) -> None:
        timed = cls.objects.filter(Q(opponent=Opponent.ONLINE) | Q(room__isnull=False))
        put_minutes_back(timed, since, until)

    @classmethod
    def latest_begun(cls, visitor: Visitor) -> Self | None:
        """The first game of the last series whose options the visitor chose."""
        own = Q(side="X", x_visitor=visitor) | Q(side="O", o_visitor=visitor)
        return cls.objects.filter(own, number=1, room=None).order_by("created_at").last()

    @property
    def is_online(self) -> bool:
        """Whether each side plays on its own device."""
        return self.opponent == Opponent.ONLINE

    @property
    def against_machine(self) -> bool:
        """Whether the machine takes one side."""
        return self.opponent not in (Opponent.LOCAL, Opponent.ONLINE)

    @property
    def is_waiting(self) -> bool:
        """Whether a seat is free for whoever was invited."""
        return self.is_online and not self.is_over and None in (self.x_visitor, self.o_visitor)

    @cached_property
    def tie(self) -> Pairing | None:
        """Its pairing, if it is a tournament's."""
        return self.pairing if self.room_id else None

    def settle(self) -> bool:
        return bool(self.tie and self.tie.round.room.settle())

    @cached_property
    def _known_as(self) -> list[str]:
        """The names of the visitors who play X and O, or are invited to."""
        holders = [self.x_visitor or self.invited_visitor, self.o_visitor or self.invited_visitor]
        names = dict(Person.objects.filter(pk__in=holders).values_list("pk", "name"))
        return [names.get(holder, "") if holder else "" for holder in holders]

    @cached_property
    def x_known_as(self) -> str:
        """The name of the visitor who plays X, or is invited to."""
        return self._known_as[0]

    @cached_property
    def o_known_as(self) -> str:
        """The name of the visitor who plays O, or is invited to."""
        return self._known_as[1]

    @property
    def names(self) -> dict[str, str]:
        """The name of each mark's player, or "" for one who has none."""
        if self.tie:
            return {"X": "", "O": ""} | {m: p.nickname for m, p in self.tie.pupils.items()}
        if self.is_online:
            return {"X": self.x_known_as or "", "O": self.o_known_as or ""}
        return {"X": self.x_name, "O": self.o_name}

    def marks_of(self, visitor: Visitor) -> list[Mark]:
        """The marks that a visitor plays: none for a watcher, both on one screen."""
        seats: dict[Mark, Visitor | None] = {"X": self.x_visitor, "O": self.o_visitor}
        return [mark for mark, seated in seats.items() if seated == visitor]

    def join(self, visitor: Visitor) -> None:
        """Take the free seat."""
        with self.locked():
            if self.marks_of(visitor):
                return
            if not self.is_waiting or self.invited_visitor not in (None, visitor):
                raise NotYours(_("Ya no queda sitio, pero puedes mirar la partida."))
            seat = SEATS["O" if self.x_visitor else "X"]
            self.advance(moved_at=timezone.now(), invited_visitor=None, **{seat: visitor})

    def check_seated(self, visitor: Visitor) -> list[Mark]:
        """The visitor's marks, provided that they have a seat."""
        if not (marks := self.marks_of(visitor)):
            raise NotYours
        return marks

    def introduce(self, visitor: Visitor) -> None:
        """Have the other pages show a name that a player has just taken.

        A rival whose clock could cost them the game sees it with their move, which a new version
        might turn down as stale.
        """
        with self.locked():
            if not self.could_forfeit(other(self.check_seated(visitor)[0])):
                self.advance()

    def could_forfeit(self, mark: str) -> bool:
        """Whether this side's clock is running, with the game at stake."""
        raise NotImplementedError

    def seated(self, visitor: Visitor, version: int | None) -> list[Mark]:
        """The visitor's marks, provided that they have a seat and their page is current."""
        marks = self.check_seated(visitor)
        if self.tie and not self.tie.pupils[marks[0]].is_in:
            raise NotYours(_("Ya no estás en esta sala."))
        self.expect(version)
        return marks
