"""What a class is shown of Tres en raya after a round."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from config.classroom.models import Entry, Reasoning, SlipWords
from config.core.models import Outcome
from tresenraya.machine import Value
from tresenraya.machine.position import symmetries
from tresenraya.models import Opponent, Pairing
from tresenraya.presenters.review import FAULTS, verdicts_of
from tresenraya.rules import Game, mark_of

_KINDS = {Value.WIN: "threw_win", Value.DRAW: "threw_draw"}
SLIPS = {
    "threw_win": SlipWords(
        _("Dejar escapar la victoria"),
        ngettext_lazy(
            "%(count)d de %(total)d dejó escapar una victoria.",
            "%(count)d de %(total)d dejaron escapar una victoria.",
            "count",
        ),
    ),
    "threw_draw": SlipWords(
        _("Dejar escapar el empate"),
        ngettext_lazy(
            "%(count)d de %(total)d dejó escapar un empate.",
            "%(count)d de %(total)d dejaron escapar un empate.",
            "count",
        ),
    ),
}
_KEPT = {
    Value.WIN: _("mantiene la victoria"),
    Value.DRAW: _("mantiene el empate"),
    Value.LOSS: _("ya no podía salvarse"),
}

_Grid = list[list[tuple[str, str]]]  # rows of cells, each a mark and "last", "best" or ""


class Slide(NamedTuple):
    """A board after so many moves, and what the last one did to the result."""

    grid: _Grid
    turn: str
    mover: str = ""
    verdict: str = ""
    is_fault: bool = False
    winner: str = ""


def _grid(marks: Sequence[str | None], size: int, notes: dict[int | None, str]) -> _Grid:
    """A board's rows."""
    cells = [((mark or "").strip("."), notes.get(cell, "")) for cell, mark in enumerate(marks)]
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def _position(game: Game) -> str:
    """A board as text, the same however it is turned or mirrored."""
    board = game.board
    return max("".join(board[cell] or "." for cell in turn) for turn in symmetries(game.size))


def _after(game: Game, moves: int) -> Game:
    """The game as it stood after so many moves."""
    return Game(game.size, game.line, game.moves[:moves])


def reasoning(game: Game, mark: str) -> Reasoning:
    """One side's moves that threw away a win or a draw, and the positions in which they did."""
    own = [(index, one) for index, one in enumerate(verdicts_of(game)) if mark_of(index) == mark]
    faults = [(index, one) for index, one in own if one.better is not None]
    if not own:
        return {}
    return {
        "moves": len(own),
        "slips": [_KINDS[one.before] for _index, one in faults],
        "positions": [_position(_after(game, index)) for index, _one in faults],
    }


def slides(game: Game) -> list[Slide]:
    """The empty board, and each move."""
    shown = [Slide(_grid(_after(game, 0).board, game.size, {}), "X")]
    for index, verdict in enumerate(verdicts_of(game)):
        now, is_fault = _after(game, index + 1), verdict.better is not None
        grid = _grid(now.board, game.size, {verdict.cell: "last", verdict.better: "best"})
        words = str((FAULTS if is_fault else _KEPT)[verdict.before])
        turn = "" if index + 1 == len(game.moves) else now.turn
        shown.append(Slide(grid, turn, mark_of(index), words, is_fault, now.check_win() or ""))
    return shown if game.moves else []


class Debrief:
    """Where most games were thrown away, and how the opener did in those between two pupils."""

    def __init__(self, entries: Sequence[Entry], pairings: QuerySet[Pairing], size: int) -> None:
        played = pairings.filter(
            match__opponent=Opponent.ONLINE,
            match__outcome__in=(Outcome.WON, Outcome.DRAW),
        )
        winners = list(played.values_list("match__winner", flat=True))
        self.games, self.opener_won = len(winners), winners.count("X")
        thrown = Counter(one for e in entries for one in (e.reasoning or {}).get("positions", ()))
        if thrown and all(entry.reasoning is not None for entry in entries):
            # Of positions that tie, the earliest: it is the one that more games can come to.
            position = max(thrown, key=lambda one: (thrown[one], one.count("."), one))
            self.grid, self.thrown = _grid(position, size, {}), thrown[position]
            self.turn = mark_of(len(position) - position.count("."))
