"""Tres en raya in a room: a Swiss tournament."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from importlib import import_module
from random import SystemRandom
from typing import Any

from django.db.models import F, Model, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from config.classroom.models import Activity, Detail, Entry, Reasoning, Result
from config.classroom.reports.standings import totals
from config.core.models import Outcome, put_minutes_back
from tresenraya.forms import TournamentForm
from tresenraya.machine import swiss
from tresenraya.models import SEATS, Match, Move, Opponent, Pairing
from tresenraya.presenters import lesson
from tresenraya.rules import Game, other

_POINTS = {"won": 10, "draw": 5, "lost": 0}
# Only stored rounds have "absent".
_WORDS = {"won": _("Victoria"), "draw": _("Empate"), "lost": _("Derrota"), "absent": _("Ausente")}

_Seats = tuple[Entry | None, Entry | None, bool]  # X, O, and whether the game is a spare


class Tournament(Activity):
    form_class = TournamentForm
    rule = _(
        "Ganar da 10 puntos, empatar 5 y perder 0. Una partida sin terminar es empate, "
        "salvo que alguien deje de jugar."
    )
    shows_moves = False
    labels = {"faults": _("Fallos")}
    legend = _("Tres en raya: un fallo es una jugada que deja escapar la victoria o el empate.")
    stand_in = _("Máquina")
    slips = lesson.SLIPS
    partial = "tresenraya/_projector.html"
    slide_partial = "tresenraya/_slide.html"
    stylesheets = ("tresenraya/wall.css",)

    def prepare(self, options: Mapping[str, Any]) -> None:
        import_module("networkx")

    def games(self) -> QuerySet[Match]:
        return Match.objects.filter(pairing__round=self.round.pk)

    def _pairings(self) -> QuerySet[Pairing]:
        """The round's pairings."""
        return Pairing.objects.filter(round=self.round).select_related("match").order_by("pk")

    def _own(self, entry: Entry) -> QuerySet[Pairing]:
        """An entry's pairing, if it has one."""
        return self._pairings().filter(Q(x_entry=entry.pk) | Q(o_entry=entry.pk))

    def start(self, entries: Sequence[Entry]) -> list[Model]:
        lesson_id, seats = (
            self.round.lesson_id,
            {entry.presence_id or 0: entry for entry in entries},
        )
        here = {id: one for id, one in seats.items() if not (one.presence and one.presence.is_away)}
        here = here or seats
        points = {id: total for id, total, _played in totals("pk", lesson=lesson_id) if id in here}
        earlier = Pairing.objects.filter(
            round__lesson=lesson_id, round__is_void=False, is_spare=False
        )
        met = earlier.order_by("pk").values_list("x_entry__presence", "o_entry__presence")
        pairs = swiss.pair(points, met, SystemRandom())
        games: list[_Seats] = [(here.get(x or 0), here.get(o or 0), False) for x, o in pairs]
        return self._seat(
            games + [(one, None, True) for id, one in seats.items() if id not in here]
        )

    def deal(self, entries: Sequence[Entry]) -> list[Model]:
        return self._seat([(entry, None, False) for entry in entries])

    def _seat(self, seats: Sequence[_Seats]) -> list[Model]:
        """Make the games, each of two pupils or of one and the machine."""
        options, matches, moves, pairings = self.round.options, [], [], []
        for x, o, is_spare in seats:
            match = Match(
                room_id=self.round.room_id,
                size=options["size"],
                line=options["line"],
                opponent=Opponent.ONLINE if x and o else options["level"],
                side="X" if x else "O",
                x_visitor=x.visitor if x else None,
                o_visitor=o.visitor if o else None,
            )
            for mark, entry in (("X", x), ("O", o)):
                if entry:
                    entry.url, entry.note = match.get_absolute_url(), mark
            opening = match.answered(Game(match.size, match.line)).moves
            matches.append(match)
            moves += [Move(match=match, number=1, cell=cell) for cell in opening]
            pairings.append(
                Pairing(match=match, round=self.round, x_entry=x, o_entry=o, is_spare=is_spare)
            )
        return [*matches, *moves, *pairings]

    def drop(self, entry: Entry) -> None:
        """Their rival wins or, having yet to move, goes on against the machine."""
        for pairing in self._own(entry).filter(match__opponent=Opponent.ONLINE, match__outcome=""):
            match, mark = pairing.match, pairing.mark_of(entry)
            if match.has_moved(other(mark)):
                match.advance(outcome=Outcome.FORFEIT, winner=other(mark))
                self.round.entries.filter(url=entry.url).update(is_over=True)
            else:
                pairing.part(mark, is_rival_idle=False)

    def hand_over(self, entry: Entry) -> None:
        """Whoever takes the seat over has a whole minute to move."""
        for pairing in self._own(entry):
            seat = {SEATS[pairing.mark_of(entry)]: entry.visitor}
            matches = Match.objects.filter(pk=pairing.match_id)
            matches.update(version=F("version") + 1, moved_at=timezone.now(), **seat)

    def awaited(self) -> QuerySet[Entry]:
        spare = self._pairings().filter(is_spare=True, x_entry__has_begun=False)
        return super().awaited().exclude(pk__in=spare.values("x_entry"))

    def resume(self, paused_at: datetime) -> None:
        put_minutes_back(self.games(), paused_at, timezone.now())

    def close(self, moment: datetime) -> dict[int, Result | None]:
        results: dict[int, Result | None] = {}
        stopped, seated = (
            defaultdict(list),
            set(self.round.entries.seated().values_list("pk", flat=True)),
        )
        for pairing in self._pairings().prefetch_related("match__moves"):
            match = pairing.match
            match.game = Game(match.size, match.line, tuple(m.cell for m in match.moves.all()))
            if not match.is_over:
                match.outcome, match.winner = end = _end_of(pairing, seated, moment)
                stopped[end].append(match.pk)
            for mark, id in pairing.entry_ids.items():
                if match.has_moved(mark):
                    result = "won" if match.winner == mark else "lost" if match.winner else "draw"
                    result = "lost" if match.outcome == Outcome.ABANDONED else result
                    results[id] = Result(_POINTS[result], {"result": result})
                elif match.game.turn == mark and id in seated:  # O may never have had a turn
                    results[id] = None
        for (outcome, winner), ids in stopped.items():
            self.end_games(Match.objects.filter(pk__in=ids), outcome, winner=winner)
        return results

    def projector(self) -> lesson.Debrief | None:
        if not self.round.closed_at:
            return None
        return lesson.Debrief(self.round.played, self._pairings(), self.round.options["size"])

    def describe(self, detail: Detail) -> str:
        return str(_WORDS[detail["result"]])

    def grade(self, entry: Entry) -> Reasoning:
        pairing = self._own(entry).first()
        return lesson.reasoning(pairing.match.game, pairing.mark_of(entry)) if pairing else {}

    def figures(self, detail: Detail, reasoning: Reasoning) -> dict[str, int]:
        return {"faults": len(reasoning["slips"])} if reasoning else {}

    def slides(self, entry: Entry) -> list[lesson.Slide]:
        pairing = self._own(entry).first()
        return lesson.slides(pairing.match.game) if pairing else []

    def picks(self, entries: Sequence[Entry]) -> dict[str, Entry]:
        sound = [
            (one, one.reasoning["moves"]) for one in entries if one.reasoning and not one.slips
        ]
        if not sound:
            return {}
        return {gettext("La mejor razonada"): max(sound, key=lambda one: one[1])[0]}


def _end_of(pairing: Pairing, seated: set[int], moment: datetime) -> tuple[Outcome, str]:
    """An unfinished game's end and winner: a draw, unless one never began, stopped or left."""
    match = pairing.match
    stopped = {
        mark
        for mark, id in pairing.entry_ids.items()
        if not (id in seated and match.has_moved(mark))
        or (match.game.turn == mark and moment >= match.clock.overdue_at)
    }
    if len(stopped) == 1 and any(map(match.has_moved, pairing.entry_ids)):
        return Outcome.FORFEIT, other(*stopped)
    return Outcome.ABANDONED if stopped else Outcome.DRAW, ""
