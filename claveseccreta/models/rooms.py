"""A room in which many people race on one secret, round after round."""

from typing import Any, Self

from django.db import models
from django.db.models import Exists, F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from claveseccreta.models.boards import Board, Kind
from claveseccreta.models.puzzles import Options, Puzzle
from config.core.fields import LONGEST_NAME, name_key
from config.core.invitations import CODE_LIFETIME, Invitable, new_code
from config.core.models import Game, Outcome
from config.core.names import isolated
from config.core.queries import Lookup
from config.core.refusals import NotYours, Refusal
from config.core.visitors import Visitor

MOST_MEMBERS = 60


class Room(Invitable, Options):
    """A host and their players. It has an outcome between one round and the next."""

    host_visitor = models.UUIDField(db_index=True)
    round = models.PositiveIntegerField(_("ronda"), default=0)
    # Players follow `version`, which guesses and joins leave alone, so that a guess costs the same
    # in a room of any size. The host's page follows `pulse`, which rises with everything.
    pulse = models.PositiveIntegerField(_("actividad"), default=0)

    counters = ("version", "pulse")

    class Meta(Game.Meta):
        verbose_name = _("sala")
        verbose_name_plural = _("salas")

    def get_absolute_url(self) -> str:
        return reverse("claveseccreta:room", args=[self.pk])

    @classmethod
    def played_by(cls, visitor: Visitor) -> models.QuerySet[Self]:
        joined = Member.objects.filter(visitor=visitor, removed=False).values("room")
        return cls.objects.filter(Q(host_visitor=visitor) | Q(pk__in=joined))

    @classmethod
    def start(cls, visitor: Visitor, **options: Any) -> Self:
        """An empty room."""
        return cls.objects.create(host_visitor=visitor, **options, **new_code())

    @property
    def can_resume(self) -> bool:
        return bool(self.shown_code)

    @property
    def is_racing(self) -> bool:
        """Whether a round is under way."""
        return self.round > 0 and not self.is_over

    def players(self) -> models.QuerySet["Member"]:
        """The members who have not been removed."""
        return self.members.filter(removed=False)

    def boards(self) -> models.QuerySet[Board]:
        """The players' boards in the latest round."""
        boards = Board.objects.filter(puzzle__room=self, puzzle__round=self.round)
        return boards.filter(member__removed=False)

    def join(self, visitor: Visitor, nickname: str) -> None:
        """Come in, and into the round if one is under way."""
        with self.locked():
            if visitor == self.host_visitor:
                raise Refusal(_("Esta pantalla dirige la sala. Para jugar, usa otro dispositivo."))
            if member := self.members.filter(visitor=visitor).first():
                if member.removed:
                    raise NotYours(_("Te han sacado de esta sala."))
                return
            names = self.players().values_list("nickname", flat=True)
            if len(names) >= MOST_MEMBERS:
                raise NotYours(_("Ya no queda sitio, pero puedes mirar la partida."))
            if name_key(nickname) in map(name_key, names):
                raise Refusal(_("Ese nombre está repetido. Elige otro."))
            member = self.members.create(visitor=visitor, nickname=nickname)
            if self.is_racing:
                member.board_on(self.puzzles.get(round=self.round)).save()
            self.beat()

    def start_round(self, visitor: Visitor, version: int | None) -> None:
        """Give every player a board on a new secret. The code's time starts afresh."""
        with self.locked():
            self.check_host(visitor)
            self.expect(version)
            if self.is_racing:
                raise Refusal(_("Esta ronda aún no ha terminado."))
            if not (players := self.players()):
                raise Refusal(_("Espera a que se una alguien."))
            expiry = timezone.now() + CODE_LIFETIME
            self.advance(round=self.round + 1, outcome="", code_expires_at=expiry)
            puzzle = Puzzle.invent(room=self, round=self.round, **self.options)
            Board.objects.bulk_create(player.board_on(puzzle) for player in players)

    def end_round(self, visitor: Visitor, version: int | None) -> None:
        """Stop the race: whoever has not found the secret loses."""
        with self.locked():
            self.check_host(visitor)
            self.expect(version)
            if not self.is_racing:
                raise Refusal(_("No hay ninguna ronda en marcha."))
            self.advance(outcome=Outcome.FINISHED)
            self.boards().filter(outcome="").update(**ending(Outcome.LOST))

    def expel(self, visitor: Visitor, member_id: int | None) -> None:
        """Remove a player for good."""
        with self.locked():
            self.check_host(visitor)
            if self.players().filter(pk=member_id or 0).update(removed=True):
                self.advance()
                unfinished = Board.objects.filter(member=member_id, outcome="")
                unfinished.update(**ending(Outcome.ABANDONED))
                self.end_round_if_done()
                self.refresh_from_db()

    def check_host(self, visitor: Visitor) -> None:
        """Refuse anyone but the host."""
        if visitor != self.host_visitor:
            raise NotYours(_("Eso solo puede hacerlo quien creó la partida."))

    def advance(self, **changes: Any) -> None:
        super().advance(pulse=self.pulse + 1, **changes)

    def beat(self) -> None:
        """Tell the host's page, and not the players', that something happened. Takes the lock."""
        Room.objects.filter(pk=self.pk).update(pulse=F("pulse") + 1, active_at=timezone.now())

    def end_round_if_done(self) -> None:
        """End the round once nobody is left playing."""
        done = ~Exists(self.boards().filter(outcome=""))
        racing = Room.objects.filter(done, pk=self.pk, round__gt=0, outcome="")
        racing.update(**ending(Outcome.FINISHED))


def ending(outcome: Outcome) -> dict[str, Any]:
    """The changes that end games in one query, whatever their versions."""
    now = timezone.now()
    return {"outcome": outcome, "ended_at": now, "active_at": now, "version": F("version") + 1}


class Member(models.Model):
    """A visitor's nickname in a room."""

    room = models.ForeignKey(
        Room, models.CASCADE, related_name="members", db_index=False, verbose_name=_("sala")
    )
    visitor = models.UUIDField(db_index=True)
    nickname = models.CharField(_("apodo"), max_length=LONGEST_NAME)
    removed = models.BooleanField(_("fuera de la sala"), default=False)

    class Meta:
        verbose_name = _("jugador")
        verbose_name_plural = _("jugadores")
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(name="claveseccreta_joins_once", fields=["room", "visitor"]),
            models.UniqueConstraint(
                name="claveseccreta_nicknames_differ",
                fields=["room", "nickname"],
                condition=Q(removed=False),
            ),
        ]

    def __str__(self) -> str:
        return isolated(self.nickname)

    def board_on(self, puzzle: Puzzle) -> Board:
        """This player's board for a round, not yet saved."""
        return Board(
            puzzle=puzzle,
            visitor=self.visitor,
            member=self,
            kind=Kind.ROOM,
            mode=puzzle.mode,
            digits=puzzle.digits,
        )


ROOMS = Lookup(Room.objects.all())  # Deprecated: query the model.
