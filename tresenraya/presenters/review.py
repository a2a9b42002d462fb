"""What the review says of each move of a finished game."""

from dataclasses import dataclass
from functools import lru_cache

from django.utils.translation import gettext_lazy as _

from config.core.visitors import Visitor
from config.server.thinking import think
from tresenraya import machine
from tresenraya.machine import Value
from tresenraya.models import Match
from tresenraya.presenters.drawing import Drawing, Place, place_of
from tresenraya.presenters.games import MatchPresenter
from tresenraya.rules import Game

FAULTS = {Value.WIN: _("deja escapar la victoria"), Value.DRAW: _("deja escapar el empate")}


@dataclass(frozen=True)
class Remark:
    """A move and, if it was a mistake, what it threw away and where to play instead."""

    number: int
    mark: str
    place: Place
    fault: str = ""
    better: Place | None = None


@lru_cache(maxsize=512)
def verdicts_of(game: Game) -> tuple[machine.Verdict, ...]:
    """A game's review, which stepping through it asks for again and again."""
    return think(machine.review, game)


class ReviewPresenter(MatchPresenter):
    """A finished game at one of its moves: the first mistake, unless another is asked for."""

    def __init__(self, match: Match, visitor: Visitor, step: int | None) -> None:
        super().__init__(match, visitor)
        if self.room:
            self.live = self.room.rounds
        game, verdicts = match.game, verdicts_of(match.game)
        self.remarks = [
            Remark(*move)
            if verdict.better is None
            else Remark(*move, str(FAULTS[verdict.before]), place_of(verdict.better, game.size))
            for move, verdict in zip(self.moves, verdicts, strict=True)
        ]
        mistakes = [remark.number for remark in self.remarks if remark.fault]
        self.mistakes = len(mistakes)
        step = min(step or (mistakes or [1])[0], len(verdicts))
        self.remark = self.remarks[step - 1]
        self.earlier, self.later = max(step - 1, 1), min(step + 1, len(verdicts))
        position = Game(game.size, game.line, game.moves[:step])
        self.drawing = Drawing(position, verdicts[step - 1].better)
