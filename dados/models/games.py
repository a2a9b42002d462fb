"""A stored game of Dados, with one method for each thing that a player can do."""

from collections.abc import Sequence
from datetime import datetime
from random import SystemRandom
from typing import Any, ClassVar, Self

from django.db import IntegrityError, models, transaction
from django.db.models import F, FilteredRelation, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from config.classroom.models import Classroom, Entry
from config.core.invitations import Invitable, new_code
from config.core.models import Outcome, SeriesGame, put_minutes_back
from config.core.names import ANONYMOUS
from config.core.refusals import NotYours, Refusal, Stale
from config.core.visitors import Visitor
from config.people.models import Person
from dados import rules, solver
from dados.models.heats import Heat
from dados.models.moves import Bet, Roll
from dados.models.players import Player
from dados.models.races import Machine, Race
from dados.models.rounds import Rounds
from dados.models.seating import Seating
from dados.rules import Face

_RECENT_SEATS = 100


class TableQuerySet(models.QuerySet["Table"]):
    """Ways to find tables."""

    def open_for(self, visitor: Visitor) -> Self:
        """The unfinished games that the visitor created, and those among their latest seats."""
        recent = Player.objects.filter(visitor=visitor).order_by("-seated_at")[:_RECENT_SEATS]
        is_own = Q(creator_visitor=visitor, ended_at=None)
        return self.filter(is_own | Q(pk__in=recent.values("table"), outcome="", entry=None))

    def current_for(self, visitor: Visitor) -> "Table | None":
        """The latest game in which the visitor sat down, matches aside, even if they got up."""
        plain = Player.objects.filter(table__target=None).values("pk")
        held = plain.filter(visitor=visitor).order_by("-seated_at", "-table__number")
        lost = plain.filter(freed_visitor=visitor).order_by("-freed_seated_at", "-table__number")
        seats = Player.objects.filter(Q(pk__in=held[:1]) | Q(pk__in=lost[:1]))
        latest = max(
            seats.select_related("table"),
            key=lambda player: (player.arrival_of(visitor), player.table.number),
            default=None,
        )
        return latest.table if latest else None

    def latest_match(self, visitor: Visitor) -> "Table | None":
        """The last match that the visitor set up."""
        matches = self.filter(creator_visitor=visitor, target__gt=0, pair__isnull=True)
        return matches.order_by("created_at").last()

    def races(self) -> Self:
        """The races of sums."""
        return self.filter(pair__isnull=False)

    def replaced_by_next(self, visitor: Visitor) -> Self:
        """The games that the visitor's next one deletes. Matches and races stay."""
        return self.filter(creator_visitor=visitor, target=None)


