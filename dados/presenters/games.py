"""What a viewer sees of a game of Dados."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from config.core.names import with_names
from config.core.presenters import Presenter, Status
from config.core.visitors import Visitor
from dados import rules
from dados.models import Player, Table
from dados.presenters.rounds import PlayedRound, rounds_of
from dados.presenters.seating import SeatingPresenter


class Seat(NamedTuple):
    """One player's place at the table."""

    id: int
    number: str
    name: str
    bet: str
    order: str
    is_void: bool  # the bet repeats an earlier one
    is_open: bool  # this viewer may bet here now
    is_winner: bool
    typed: str = ""  # a bet that was refused
    error: str = ""
    score: int = 0


class TablePresenter(Presenter[Table]):
    """A game as one of its players, or a watcher, sees it."""

    def __init__(self, table: Table, visitor: Visitor) -> None:
        super().__init__(table, visitor)
        self._mine, self.seating = table.seating.seats_of(visitor), SeatingPresenter(table, visitor)
        self._numbers, self._winner = table.numbers, table.winner
        self.places = [_("1.º"), _("2.º"), _("3.º"), _("4.º"), _("5.º"), _("6.º")]
        self.seats = [self._seat(player) for player in table.seats.values()]
        self.winner = self._winner.name if self._winner else ""
        self.rolls = [str(face) for face in table.faces]
        self.face = self.rolls[-1] if self.rolls else ""
        self.faces, self.throws = [self.face], len(self.rolls)
        self.target, self.dice = table.target, table.dice
        self.is_player = bool(self._mine)
        self.is_betting = len(self._numbers) < len(table.seats)
        self.can_bet = any(seat.is_open for seat in self.seats)
        self.can_roll = self.is_player and not (self.is_betting or self.is_over)
        self.state_url = reverse("dados:state", args=[table.pk])

    def _seat(self, player: Player) -> Seat:
        """How a player's place looks to this viewer."""
        bet = player.bet if player.has_bet() else None
        return Seat(
            id=player.pk,
            number=str(player.seat),
            name=player.name,
            bet=str(bet.number) if bet else "",
            order=self.places[bet.order - 1] if bet else "",
            is_void=bet is not None and not rules.can_win(self._numbers, bet.order - 1),
            is_open=player.seat in self._mine and not (bet or self.is_over),
            is_winner=player is self._winner,
            score=player.score,
        )

    @property
    def status(self) -> Status:
        if self.is_over and not self._winner:
            return "draw"
        if self._winner:
            return "lost" if self._mine and self._winner.seat not in self._mine else "won"
        return "waiting" if self._game.is_shared and self.is_betting else "playing"

    @property
    def is_shared(self) -> bool:
        return self._game.is_shared or not self.is_player

    @property
    def next_page(self) -> str:
        # Once the game is over, its own address leads to the winner's page.
        return self.url if self._winner else ""

    @property
    def headline(self) -> str:
        """How the game stands, in a few words."""
        values = {"count": len(self.rolls), "face": self.face}
        if self.is_over and not self._winner:
            return _("Partida abandonada")
        if self.is_over:
            return with_names(
                _("Sale un %(face)s: ¡gana %(name)s!"), face=self.face, name=self.winner
            )
        if self.seating.farewell:
            return self.seating.farewell
        if self.rolls:
            return _("Tirada %(count)d: sale un %(face)s y nadie acierta") % values
        if not self.is_betting:
            return _("Apuestas guardadas. ¡A lanzar!")
        if self.seating.can_join:
            return _("Elige tu nombre para unirte")
        return _("¿Qué número saldrá?") if self.can_bet else _("Esperando las demás apuestas…")


class SummaryPresenter(TablePresenter):
    """Everything about a game, which even its own player watches change from another tab."""

    is_shared = True
    next_page = ""

    @cached_property
    def rounds(self) -> list[PlayedRound]:
        """A match's rounds."""
        return rounds_of(self._game)


class WinnerPresenter(TablePresenter):
    """A finished game, which leads on to its next round."""

    @cached_property
    def next_page(self) -> str:
        return self._game.successor_url()
