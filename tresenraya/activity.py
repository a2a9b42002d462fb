"""Tres en raya in a room: a Swiss tournament."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from importlib import import_module
from random import SystemRandom
from typing import Any

from django.db.models import F, QuerySet
from django.utils.translation import gettext_lazy as _

from config.classroom.activities import Activity, Detail, Result
from config.classroom.models import Pupil
from config.classroom.standings import standings
from config.core.models import PATIENCE, Outcome
from config.core.visitors import Visitor
from tresenraya import swiss
from tresenraya.forms import TournamentForm
from tresenraya.models import SEATS, Match, Opponent, Pairing
from tresenraya.rules import Game, other

_POINTS = {"won": 10, "draw": 5, "lost": 0, "absent": 0}
_WORDS = {"won": _("Victoria"), "draw": _("Empate"), "lost": _("Derrota"), "absent": _("Ausente")}


class Tournament(Activity):
    form_class = TournamentForm
    rule = _(
        "Ganar da 10 puntos, empatar 5 y perder 0. Una partida sin terminar es empate, "
        "salvo que alguien falte."
    )

    @classmethod
    def prepare(cls) -> None:
        import_module("networkx")

    def pairings(self) -> QuerySet[Pairing]:
        """The round's pairings."""
        return Pairing.objects.filter(round=self.round).select_related("match").order_by("pk")

    def start(self, pupils: Sequence[Pupil]) -> None:
        present = {p.pk: p for p in pupils if not p.is_away} or {p.pk: p for p in pupils}
        points = {one.id: one.points for one in standings(self.round.room) if one.id in present}
        earlier = Pairing.objects.filter(round__room=self.round.room_id, is_spare=False)
        for x, o in swiss.pair(points, earlier.values_list("x_pupil", "o_pupil"), SystemRandom()):
            self._seat(present.get(x or 0), present.get(o or 0))
        for pupil in pupils:
            if pupil.pk not in present:
                self._seat(pupil, None, is_spare=True)

    def admit(self, pupil: Pupil) -> None:
        self._seat(pupil, None)

    def _seat(self, x: Pupil | None, o: Pupil | None, is_spare: bool = False) -> None:
        """Make the game of two pupils, or of one and the machine."""
        options = self.round.options
        match = Match.objects.create(
            room_id=self.round.room_id,
            size=options["size"],
            line=options["line"],
            opponent=Opponent.ONLINE if x and o else options["level"],
            side="X" if x else "O",
            x_visitor=x.visitor if x else None,
            o_visitor=o.visitor if o else None,
        )
        match.store_moves(match.answered(Game(match.size, match.line)), 0)
        Pairing.objects.create(
            match=match, round=self.round, x_pupil=x, o_pupil=o, is_spare=is_spare
        )

    @cached_property
    def _marks(self) -> dict[int, str]:
        """Each pupil's mark."""
        pairs = self.pairings().values_list("x_pupil", "o_pupil")
        return {id: mark for pair in pairs for mark, id in zip("XO", pair, strict=True) if id}

    def games(self) -> dict[int, Match]:
        return {id: p.match for p in self.pairings() for id in (p.x_pupil_id, p.o_pupil_id) if id}

    def note(self, pupil_id: int, game: Any) -> str:
        return self._marks[pupil_id]

    def drop(self, pupil: Pupil) -> None:
        if (match := self.games().get(pupil.pk)) and match.is_online and not match.is_over:
            match.advance(outcome=Outcome.FORFEIT, winner=other(self._marks[pupil.pk]))

    def move_seat(self, pupil: Pupil, visitor: Visitor) -> None:
        for seat in SEATS.values():
            own = self.pairings().filter(**{f"{seat[0]}_pupil": pupil}).values("match")
            Match.objects.filter(pk__in=own).update(version=F("version") + 1, **{seat: visitor})

    def is_done(self) -> bool:
        going = self.pairings().filter(match__outcome="").select_related("x_pupil", "o_pupil")
        return not any(
            pupil.is_in and not (pairing.is_spare and not pairing.match.version)
            for pairing in going
            for pupil in pairing.pupils.values()
        )

    def close(self, moment: datetime) -> dict[int, Result]:
        results = {}
        for pairing in self.pairings().select_related("x_pupil", "o_pupil"):
            match = pairing.match
            absent: set[str] = (
                {other(match.winner)} if match.outcome == Outcome.FORFEIT else set[str]()
            )
            if not match.is_over:
                absent = self._absent(pairing, moment)
                self._stop(match, absent)
            for mark, pupil in pairing.pupils.items():
                result = "absent" if mark in absent else "lost"
                if match.winner == mark or match.outcome == Outcome.DRAW:
                    result = "won" if match.winner else "draw"
                results[pupil.pk] = Result(_POINTS[result], {"result": result}, mark not in absent)
        return results

    def _absent(self, pairing: Pairing, moment: datetime) -> set[str]:
        """The sides of an unfinished game who never came, or who stopped on their turn."""
        match, absent = pairing.match, set()
        is_overdue = moment >= match.moved_at + PATIENCE
        for mark, pupil in pairing.pupils.items():
            is_due = match.game.turn == mark
            if match.has_moved(mark):
                is_absent = is_due and is_overdue
            else:
                never_came = pairing.is_spare or pupil.seen_round != self.round.number
                is_awaited = match.is_online and bool(match.game.moves)
                is_absent = never_came or (is_due and (is_awaited or is_overdue))
            if is_absent:
                absent.add(mark)
        return absent

    @staticmethod
    def _stop(match: Match, absent: set[str]) -> None:
        """End an unfinished game: a draw, unless someone was absent."""
        if len(absent) == 1:
            match.advance(outcome=Outcome.FORFEIT, winner=other(*absent))
        else:
            match.advance(outcome=Outcome.ABANDONED if absent else Outcome.DRAW)

    @staticmethod
    def describe(detail: Detail) -> str:
        return str(_WORDS[detail["result"]])
