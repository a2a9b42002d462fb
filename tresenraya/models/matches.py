"""A stored game of Tres en raya, with one method for each thing that a player can do."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import cached_property
from random import SystemRandom
from typing import Any, Self

from django.db import models, transaction
from django.db.models import Count, F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from config.core.invitations import new_code
from config.core.models import PATIENCE, Outcome
from config.core.refusals import NotYours, Refusal
from config.core.visitors import Visitor
from config.people.models import Person
from tresenraya import machine, rules
from tresenraya.models.moves import Move
from tresenraya.models.seats import MARKS, SEATS, Opponent, Seats
from tresenraya.rules import Cell, Game, other

# Each request to undo can hold the clock up, so a side has only so many in one position.
_MOST_REQUESTS = 2
# The least time to move that a request leaves, or the refusal of a repeated one.
_GRACE = timedelta(seconds=20)
# How long a pupil waits for a rival's first move before they may have the machine instead.
_TO_BEGIN = timedelta(seconds=20)


class Match(Seats):
    """A board, its moves and its result."""

    size = models.PositiveSmallIntegerField(_("tamaño"))
    line = models.PositiveSmallIntegerField(_("en raya"))
    winner = models.CharField(_("gana"), max_length=1, choices=MARKS, blank=True)
    undo_asked_by = models.CharField(_("pide deshacer"), max_length=1, choices=MARKS, blank=True)
    undo_refused_to = models.CharField(
        _("no pudo deshacer"), max_length=1, choices=MARKS, blank=True
    )
    # A mark for each request made in this position.
    undo_requests = models.CharField(_("peticiones de deshacer"), max_length=4, blank=True)

    class Meta(Seats.Meta):
        verbose_name = _("partida")
        verbose_name_plural = _("partidas")
        constraints = [
            *Seats.Meta.constraints,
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
    def start(
        cls,
        visitor: Visitor,
        size: int,
        line: int,
        opponent: str,
        side: str,
        x_name: str = "",
        o_name: str = "",
    ) -> Self:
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

    @property
    def overdue_at(self) -> datetime:
        """When the side that waits may end the game."""
        return min(self.moved_at, self.active_at) + PATIENCE

    def has_moved(self, mark: str) -> bool:
        """Whether a side has a mark on the board. Until then, the game can cost it nothing."""
        return len(self.game.moves) > "XO".index(mark)

    @property
    def is_paused(self) -> bool:
        """Whether the side to move awaits an answer, so that no clock runs. It may move instead."""
        return self.undo_asked_by == self.game.turn

    def may_end(self, mark: str) -> bool:
        """Whether this side has waited too long for its rival's move, and owes no answer."""
        is_waiting = self.is_online and mark != self.game.turn and not self.is_paused
        return is_waiting and timezone.now() >= self.overdue_at

    def could_forfeit(self, mark: str) -> bool:
        is_due = self.is_online and not self.is_over and mark == self.game.turn
        return is_due and bool(self.room_id or self.has_moved(mark))

    def may_claim(self, mark: str) -> bool:
        """Whether this side may take the win. In a tournament, having moved oneself is enough."""
        return self.may_end(mark) and self.has_moved(mark if self.room_id else other(mark))

    def may_turn_at(self, mark: str) -> datetime | None:
        """In a tournament, from when this side may leave a rival who has yet to begin."""
        is_waiting = self.room_id and self.is_online and not self.is_over and mark != self.game.turn
        return self.moved_at + _TO_BEGIN if is_waiting and not self.has_moved(other(mark)) else None

    def undo_point(self, mark: str) -> int | None:
        """How many moves stay if this side takes back its last one, or None if it cannot."""
        count = len(self.game.moves)
        if self.room_id or self.outcome in (Outcome.RESIGNED, Outcome.FORFEIT, Outcome.ABANDONED):
            return None
        if self.opponent != Opponent.LOCAL and mark == self.game.turn:
            count -= 1  # the rival's answer goes too
        return count - 1 if count > 0 else None

    def play(self, visitor: Visitor, version: int | None, cell: Cell) -> None:
        """Mark a cell. The machine's answer is found before the transaction, and saved in it."""
        marks = self.seated(visitor, version)
        self.check_in_progress()
        if self.game.turn not in marks:
            raise NotYours(_("Le toca a tu rival."))
        try:
            game = self.game.do_move(cell)
        except rules.NoSuchCell:
            raise Refusal(_("Esa casilla no existe en este tablero.")) from None
        except rules.CellTaken:
            raise Refusal(_("Esa casilla ya está ocupada.")) from None
        except rules.GameOver:
            raise Refusal(_("La partida ya ha terminado.")) from None
        self.move_to(self.answered(game))

    def undo(self, visitor: Visitor, version: int | None) -> None:
        """Take back the last move. Online this asks the rival, or agrees to the rival's request."""
        mark = self.seated(visitor, version)[0]
        agreeing = self.undo_asked_by == other(mark)
        kept = self.undo_point(other(mark) if agreeing else mark)
        if kept is None or self.successor():
            raise Refusal(_("No hay ninguna jugada que deshacer."))
        if agreeing or not self.is_online:
            self.move_to(Game(self.size, self.line, self.game.moves[:kept]))
        elif self.undo_asked_by != mark:
            self._ask_undo(mark)

    def why_not_ask(self, mark: str) -> str:
        """Why this side may not ask its rival to undo just now, or "" if it may."""
        if self.undo_requests.count(mark) >= _MOST_REQUESTS:
            return gettext("Ya has pedido deshacer dos veces en esta jugada.")
        if not self.is_over and self.may_end(other(mark)):
            return gettext("Se ha acabado tu minuto: ya no puedes pedir deshacer, solo mover.")
        return ""

    def _ask_undo(self, mark: str) -> None:
        """Put the request. One sprung on a rival in their last seconds leaves them time to move."""
        if reason := self.why_not_ask(mark):
            raise Refusal(reason)
        is_in_time = mark != self.game.turn and not self.may_end(mark)
        self.advance(
            undo_asked_by=mark,
            undo_refused_to="",
            undo_requests=self.undo_requests + mark,
            moved_at=self._leaving(_GRACE) if is_in_time else self.moved_at,
        )

    def _leaving(self, time: timedelta) -> datetime:
        """The `moved_at` that leaves the side to move at least that long."""
        return max(self.moved_at, timezone.now() + time - PATIENCE)

    def decline_undo(self, visitor: Visitor, version: int | None) -> None:
        """Refuse the rival's request, or take back one's own, which earns no time."""
        marks, asker = self.seated(visitor, version), self.undo_asked_by
        if not asker:
            raise Refusal(_("No hay ninguna petición de deshacer que rechazar."))
        if asker in marks:
            return self.advance(undo_asked_by="")
        time = _GRACE if self.undo_requests.count(asker) > 1 else PATIENCE
        moved_at = self._leaving(time) if self.is_paused else self.moved_at
        return self.advance(undo_asked_by="", undo_refused_to=asker, moved_at=moved_at)

    def turn_to_machine(self, visitor: Visitor, version: int | None) -> "Match":
        """Leave a rival who has yet to begin, for a game against the machine."""
        mark = self.seated(visitor, version)[0]
        if not (self.tie and (moment := self.may_turn_at(mark))) or timezone.now() < moment:
            raise Refusal(_("Solo puedes pasar a la máquina si tu rival tarda en empezar."))
        with self._moving(mark):
            self.tie.pupils[mark].show_up(self.tie.round.room.day, self.tie.round.number)
            self.tie.round.room.beat()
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
        if self.is_paused and self.undo_asked_by != mark:
            raise Refusal(_("Tu rival espera tu respuesta: acepta o rechaza deshacer."))
        if not self.may_claim(mark):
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
        is_free = self.may_end(mark) or not self.has_moved(mark)
        if self.is_online and is_free and not (self.is_over or self.room_id):
            return self._call_off()
        return self.resign(visitor, version)

    @classmethod
    def withdraw(cls, visitor: Visitor) -> None:
        offered = cls.objects.filter(invited_visitor=visitor, ended_at=None)
        for match in cls.open_for(visitor).filter(opponent=Opponent.ONLINE) | offered:
            match.leave(visitor, match.version)

    @transaction.atomic
    def _call_off(self) -> None:
        """End the game for nobody's score. The page that offers it as a rematch hears too."""
        self.advance(outcome=Outcome.ABANDONED, undo_asked_by="")
        Match.objects.filter(series=self.series, number=self.number - 1).update(
            version=F("version") + 1, active_at=self.active_at
        )

    def restart(self, visitor: Visitor, version: int | None) -> Self:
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

    @contextmanager
    def _moving(self, mark: str) -> Iterator[None]:
        """A move's transaction. A tournament's room is locked first, and may close its round."""
        with transaction.atomic():
            if tie := self.tie:
                tie.round.room.accept_move(tie.round.number, tie.pupils.get(mark), is_news=False)
            yield
            if tie and self.is_over:
                tie.round.room.beat()
                tie.round.room.end_round_if_done()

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
