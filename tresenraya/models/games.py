"""A stored game of Tres en raya, with one method for each thing that a player can do."""

from collections import Counter
from contextlib import AbstractContextManager
from datetime import datetime
from random import SystemRandom
from typing import Any, ClassVar, Self

from django.db import models, transaction
from django.db.models import Count, F, Q
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from config.classroom.models import Classroom, moving
from config.core.fields import LONGEST_NAME
from config.core.invitations import Invitable, new_code
from config.core.models import Outcome, SeriesGame, put_minutes_back
from config.core.refusals import NotYours, Refusal
from config.core.visitors import Visitor
from config.people.models import Person, name_in
from tresenraya import machine, rules
from tresenraya.models.clock import Clock
from tresenraya.models.moves import Move
from tresenraya.models.pairings import Pairing
from tresenraya.models.reasons import moved
from tresenraya.models.seats import MARKS, SEATS, Opponent, tallied
from tresenraya.models.undo import Undo
from tresenraya.rules import Cell, Game, Mark, other


class MatchQuerySet(models.QuerySet["Match"]):
    """Ways to find games."""

    def named(self) -> Any:
        """For lists: games that know their players' names without another query."""
        return self.alias(  # type: ignore[no-redef]
            x_holder=Coalesce("x_visitor", "invited_visitor"),
            o_holder=Coalesce("o_visitor", "invited_visitor"),
        ).annotate(x_known_as=name_in("x_holder"), o_known_as=name_in("o_holder"))

    def open_for(self, visitor: Visitor) -> Self:
        """The visitor's unfinished games outside rooms. Each side of the OR has an index."""
        is_open = Q(x_visitor=visitor, ended_at=None) | Q(o_visitor=visitor, ended_at=None)
        return self.filter(is_open).filter(room=None)

    def latest_begun(self, visitor: Visitor) -> "Match | None":
        """The first game of the last series whose options the visitor chose."""
        own = Q(side="X", x_visitor=visitor) | Q(side="O", o_visitor=visitor)
        return self.filter(own, number=1, room=None).order_by("created_at").last()