class Table(SeriesGame, Invitable):
    """The players' bets and the rolls."""

    creator_visitor = models.UUIDField()
    # The rounds to win in a match, or 1 in a race. The specification's game has none.
    target = models.PositiveSmallIntegerField(_("rondas para ganar"), null=True)
    round = models.PositiveSmallIntegerField(_("ronda"), default=1)
    # Since when the table has waited for whoever has yet to bet.
    moved_at = models.DateTimeField(_("última jugada"), default=timezone.now)
    dice = models.PositiveSmallIntegerField(_("dados"), default=1)
    # The seat that picks next, or 0 once all have.
    turn = models.PositiveSmallIntegerField(_("turno"), default=0)
    # Only a race has these: the faces of its two dice, and the machine's level if it plays.
    pair = models.JSONField(_("caras"), null=True)
    level = models.CharField(_("máquina"), max_length=7, choices=Machine, blank=True)
    # In a room's race, whose table it is. It has one seat, and its round's `Heat` has the rolls.
    entry = models.ForeignKey(
        Entry,
        models.CASCADE,
        null=True,
        related_name="+",
        db_index=False,
        verbose_name=_("participación"),
    )

    objects: ClassVar = TableQuerySet.as_manager()
    players: "models.Manager[Player]"
    bets: "models.Manager[Bet]"
    rolls: "models.Manager[Roll]"

    class Meta(SeriesGame.Meta):
        verbose_name = _("partida")
        verbose_name_plural = _("partidas")
        indexes = [
            models.Index(name="dados_by_end", fields=["creator_visitor", "ended_at"]),
            models.Index(name="dados_by_kind", fields=["creator_visitor", "target"]),
        ]
        constraints = [
            *SeriesGame.Meta.constraints,
            models.UniqueConstraint(
                name="dados_one_open_game_a_creator",
                fields=["creator_visitor"],
                condition=Q(outcome="", target=None),
            ),
            # Partial, or SQLite would take it for a quick way to the games outside rooms.
            models.UniqueConstraint(
                name="dados_one_table_an_entry", fields=["entry"], condition=Q(entry__isnull=False)
            ),
        ]

    def refresh_from_db(self, *args: Any, **kwargs: Any) -> None:
        """Forget the players and the rolls too."""
        super().refresh_from_db(*args, **kwargs)
        for name in ("seats", "faces", "race", "heat"):
            vars(self).pop(name, None)

    def get_absolute_url(self) -> str:
        return reverse("dados:race" if self.pair else "dados:game", args=[self.pk])

    @classmethod
    def played_by(cls, visitor: Visitor) -> models.QuerySet["Table"]:
        return cls.objects.filter(pk__in=Player.objects.filter(visitor=visitor).values("table"))

    @classmethod
    def latest_open(cls, visitor: Visitor) -> "Table | None":
        return cls.objects.open_for(visitor).order_by("active_at").last()

    @classmethod
    def involving(cls, visitor: Visitor) -> models.QuerySet["Table"]:
        theirs = Q(visitor=visitor) | Q(freed_visitor=visitor) | Q(typist_visitor=visitor)
        return cls.objects.filter(pk__in=Player.objects.filter(theirs).values("table"))

    @classmethod
    def named_visitors(cls) -> set[Visitor]:
        typists = Player.objects.values_list("typist_visitor", flat=True).distinct()
        return {visitor for visitor in typists if visitor}

    @classmethod
    def erase_names(cls, visitor: Visitor) -> None:
        players = Player.objects.filter(typist_visitor=visitor)
        cls.objects.filter(pk__in=players.values("table")).update(version=F("version") + 1)
        for seat in set(players.values_list("seat", flat=True)):
            players.filter(seat=seat).update(name=ANONYMOUS % {"number": seat}, typist_visitor=None)

    @classmethod
    def withdraw(cls, visitor: Visitor) -> None:
        for table in cls.played_by(visitor).filter(ended_at=None).exclude(code=None):
            table.seating.leave(visitor)

    @classmethod
    def idle_since(cls, moment: datetime) -> models.QuerySet["Table"]:
        """A pupil's table goes with its room."""
        return super().idle_since(moment).filter(entry=None)

    @classmethod
    def deleted_with(cls, games: models.QuerySet[Any]) -> list[models.QuerySet[Any]]:
        rooms = Classroom.objects.filter(pk__in=games.values("entry__round__room"))
        return [rooms, games.filter(entry=None)]

    def settle(self) -> bool:
        return bool((entry := Entry.of(self)) and entry.round.room.settle())

    @classmethod
    def give_back(cls, since: datetime, until: datetime) -> None:
        put_minutes_back(cls.objects.exclude(code=None), since, until)

    @classmethod
    def at_stake(cls, visitor: Visitor) -> str:
        guests = Player.objects.filter(table__in=cls.objects.replaced_by_next(visitor)).exclude(
            visitor=visitor
        )
        if guests.exists():
            return gettext("Se borrará tu partida compartida, con las apuestas de los demás.")
        return ""

    @classmethod
    def start(cls, visitor: Visitor, names: Sequence[str]) -> "Table":
        """A new game, in place of any that this visitor created."""
        try:
            with transaction.atomic():
                cls.remove(cls.objects.replaced_by_next(visitor))
                table = cls.objects.create(creator_visitor=visitor)
                Player.objects.bulk_create(
                    Player(
                        table=table, seat=seat, name=name, typist_visitor=visitor, visitor=visitor
                    )
                    for seat, name in zip(rules.SEATS, names, strict=True)
                )
        except IntegrityError:
            raise Stale(_("Acabas de crear otra partida en este mismo instante.")) from None
        return table

    @classmethod
    @transaction.atomic
    def start_match(cls, visitor: Visitor, names: Sequence[str], dice: int, target: int) -> "Table":
        """A new match."""
        return cls._seat_all(visitor, names, dice=dice, target=target, turn=1)

    @classmethod
    @transaction.atomic
    def start_race(cls, visitor: Visitor, names: Sequence[str], dice: str, level: str) -> "Table":
        """A new race with "ordinary" or "other" dice. With a level, the machine takes a seat."""
        pair = solver.ORDINARY_PAIR
        if dice == "other":
            latest = cls.objects.races().filter(creator_visitor=visitor).order_by("-created_at")
            earlier = [table.race.dice for table in latest[:6]]
            pair = solver.next_pair(earlier[::-1], SystemRandom())
        machine = [str(Machine(level).label)] if level else []
        table = cls._seat_all(visitor, [*names, *machine], dice=2, target=1, pair=pair, level=level)
        table.race.begin()
        return table

    @classmethod
    def _seat_all(cls, visitor: Visitor, names: Sequence[str], **fields: Any) -> "Table":
        """A new table, with every seat on the visitor's screen."""
        table = cls.objects.create(creator_visitor=visitor, **fields)
        Player.objects.bulk_create(
            Player(table_id=table.pk, seat=seat, name=name, typist_visitor=visitor, visitor=visitor)
            for seat, name in enumerate(names, 1)
        )
        return table

    @property
    def seating(self) -> Seating:
        """Who plays each seat."""
        return Seating(self)

    @property
    def rounds(self) -> Rounds:
        """A match's picks and throws."""
        return Rounds(self)

    @cached_property
    def race(self) -> Race:
        """A race's placings and rolls."""
        return Race(self)

    @cached_property
    def heat(self) -> Heat:
        """The room's race, of a table that is in one."""
        entry = Entry.of(self)
        assert entry
        return Heat.objects.get(round=entry.round_id)

    @cached_property
    def seats(self) -> dict[int, Player]:
        """The players by seat, each with their bet of this round, unless they race."""
        if self.pair:
            return {player.seat: player for player in self.players.all()}
        this_round = FilteredRelation("bets", condition=Q(bets__round=self.round))
        players = self.players.annotate(joined_bet=this_round)
        players = players.select_related("joined_bet")  # type: ignore[misc]
        for player in players:
            player.current_bet = getattr(player, "joined_bet", None)
        return {player.seat: player for player in players}

    @property
    def is_shared(self) -> bool:
        """Whether the creator has invited others."""
        return self.code is not None

    @cached_property
    def faces(self) -> list[Face]:
        """What has been rolled, in order."""
        return list(self.rolls.values_list("face", flat=True))

    @property
    def bettors(self) -> list[Player]:
        """The players who have bet, in the order in which they did."""
        return sorted(filter(Player.has_bet, self.seats.values()), key=lambda p: p.bet.order)

    @property
    def numbers(self) -> list[Face]:
        """The bets, in the order in which they were entered."""
        return [player.bet.number for player in self.bettors]

    @property
    def winner(self) -> Player | None:
        """Whoever first bet on the last roll."""
        index = (
            rules.winning_bet(self.numbers, self.faces[-1]) if self.outcome == Outcome.WON else None
        )
        return None if index is None else self.bettors[index]

    def bets_due(self, visitor: Visitor) -> list[int]:
        """The seats for which the visitor must bet. Free ones may wait for their guests."""
        waiting = [
            seat for seat in self.seating.seats_of(visitor) if not self.seats[seat].has_bet()
        ]
        return [seat for seat in waiting if seat not in self.seating.free_seats()]

    def bet(self, visitor: Visitor, bets: dict[int, Face]) -> None:
        """Store bets by seat, in the order given, after any that reached the server sooner."""
        with self.locked():
            if not (mine := self.seating.seats_of(visitor)):
                raise NotYours
            if self.outcome == Outcome.ABANDONED:
                self.check_in_progress()
            if self.target:
                raise Refusal(_("No te toca elegir."))
            if not bets.keys() <= set(mine):
                raise NotYours(_("Ese sitio es de otra persona: apuesta desde su pantalla."))
            if any(self.seats[seat].has_bet() for seat in bets):
                raise Stale(_("Esa apuesta ya estaba guardada."))
            if not bets:
                raise Refusal(_("Escribe al menos una apuesta."))
            self.advance(moved_at=timezone.now())
            for order, (seat, number) in enumerate(bets.items(), len(self.bettors) + 1):
                player = self.seats[seat]
                player.current_bet = self.bets.create(player=player, number=number, order=order)

    def roll(self, visitor: Visitor, version: int | None) -> None:
        """Throw the die. If nobody has bet on it, the bets stand for another throw."""
        if not self.seating.seats_of(visitor):
            raise NotYours
        self.expect(version)
        self.check_in_progress()
        if len(self.numbers) < len(self.seats):
            raise Refusal(_("Faltan apuestas por guardar."))
        if self.target:
            self.rounds.roll(len(self.faces))
            return
        faces = [*self.faces, rules.roll(SystemRandom())]
        with transaction.atomic():
            self.advance(outcome=Outcome.WON if faces[-1] in self.numbers else "")
            Roll(table=self, number=len(faces), face=faces[-1]).save()
        self.faces = faces

    def again(self, visitor: Visitor) -> "Table":
        """Another round with the same people. On one screen, a plain game is replaced."""
        with self.locked():
            if not self.seating.seats_of(visitor):
                raise NotYours
            if successor := self.successor():
                return successor  # two pressed at once
            if not self.is_over:
                raise Refusal(_("Esta ronda aún no ha terminado."))
            code = new_code() if self.is_shared else {}
            match = {"dice": self.dice, "target": self.target} if self.target else {}
            if self.pair:
                match |= self.race.rematch()
            elif match:
                match["turn"] = rules.picking_order(len(self.seats), self.number + 1)[0]
            table = self.follow(creator_visitor=self.creator_visitor, **code, **match)
            Player.objects.bulk_create(p.copy_to(table, visitor) for p in self.seats.values())
            if self.pair:
                table.race.begin()
            if self.is_shared:
                for gone in Person.erased_among(p.visitor for p in self.seats.values()):
                    table.seating.unseat(gone, visitor, has_left=True)
            # A shared round stays, since guests' pages and the invitation lead on through it.
            if not (self.is_shared or self.target):
                self.delete()
        return table
