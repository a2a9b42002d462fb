"""Who plays a game of Tres en raya, and with which mark."""

from typing import Self

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from config.core.invitations import Invitable
from config.core.models import SeriesGame
from config.core.refusals import NotYours
from config.core.visitors import Visitor
from tresenraya.rules import Mark, other

MARKS = [("X", "X"), ("O", "O")]
SEATS = {"X": "x_visitor", "O": "o_visitor"}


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
    x_visitor = models.UUIDField(null=True, db_index=True)
    o_visitor = models.UUIDField(null=True, db_index=True)

    class Meta(SeriesGame.Meta):
        abstract = True

    @classmethod
    def played_by(cls, visitor: Visitor) -> models.QuerySet[Self]:
        return cls.objects.filter(Q(x_visitor=visitor) | Q(o_visitor=visitor))

    @classmethod
    def latest_begun(cls, visitor: Visitor) -> Self | None:
        """The first game of the last series whose options the visitor chose."""
        own = Q(side="X", x_visitor=visitor) | Q(side="O", o_visitor=visitor)
        return cls.objects.filter(own, number=1).order_by("created_at").last()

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

    def marks_of(self, visitor: Visitor) -> list[Mark]:
        """The marks that a visitor plays: none for a watcher, both on one screen."""
        seats: dict[Mark, Visitor | None] = {"X": self.x_visitor, "O": self.o_visitor}
        return [mark for mark, seated in seats.items() if seated == visitor]

    def join(self, visitor: Visitor) -> None:
        """Take the free seat."""
        with self.locked():
            if self.marks_of(visitor):
                return
            if not self.is_waiting:
                raise NotYours(_("Ya no queda sitio, pero puedes mirar la partida."))
            self.advance(**{SEATS[other(self.side)]: visitor})

    def seated(self, visitor: Visitor, version: int | None) -> list[Mark]:
        """The visitor's marks, provided that they have a seat and their page is current."""
        if not (marks := self.marks_of(visitor)):
            raise NotYours
        self.expect(version)
        return marks