class Match(SeriesGame, Invitable):
    """A board, its two sides and its result. The machine's seat, or a free one, has no visitor."""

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
    size = models.PositiveSmallIntegerField(_("tamaño"))
    line = models.PositiveSmallIntegerField(_("en raya"))
    winner = models.CharField(_("gana"), max_length=1, choices=MARKS, blank=True)
    undo_asked_by = models.CharField(_("pide deshacer"), max_length=1, choices=MARKS, blank=True)
    undo_refused_to = models.CharField(
        _("no pudo deshacer"), max_length=1, choices=MARKS, blank=True
    )
    # A mark for each request made in this position.
    undo_requests = models.CharField(_("peticiones de deshacer"), max_length=4, blank=True)

    objects: ClassVar = MatchQuerySet.as_manager()
    pairing: Pairing

    class Meta(SeriesGame.Meta):
        verbose_name = _("partida")
        verbose_name_plural = _("partidas")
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
        constraints = [
            *SeriesGame.Meta.constraints,
            models.CheckConstraint(
                name="tresenraya_line_fits_the_board",
                condition=Q(size__in=rules.SIZES, line__range=(rules.SHORTEST_LINE, F("size"))),
            ),
        ]

    def refresh_from_db(self, *args: Any, **kwargs: Any) -> None:
        """Forget the position and the names too."""
        super().refresh_from_db(*args, **kwargs)
        for derived in ("game", "tie", "_known_as", "x_known_as", "o_known_as"):
            vars(self).pop(derived, None)

    def get_absolute_url(self) -> str:
        return reverse("tresenraya:game", args=[self.pk])

    @classmethod
    def played_by(cls, visitor: Visitor) -> models.QuerySet["Match"]:
        return cls.objects.filter(Q(x_visitor=visitor) | Q(o_visitor=visitor))

    @classmethod
    def latest_open(cls, visitor: Visitor) -> "Match | None":
        return cls.objects.open_for(visitor).order_by("active_at").last()

    @classmethod
    def idle_since(cls, moment: datetime) -> models.QuerySet["Match"]:
        return super().idle_since(moment).filter(room=None)

    @classmethod
    def deleted_with(cls, games: models.QuerySet[Any]) -> list[models.QuerySet[Any]]:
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
    def start(
        cls,
        visitor: Visitor,
        size: int,
        line: int,
        opponent: str,
        side: str,
        x_name: str = "",
        o_name: str = "",
    ) -> "Match":
        """A new game, with the visitor in one seat or, on one screen, in both."""
        fields: dict[str, Any] = {SEATS[side]: visitor}
        if opponent == Opponent.LOCAL:
            fields |= {SEATS[other(side)]: visitor, "x_name": x_name, "o_name": o_name}
        elif opponent == Opponent.ONLINE:
            fields |= new_code()
        match = cls(size=size, line=line, opponent=opponent, side=side, **fields)
        opening = match.answered(Game(size, line))
        with transaction.atomic():
            match.save(force_insert=True)
            match.store_moves(opening, 0)
        return match

    @property
    def clock(self) -> Clock:
        """The time that the side to move has."""
        return Clock(self)

    @property
    def undo(self) -> Undo:
        """Taking moves back."""
        return Undo(self)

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
        return bool(self.tie and self.tie.entry_for("X").round.room.settle())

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
            return {"X": "", "O": ""} | {m: e.nickname for m, e in self.tie.entries.items()}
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
            if not self.clock.could_forfeit(other(self.check_seated(visitor)[0])):
                self.advance()

    def seated(self, visitor: Visitor, version: int | None) -> list[Mark]:
        """The visitor's marks, provided that they have a seat and their page is current."""
        marks = self.check_seated(visitor)
        if self.tie:
            self.tie.entries[marks[0]].check_seated()
        self.expect(version)
        return marks

    @cached_property
    def game(self) -> Game:
        """The position, as the rules see it."""
        return Game(self.size, self.line, tuple(self.moves.values_list("cell", flat=True)))

    def score(self) -> Counter[str]:
        """The series so far: wins under the mark that each side has now, draws under ""."""
        results = [(self.side, self.winner, self.outcome, 1)]
        if self.number > 1:
            earlier = Match.objects.filter(series=self.series, number__lt=self.number)
            results += earlier.values_list("side", "winner", "outcome").annotate(games=Count("pk"))
        score: Counter[str] = Counter()
        for side, winner, outcome, games in results:
            if winner:
                score[winner if side == self.side else other(winner)] += games
            elif outcome == Outcome.DRAW:
                score[""] += games
        return score

    def has_moved(self, mark: str) -> bool:
        """Whether a side has a mark on the board. Until then, the game can cost it nothing."""
        return len(self.game.moves) > "XO".index(mark)

    def play(self, visitor: Visitor, version: int | None, cell: Cell) -> None:
        """Mark a cell. The machine's answer is found before the transaction, and saved in it."""
        marks = self.seated(visitor, version)
        self.check_in_progress()
        if self.game.turn not in marks:
            raise NotYours(_("Le toca a tu rival."))
        self.move_to(self.answered(moved(self.game, cell)))

    def turn_to_machine(self, visitor: Visitor, version: int | None) -> "Match":
        """Leave a rival who has yet to begin, for a game against the machine."""
        mark = self.seated(visitor, version)[0]
        if not (self.tie and (moment := self.clock.may_turn_at(mark))) or timezone.now() < moment:
            raise Refusal(_("Solo puedes pasar a la máquina si tu rival tarda en empezar."))
        with self._moving(mark):
            self.tie.entries[mark].round.room.tell_host()
            return self.tie.part(mark, is_rival_idle=True)

    def resign(self, visitor: Visitor, version: int | None) -> None:
        """Give the game to the rival."""
        mark = self.seated(visitor, version)[0]
        self.check_in_progress()
        if not self.is_online:
            raise Refusal(_("Aquí no hace falta rendirse: pulsa Reiniciar."))
        if self.room_id and not self.has_moved(other(mark)):
            raise Refusal(_("Tu rival aún no ha empezado."))
        with self._moving(mark):
            self.advance(outcome=Outcome.RESIGNED, winner=other(mark), undo_asked_by="")

    def claim(self, visitor: Visitor, version: int | None) -> None:
        """Take the win from a rival who has stopped moving."""
        mark = self.seated(visitor, version)[0]
        self.check_in_progress()
        if self.clock.is_paused and self.undo_asked_by != mark:
            raise Refusal(_("Tu rival espera tu respuesta: acepta o rechaza deshacer."))
        if not self.clock.may_claim(mark):
            raise Refusal(
                _("Solo puedes reclamar si tu rival, tras haber jugado, tarda un minuto.")
            )
        with self._moving(mark):
            self.advance(outcome=Outcome.FORFEIT, winner=mark, undo_asked_by="")

    def leave(self, visitor: Visitor, version: int | None) -> None:
        """Walk away. That is resigning, unless one never moved or has waited too long."""
        if self.is_waiting and visitor == self.invited_visitor:
            return self._call_off()
        mark = self.seated(visitor, version)[0]
        is_free = self.clock.may_end(mark) or not self.has_moved(mark)
        if self.is_online and is_free and not (self.is_over or self.room_id):
            return self._call_off()
        return self.resign(visitor, version)

    @classmethod
    def withdraw(cls, visitor: Visitor) -> None:
        offered = cls.objects.filter(invited_visitor=visitor, ended_at=None)
        for match in cls.objects.open_for(visitor).filter(opponent=Opponent.ONLINE) | offered:
            match.leave(visitor, match.version)

    @transaction.atomic
    def _call_off(self) -> None:
        """End the game for nobody's score. The page that offers it as a rematch hears too."""
        self.advance(outcome=Outcome.ABANDONED, undo_asked_by="")
        Match.objects.filter(series=self.series, number=self.number - 1).update(
            version=F("version") + 1, active_at=self.active_at
        )

    def restart(self, visitor: Visitor, version: int | None) -> "Match":
        """The next game of the series. Online, this offers it, or accepts the offer."""
        self.check_seated(visitor)
        if self.room_id:
            raise Refusal(_("En un torneo, cada ronda trae su partida."))
        opening = self.answered(Game(self.size, self.line))
        with self.locked():
            if not (match := self.successor()):
                self.expect(version)
                options = {"size": self.size, "line": self.line, "opponent": self.opponent}
                match = self.follow(**options, **self._next_seats(visitor))
                match.store_moves(opening, 0)
        if match.is_waiting and match.invited_visitor == visitor:
            match.join(visitor)
        return match

    @property
    def has_lost_a_player(self) -> bool:
        """Whether one of two people online has been erased, which leaves nobody for a rematch."""
        return self.is_online and bool(Person.erased_among([self.x_visitor, self.o_visitor]))

    def _next_seats(self, visitor: Visitor) -> dict[str, Any]:
        """Who plays what in the next game. People who can be told apart take turns to open."""
        is_finished = self.outcome not in ("", Outcome.ABANDONED)
        if self.is_online and not is_finished:
            raise Refusal(_("Solo hay revancha de una partida terminada."))
        if self.has_lost_a_player:
            raise Refusal(_("Tu rival ha borrado su jugador: no hay a quién ofrecer la revancha."))
        seats: dict[str, Any] = {"side": self.side, "x_name": self.x_name, "o_name": self.o_name}
        if self.is_online or (is_finished and (self.x_name or self.o_name)):
            seats = {"side": other(self.side), "x_name": self.o_name, "o_name": self.x_name}
        if not self.is_online:
            return seats | {"x_visitor": self.x_visitor, "o_visitor": self.o_visitor}
        mark = other(self.marks_of(visitor)[0])
        return seats | {SEATS[mark]: visitor, "invited_visitor": getattr(self, SEATS[mark])}

    def check_in_progress(self) -> None:
        """Refuse unless the game has begun and not ended."""
        super().check_in_progress()
        if self.is_waiting:
            raise Refusal(_("Espera a que llegue tu rival."))

    def answered(self, game: Game) -> Game:
        """The position after the machine's move, if it is the machine's turn."""
        if self.against_machine and game.turn != self.side and not game.is_over:
            return game.do_move(machine.choose_move(game, self.opponent, SystemRandom()))
        return game

    def _moving(self, mark: str) -> AbstractContextManager[None]:
        """The transaction of one side's move."""
        return moving(self, self.tie.entries[mark] if self.tie else None)

    def move_to(self, game: Game) -> None:
        """Save a position that is this one with moves added or taken back."""
        winner = game.check_win() or ""
        outcome = Outcome.WON if winner else Outcome.DRAW if game.is_over else ""
        with self._moving(self.game.turn):
            self.advance(
                outcome=outcome,
                winner=winner,
                moved_at=timezone.now(),
                undo_asked_by="",
                undo_refused_to="",
                undo_requests="",
            )
            self.store_moves(game, len(self.game.moves))

    def store_moves(self, game: Game, stored: int) -> None:
        """Make the rows match a position, given how many there are."""
        if len(game.moves) < stored:
            self.moves.filter(number__gt=len(game.moves)).delete()
        for number, cell in enumerate(game.moves[stored:], stored + 1):
            Move(match=self, number=number, cell=cell).save()
        self.game = game
