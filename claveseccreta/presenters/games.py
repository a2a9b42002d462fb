"""What a viewer sees of one board."""

from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from claveseccreta import rules
from claveseccreta.models import Board, Kind
from claveseccreta.presenters.challenges import Friend, friends
from claveseccreta.presenters.rows import EmptyRow, Tile, rows_of
from claveseccreta.presenters.secrecy import secret_for
from claveseccreta.rules import Mode
from config.classroom.models import Entry
from config.classroom.screens.seat import SeatPresenter
from config.core.models import Outcome
from config.core.names import tagged, with_names
from config.core.presenters import Presenter, Status
from config.core.visitors import Visitor


class BoardPresenter(Presenter[Board]):
    """A board as its player, or a watcher, sees it."""

    def __init__(self, board: Board, visitor: Visitor) -> None:
        super().__init__(board, visitor)
        puzzle, entry = board.puzzle, Entry.of(board)
        if entry:
            puzzle.room = entry.round.room
        self.is_player = visitor == board.visitor
        own = board if self.is_player else puzzle.boards.filter(visitor=visitor).first()
        self.secret = secret_for(visitor, puzzle, own)
        # Until their round ends, a finished pupil's digits are there for others to copy.
        with_digits = bool(self.secret) or (self.is_player and not board.is_over)
        self.rows = rows_of(board.history, with_digits=with_digits)
        self.digits, self.attempts, self.day = puzzle.digits, puzzle.attempts, puzzle.day
        self.left = puzzle.attempts - len(self.rows)
        self.empty_rows = [EmptyRow(range(puzzle.digits))] * self.left
        self.counts_only = puzzle.mode == Mode.COUNTS
        self.title = self._title()
        self.round = puzzle.round
        self.can_guess = self.is_player and not board.is_over
        self.offers_hint = self.can_guess and board.kind == Kind.SOLO
        self.is_challenge = board.kind == Kind.CHALLENGE
        self.is_hinted = board.hinted
        self.is_past_day = bool(self.day and self.day < timezone.localdate())
        self.strict = puzzle.strict
        self.hint = board.hint if self.can_guess else ""
        self.can_restart = self.is_player and board.can_restart
        self.restart_cost = board.restart_cost if self.can_restart else ""
        self._is_rival = bool(own) and not self.is_player
        self.own_url = own.get_absolute_url() if own and self._is_rival else ""
        self.room = None
        if entry:
            self.room = SeatPresenter.beside(entry, visitor)
            self.live = self.room.following(board)

    def _title(self) -> str:
        """Whose board this is, or to its own player, what kind."""
        board = self._game
        if board.entry:
            return tagged(board.entry.nickname)
        if self.is_player:
            return board.get_kind_display()
        if board.known_as:
            return with_names(_("Tablero de %(name)s"), name=board.known_as)
        return _("Tablero de otra persona")

    @property
    def start_url(self) -> str:
        """Where a friend can start a game like this one."""
        if self.is_past_day:
            return reverse("claveseccreta:day", args=[self.day])
        return reverse("claveseccreta:daily" if self.day else "claveseccreta:new")

    @property
    def status(self) -> Status:
        if not self.is_over:
            return "playing"
        return "won" if self._game.outcome == Outcome.WON else "lost"

    @property
    def is_shared(self) -> bool:
        if self._is_rival and self.is_over:
            return False  # what its player does next is another game
        return not self.is_player or bool(self.challenge)

    @cached_property
    def next_page(self) -> str:
        if self.room:
            return self.room.next_page
        return "" if self._is_rival else self._game.successor_url()

    @property
    def headline(self) -> str:
        """How the game stands, in a few words."""
        if self.status == "won":
            used = len(self.rows)
            return ngettext("¡Victoria en %d intento!", "¡Victoria en %d intentos!", used) % used
        if self._game.outcome == Outcome.ABANDONED:
            return _("Partida abandonada")
        if self.is_over and not self.rows:
            return _("Se acabó la ronda sin jugar")
        if self.is_over:
            return (
                _("Derrota: se acabó la ronda") if self.left else _("Derrota: no quedan intentos")
            )
        return ngettext("Queda %d intento", "Quedan %d intentos", self.left) % self.left

    @property
    def last_row(self) -> str:
        """The latest guess in words, for those who cannot see its colours."""
        return "".join(f"{', '.join(map(str, row.tiles))}. {row}." for row in self.rows[-1:])

    @property
    def keys(self) -> list[Tile]:
        """The keypad, each key with the best clue that its digit has had."""
        best = rules.best_clues((d, clue) for row in self.rows for d, clue in row.tiles if clue)
        return [Tile(digit, best.get(digit)) for digit in "1234567890"]

    @property
    def grid(self) -> str:
        """The result as text to share, without its digits."""
        score = f"{len(self.rows) if self.status == 'won' else 'X'}/{self.attempts}"
        day = date_format(self.day, "SHORT_DATE_FORMAT") if self.day else ""
        title = ["Clave Secreta", day, score, _("con pista") if self._game.hinted else ""]
        return "\n".join([" · ".join(filter(None, title)), *(row.squares for row in self.rows)])

    @cached_property
    def challenge(self) -> str:
        """The path at which a friend can try the same secret, once the player knows it."""
        if self.secret and self.is_player and not (self.room or self.day):
            return reverse("claveseccreta:challenge", args=[self._game.puzzle_id])
        return ""

    @cached_property
    def table(self) -> tuple[list[Friend], int] | None:
        """A challenge's results and their number, once this player is done and has company."""
        rows, count = friends(self._game) if self.challenge else ([], 0)
        return (rows, count) if count > 1 else None
