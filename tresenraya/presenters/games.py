"""What a viewer sees of a game."""

from django.utils.functional import cached_property
from django.utils.html import format_html
from django.utils.translation import gettext as _

from config.classroom.screens.seat import SeatPresenter
from config.core.figures import seconds_until
from config.core.models import Outcome
from config.core.names import fitted, name_key, tagged
from config.core.presenters import Presenter, Status
from config.core.visitors import Visitor
from config.server.thinking import think
from tresenraya import machine
from tresenraya.models import Match, Opponent
from tresenraya.presenters import headlines
from tresenraya.presenters.drawing import Drawing
from tresenraya.rules import other

# The letters of a name that a phone's scoreboard shows at worst, and at best.
_SURELY_SHOWN, _LONGEST_SHOWN = 5, 8


class MatchPresenter(Presenter[Match]):
    """A game as one of its players, or a watcher, sees it."""

    def __init__(self, match: Match, visitor: Visitor, wants_hint: bool = False) -> None:
        super().__init__(match, visitor)
        game, marks = match.game, match.marks_of(visitor)
        self.line = match.line
        self.is_player = bool(marks)
        self.is_online = match.is_online
        self.is_waiting = match.is_waiting
        self.is_abandoned = match.outcome == Outcome.ABANDONED
        self.is_followed = match.is_followed
        self.is_rematch = match.invited_visitor is not None
        self.can_join = self.is_waiting and not marks and match.invited_visitor in (None, visitor)
        self.takes_turns = match.opponent == Opponent.LOCAL
        self.level = match.get_opponent_display() if match.against_machine else ""
        self.code = match.shown_code
        # The one mark that is "you", which there isn't on a shared screen.
        self.you = marks[0] if len(marks) == 1 else ""
        self.turn = "" if match.is_over or match.is_waiting else game.turn
        self.offers_hint = match.against_machine and self.is_player and not match.tie
        self.hint = (
            think(machine.best_move, game)
            if wants_hint and self.offers_hint and self.turn
            else None
        )
        self.drawing = Drawing(game, self.hint, can_move=self.turn in marks)
        self.moves = self.drawing.moves
        asker = "" if match.is_followed else match.undo_asked_by
        self.must_answer = bool(self.you) and asker == other(self.you)
        self.has_asked = bool(self.you) and asker == self.you
        # The machine's opening move is no loss to anyone.
        self.is_under_way = (
            bool(self.turn and marks) and match.undo.moves_kept(marks[0]) is not None
        )
        self.can_undo = bool(marks) and not asker and match.undo.moves_kept(marks[0]) is not None
        if self.can_undo and self.is_online:
            self.can_undo = not match.undo.why_not_ask(marks[0])
        self.room = None
        if tie := match.tie:
            self.room = SeatPresenter.beside(tie.entry_for(self.you), visitor)
            self.live = self.room.following(match)
        if self.you and self.turn and (self.is_online or self.room):
            self._mind_the_clock()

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
    def _successor(self) -> Match | None:
        return self._game.successor()

    @cached_property
    def next_page(self) -> str:
        """The next game, unless it is a rematch that this player has not accepted."""
        if self.room:
            return self.room.next_page
        successor = self._successor
        if not successor or successor.invited_visitor == self._visitor:
            return ""
        return successor.get_absolute_url()

    @property
    def offer(self) -> Presenter[Match] | None:
        """The rematch that the rival offers."""
        successor = self._successor
        if successor and successor.is_waiting and successor.invited_visitor == self._visitor:
            return Presenter(successor, self._visitor)
        return None

    @cached_property
    def score(self) -> dict[str, tuple[str, int]]:
        """Each side's name and wins in the series, and the draws."""
        match, wins = self._game, self._game.score()
        roles = {"X": "", "O": ""}
        if self.you:
            roles |= {self.you: _("Tú"), other(self.you): _("Rival")}
        if match.against_machine:
            roles[other(match.side)] = _("Máquina")
        x, o = match.names["X"], match.names["O"]
        if x and name_key(x[:_SURELY_SHOWN]) == name_key(o[:_SURELY_SHOWN]):
            x, o = fitted([x, o], _LONGEST_SHOWN)
        names = {"X": tagged(x) if x else roles["X"], "O": tagged(o) if o else roles["O"]}
        return {mark: (names[mark], wins[mark]) for mark in "XO"} | {"draws": ("", wins[""])}

    @property
    def restart_cost(self) -> str:
        """What Reiniciar would throw away, if anything."""
        lost = _("¿Empezar de nuevo? Se perderán las jugadas de esta partida.")
        return lost if self.is_under_way else ""

    @property
    def has_no_rival(self) -> bool:
        """Whether there is nobody left to offer a rematch to."""
        return self.is_over and self._game.has_lost_a_player

    def _mind_the_clock(self) -> None:
        """The time left to whoever must move, and what their rival may do once it is up."""
        match = self._game
        self.has_moved = match.has_moved(self.you)
        if self.room and self.room.is_paused:
            return
        self.is_paused = match.clock.is_paused
        self.seconds = None if self.is_paused else seconds_until(match.clock.overdue_at)
        self.may_end = not self.seconds and match.clock.may_end(self.you)
        self.may_claim = self.may_end and match.clock.may_claim(self.you)
        if moment := match.clock.may_turn_at(self.you):
            self.seconds_to_turn = seconds_until(moment)
            self.may_turn = not self.seconds_to_turn

    @property
    def last_move(self) -> str:
        """The latest move in words, for those who cannot see it drawn."""
        return "{1}: {2}.".format(*self.moves[-1]) if self.moves else ""

    @property
    def headline(self) -> str:
        """How the game stands, in a few words."""
        match = self._game
        if self.must_answer or self.has_asked:
            return headlines.request(match, self.you)
        if self.is_waiting:
            return headlines.invitation(match, self.you, self.can_join)
        if self.hint is not None:
            return _("Pista: %(place)s") % {"place": self.drawing.squares[self.hint].place}
        state = (headlines.ending if self.is_over else headlines.turn)(match, self.you)
        if (
            self.you
            and match.undo_refused_to == self.you
            and match.undo.moves_kept(self.you) is not None
        ):
            return format_html("{} {}", _("Tu rival no acepta deshacer."), state)
        return state
