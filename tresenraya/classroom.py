"""Tres en raya in a room: a Swiss tournament."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from functools import cached_property
from importlib import import_module
from random import SystemRandom
from typing import Any

from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from config.classroom.activities import Activity, Detail, Reasoning, Result
from config.classroom.models import Pupil, Score, ending
from config.classroom.models.rounds import span_of
from config.classroom.reports.standings import standings
from config.core.models import Outcome
from config.core.visitors import Visitor
from tresenraya.forms import TournamentForm
from tresenraya.machine import swiss
from tresenraya.models import SEATS, Match, Move, Opponent, Pairing
from tresenraya.presenters import lesson
from tresenraya.rules import Game, other

_POINTS = {"won": 10, "draw": 5, "lost": 0}
# Only stored rounds have "absent".
_WORDS = {"won": _("Victoria"), "draw": _("Empate"), "lost": _("Derrota"), "absent": _("Ausente")}
_MISSED = Result(0, {}, was_there=False)

_Seats = tuple[Pupil | None, Pupil | None, bool]  # X, O, and whether the game is a spare


class Tournament(Activity):
    form_class = TournamentForm
    rule = _(
        "Ganar da 10 puntos, empatar 5 y perder 0. Una partida sin terminar es empate, "
        "salvo que alguien deje de jugar."
    )
    legend = _("Tres en raya: un fallo es una jugada que deja escapar la victoria o el empate.")
    stand_in = _("Máquina")
    slips = lesson.SLIPS
    partial = "tresenraya/_projector.html"
    slide_partial = "tresenraya/_slide.html"
    stylesheets = ("tresenraya/wall.css",)

    @classmethod
    def prepare(cls) -> None:
        import_module("networkx")

    def pairings(self) -> QuerySet[Pairing]:
        """The round's pairings."""
        return Pairing.objects.filter(round=self.round).select_related("match").order_by("pk")

    def start(self, pupils: Sequence[Pupil]) -> None:
        room, day = self.round.room, self.round.day
        here = {p.pk: p for p in pupils if not p.is_away} or {p.pk: p for p in pupils}
        points = dict.fromkeys(here, 0) | {
            one.id: one.points for one in standings(room, day) if one.id in here
        }
        earlier = Pairing.objects.filter(
            round__room=room, round__started_at__range=span_of(day), round__is_void=False
        ).filter(is_spare=False)
        pairs = swiss.pair(
            points, earlier.order_by("pk").values_list("x_pupil", "o_pupil"), SystemRandom()
        )
        seats: list[_Seats] = [(here.get(x or 0), here.get(o or 0), False) for x, o in pairs]
        self._seat(seats + [(pupil, None, True) for pupil in pupils if pupil.pk not in here])

    def admit(self, pupil: Pupil) -> None:
        self._seat([(pupil, None, False)])

    def _seat(self, seats: Sequence[_Seats]) -> None:
        """Make the games, each of two pupils or of one and the machine."""
        options = self.round.options
        matches = Match.objects.bulk_create(
            Match(
                room_id=self.round.room_id,
                size=options["size"],
                line=options["line"],
                opponent=Opponent.ONLINE if x and o else options["level"],
                side="X" if x else "O",
                x_visitor=x.visitor if x else None,
                o_visitor=o.visitor if o else None,
            )
            for x, o, _is_spare in seats
        )
        for match in matches:
            match.store_moves(match.answered(Game(match.size, match.line)), 0)
        Pairing.objects.bulk_create(
            Pairing(match=match, round=self.round, x_pupil=x, o_pupil=o, is_spare=is_spare)
            for match, (x, o, is_spare) in zip(matches, seats, strict=True)
        )

    @cached_property
    def _sides(self) -> dict[int, tuple[str, Match]]:
        """Each pupil's mark and game, for reading. It knows of each game only how it stands."""
        pairings = self.pairings().only("x_pupil", "o_pupil", "match__outcome", "match__winner")
        return {
            id: (mark, pairing.match)
            for pairing in pairings
            for mark, id in (("X", pairing.x_pupil_id), ("O", pairing.o_pupil_id))
            if id
        }

    def games(self) -> dict[int, Match]:
        vars(self).pop("_sides", None)
        return {id: match for id, (_mark, match) in self._sides.items()}

    def _own(self, pupil: Pupil) -> QuerySet[Pairing]:
        """The pupil's pairing, if they have one."""
        return self.pairings().filter(Q(x_pupil=pupil.pk) | Q(o_pupil=pupil.pk))

    def game_of(self, pupil: Pupil) -> Match | None:
        return next((pairing.match for pairing in self._own(pupil).only("match__outcome")), None)

    def note(self, pupil_id: int, game: Any) -> str:
        return self._sides[pupil_id][0]

    def drop(self, pupil: Pupil) -> None:
        """Their rival wins or, having yet to move, goes on against the machine."""
        for pairing in self._own(pupil).filter(match__opponent=Opponent.ONLINE, match__outcome=""):
            match, mark = pairing.match, pairing.mark_of(pupil)
            if match.has_moved(other(mark)):
                match.advance(outcome=Outcome.FORFEIT, winner=other(mark))
            else:
                pairing.part(mark, is_rival_idle=False)

    def move_seat(self, pupil: Pupil, visitor: Visitor) -> None:
        """Whoever takes the seat over has a whole minute to move."""
        for pairing in self._own(pupil):
            seat = {SEATS[pairing.mark_of(pupil)]: visitor}
            matches = Match.objects.filter(pk=pairing.match_id)
            matches.update(version=F("version") + 1, moved_at=timezone.now(), **seat)

    def is_done(self) -> bool:
        going = self.pairings().filter(match__outcome="").select_related("x_pupil", "o_pupil")
        awaited = going.filter(Q(is_spare=False) | Q(match__in=Move.objects.values("match")))
        return not any(p.is_in and p.visitor for one in awaited for p in one.pupils.values())

    def close(self, moment: datetime) -> dict[int, Result]:
        results, stopped = {}, defaultdict(list)
        pairings = self.pairings().select_related("x_pupil", "o_pupil")
        for pairing in pairings.prefetch_related("match__moves"):
            match = pairing.match
            match.game = Game(match.size, match.line, tuple(m.cell for m in match.moves.all()))
            if not match.is_over:
                match.outcome, match.winner = end = self._end_of(pairing, moment)
                stopped[end].append(match.pk)
            for mark, pupil in pairing.pupils.items():
                if match.has_moved(mark):
                    result = "won" if match.winner == mark else "lost" if match.winner else "draw"
                    result = "lost" if match.outcome == Outcome.ABANDONED else result
                    results[pupil.pk] = Result(_POINTS[result], {"result": result})
                elif match.game.turn == mark and pupil.is_in:  # O may never have had a turn
                    results[pupil.pk] = _MISSED
        for (outcome, winner), ids in stopped.items():
            Match.objects.filter(pk__in=ids).update(winner=winner, **ending(outcome))
        return results

    @staticmethod
    def _end_of(pairing: Pairing, moment: datetime) -> tuple[Outcome, str]:
        """An unfinished game's end and winner: a draw, unless one never began, stopped or left."""
        match = pairing.match
        stopped = {
            mark
            for mark, pupil in pairing.pupils.items()
            if not (pupil.is_in and match.has_moved(mark))
            or (match.game.turn == mark and moment >= match.clock.overdue_at)
        }
        if len(stopped) == 1 and any(map(match.has_moved, pairing.pupils)):
            return Outcome.FORFEIT, other(*stopped)
        return Outcome.ABANDONED if stopped else Outcome.DRAW, ""

    def projector(self) -> lesson.Debrief | None:
        if not self.round.closed_at:
            return None
        return lesson.Debrief(self.round.own_scores, self.pairings(), self.round.options["size"])

    @staticmethod
    def describe(detail: Detail) -> str:
        return str(_WORDS[detail["result"]])

    def grade(self, pupil_id: int, game: Any) -> Reasoning:
        return lesson.reasoning(Match.objects.get(pk=game.pk).game, self._sides[pupil_id][0])

    @staticmethod
    def figures(detail: Detail, reasoning: Reasoning) -> dict[str, int]:
        return {gettext("Fallos"): len(reasoning["slips"])} if reasoning else {}

    def slides(self, game: Any) -> list[lesson.Slide]:
        return lesson.slides(Match.objects.get(pk=game.pk).game)

    def picks(self, scores: Sequence[Score]) -> dict[str, Score]:
        sound = [(s, s.reasoning["moves"]) for s in scores if s.reasoning and not s.slips]
        if not sound:
            return {}
        return {gettext("La mejor razonada"): max(sound, key=lambda one: one[1])[0]}
