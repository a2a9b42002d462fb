"""Taking a move back, which online takes the rival's consent."""

from datetime import timedelta
from typing import TYPE_CHECKING

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from config.core.models import PATIENCE, Outcome
from config.core.refusals import Refusal
from config.core.visitors import Visitor
from tresenraya.models.seats import Opponent
from tresenraya.rules import Game, other

if TYPE_CHECKING:
    from tresenraya.models.games import Match

# Each request to undo can hold the clock up, so a side has only so many in one position.
_MOST_REQUESTS = 2
# The least time to move that a request leaves, or the refusal of a repeated one.
_GRACE = timedelta(seconds=20)


class Undo:
    """A game's requests to undo, and their answers."""

    def __init__(self, match: "Match") -> None:
        self.match = match

    def moves_kept(self, mark: str) -> int | None:
        """How many moves stay if this side takes back its last one, or None if it cannot."""
        match = self.match
        count = len(match.game.moves)
        if match.room_id or match.outcome in (Outcome.RESIGNED, Outcome.FORFEIT, Outcome.ABANDONED):
            return None
        if match.opponent != Opponent.LOCAL and mark == match.game.turn:
            count -= 1  # the rival's answer goes too
        return count - 1 if count > 0 else None

    def why_not_ask(self, mark: str) -> str:
        """Why this side may not ask its rival to undo just now, or "" if it may."""
        match = self.match
        if match.undo_requests.count(mark) >= _MOST_REQUESTS:
            return gettext("Ya has pedido deshacer dos veces en esta jugada.")
        if not match.is_over and match.clock.may_end(other(mark)):
            return gettext("Se ha acabado tu minuto: ya no puedes pedir deshacer, solo mover.")
        return ""

    def take_back(self, visitor: Visitor, version: int | None) -> None:
        """Take back the last move. Online this asks the rival, or agrees to the rival's request."""
        match = self.match
        mark = match.seated(visitor, version)[0]
        agreeing = match.undo_asked_by == other(mark)
        kept = self.moves_kept(other(mark) if agreeing else mark)
        if kept is None or match.successor():
            raise Refusal(_("No hay ninguna jugada que deshacer."))
        if agreeing or not match.is_online:
            match.move_to(Game(match.size, match.line, match.game.moves[:kept]))
        elif match.undo_asked_by != mark:
            self._ask(mark)

    def _ask(self, mark: str) -> None:
        """Put the request. One sprung on a rival in their last seconds leaves them time to move."""
        match = self.match
        if reason := self.why_not_ask(mark):
            raise Refusal(reason)
        is_in_time = mark != match.game.turn and not match.clock.may_end(mark)
        match.advance(
            undo_asked_by=mark,
            undo_refused_to="",
            undo_requests=match.undo_requests + mark,
            moved_at=match.clock.leaving(_GRACE) if is_in_time else match.moved_at,
        )

    def decline(self, visitor: Visitor, version: int | None) -> None:
        """Refuse the rival's request, or take back one's own, which earns no time."""
        match = self.match
        marks, asker = match.seated(visitor, version), match.undo_asked_by
        if not asker:
            raise Refusal(_("No hay ninguna petición de deshacer que rechazar."))
        if asker in marks:
            return match.advance(undo_asked_by="")
        time = _GRACE if match.undo_requests.count(asker) > 1 else PATIENCE
        moved_at = match.clock.leaving(time) if match.clock.is_paused else match.moved_at
        return match.advance(undo_asked_by="", undo_refused_to=asker, moved_at=moved_at)
