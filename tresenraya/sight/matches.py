"""What a viewer sees of a game."""

from functools import cached_property

from django.utils.translation import gettext as _

from config.core.models import Outcome
from config.core.sight import Sight, Status
from config.core.visitors import Visitor
from tresenraya import machine
from tresenraya.models import Match, Opponent
from tresenraya.rules import other
from tresenraya.sight.drawing import Drawing


class MatchSight(Sight[Match]):
    """A game as one of its players, or a watcher, sees it."""

    def __init__(self, match: Match, visitor: Visitor, wants_hint: bool = False) -> None:
        super().__init__(match, visitor)
        game, marks = match.game, match.marks_of(visitor)
        self.line = match.line
        self.is_player = bool(marks)
        self.is_online = match.is_online
        self.is_waiting = match.is_waiting
        self.is_abandoned = match.outcome == Outcome.ABANDONED
        self.takes_turns = match.opponent == Opponent.LOCAL
        self.level = match.get_opponent_display() if match.against_machine else ""
        self.code = match.shown_code
        # The one mark that is "you", which there isn't on a shared screen.
        self.you = marks[0] if len(marks) == 1 else ""
        self.turn = "" if match.is_over or match.is_waiting else game.turn
        self.offers_hint = match.against_machine and self.is_player
        self.hint = (
            machine.best_move(game) if wants_hint and self.offers_hint and self.turn else None
        )
        self.drawing = Drawing(game, self.hint, can_move=self.turn in marks)
        self.moves = self.drawing.moves
        asker = "" if self.onward else match.undo_asked_by
        self.must_answer = bool(self.you) and asker == other(self.you)
        self.has_asked = bool(self.you) and asker == self.you
        self._undoes_two = bool(asker) and asker == game.turn
        self._was_refused = bool(self.you) and match.undo_refused_to == self.you
        # The machine's opening move is no loss to anyone.
        self.is_under_way = bool(self.turn and marks) and match.undo_point(marks[0]) is not None
        self.can_undo = bool(marks) and not asker and match.undo_point(marks[0]) is not None

    @property
    def status(self) -> Status:
        match = self._game
        if match.winner:
            return "lost" if self.you == other(match.winner) else "won"
        return "draw" if match.is_over else "waiting" if match.is_waiting else "playing"

    @property
    def is_shared(self) -> bool:
        return self.is_online or not self.is_player

    @cached_property
    def onward(self) -> str:
        return self._game.successor_url()

    @cached_property
    def score(self) -> dict[str, tuple[str, int]]:
        """Each side's name and wins in the series, and the draws."""
        match, wins = self._game, self._game.score()
        names = {"X": "", "O": ""}
        if match.against_machine:
            names[other(match.side)] = _("Máquina")
        elif self.you:
            names[other(self.you)] = _("Rival")
        if self.you:
            names[self.you] = _("Tú")
        return {mark: (names[mark], wins[mark]) for mark in "XO"} | {"draws": ("", wins[""])}

    @property
    def last_move(self) -> str:
        """The latest move in words, for those who cannot see it drawn."""
        return "{1}: {2}.".format(*self.moves[-1]) if self.moves else ""

    @property
    def headline(self) -> str:
        """How the game stands, in a few words."""
        if self.must_answer and self._undoes_two:
            return _("Tu rival pide deshacer su jugada y la tuya")
        if self.must_answer:
            return _("Tu rival pide deshacer su jugada")
        if self.has_asked and self._undoes_two:
            return _("Has pedido deshacer dos jugadas…")
        if self.has_asked:
            return _("Has pedido deshacer tu jugada…")
        if self._was_refused and self._game.outcome != Outcome.RESIGNED:
            return _("Tu rival no acepta deshacer. %(state)s") % {"state": self._standing()}
        return self._standing()

    def _standing(self) -> str:
        """The result, or whose turn it is."""
        if self.is_over:
            return self._ending()
        if self.is_waiting:
            return _("Esperando a tu rival…") if self.you else _("Te invitan a jugar")
        if self.hint is not None:
            return _("Pista: %(place)s") % {"place": self.drawing.squares[self.hint].place}
        if self.turn == self.you:
            return _("Tu turno: juegas con %(mark)s") % {"mark": self.turn}
        if self.you:
            return _("Turno de %(mark)s: le toca a tu rival") % {"mark": self.turn}
        return _("Turno de %(mark)s") % {"mark": self.turn}

    def _ending(self) -> str:
        """Who won, and how."""
        match = self._game
        marks = {"winner": match.winner, "loser": other(match.winner)}
        if self.is_abandoned:
            return _("Partida abandonada")
        if match.outcome == Outcome.RESIGNED:
            return _("Gana %(winner)s: %(loser)s se ha rendido") % marks
        if not match.winner:
            return _("¡Empate!")
        if not self.you:
            return _("¡Gana %(winner)s!") % marks
        if self.you == match.winner:
            return _("¡Has ganado con %(winner)s!") % marks
        return _("Has perdido: gana %(winner)s") % marks
