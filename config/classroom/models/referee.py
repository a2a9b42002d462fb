"""Runs a room's rounds: starting one, keeping its clock, letting moves in, and closing it."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from config.classroom.models.activities import activities, activity_of
from config.classroom.models.entries import Entry
from config.classroom.models.screens import Screen
from config.core.refusals import Refusal
from config.core.visitors import Visitor

if TYPE_CHECKING:
    from config.classroom.models.rooms import Classroom


class Referee:
    """A deadline needs no scheduler: late moves are refused, and the next request settles it."""

    def __init__(self, room: "Classroom") -> None:
        self.room = room

    def options_for(self, game: str) -> dict[str, Any]:
        """A game's latest options in this room, or else its defaults."""
        latest = {name: str(value) for name, value in self.room.choices.get(game, {}).items()}
        form = activity_of(game).form_class(latest)
        if not form.is_valid():
            raise Refusal(str(next(iter(form.errors.values()))[0]))
        return form.cleaned_data

    def start(
        self,
        visitor: Visitor,
        version: int | None,
        game: str = "",
        options: dict[str, Any] | None = None,
        limit: timedelta | None = None,
    ) -> None:
        """Give a game to each device that is here: by default the last one, with its options."""
        room = self.room
        room.check_host(visitor)
        room.expect(version)
        game = game or room.game or next(iter(activities()))
        options, activity = options or self.options_for(game), activity_of(game)
        activity.prepare(options)
        with room.locked():
            room.expect(version)
            self.check_closed()
            if room.is_archived:
                raise Refusal(_("La sala está archivada."))
            if not (room.is_on and room.lesson_id and (teams := room.register.today.teams)):
                raise Refusal(_("Espera a que se una alguien."))
            room.advance(
                round=room.round + 1,
                game=game,
                is_racing=True,
                deadline=timezone.now() + limit if limit else None,
                minutes=limit // timedelta(minutes=1) if limit else None,
                choices=room.choices | {game: options},
                screen=Screen.ROUND,
            )
            round = room.rounds.create(
                lesson_id=room.lesson_id,
                number=room.round,
                game=game,
                options=options,
                deadline=room.deadline,
            )
            round.played_as(activity)
            round.start(teams)

    def check_closed(self) -> None:
        """Refuse while a round is under way."""
        if self.room.is_racing:
            raise Refusal(_("Esta ronda aún no ha terminado."))

    def _check_open(self, visitor: Visitor, version: int | None) -> None:
        """Refuse unless a host, whose page is current, acts on a round under way."""
        self.room.check_host(visitor)
        self.room.expect(version)
        if not self.room.is_racing:
            raise Refusal(_("No hay ninguna ronda en marcha."))

    def end(self, visitor: Visitor, version: int | None) -> None:
        """Stop the round for everyone."""
        with self.room.locked():
            self._check_open(visitor, version)
            self.close(timezone.now())

    def pause(self, visitor: Visitor, version: int | None, is_paused: bool) -> None:
        """Stop every move and every clock, or let them go on from where they stood."""
        room = self.room
        with room.locked():
            self._check_open(visitor, version)
            if is_paused:
                room.advance(paused_at=room.paused_at or timezone.now())
            elif since := room.paused_at:
                self.put_deadline_later(timezone.now() - since)
                room.advance(paused_at=None)
                room.latest_round().activity.resume(since)

    def add_minute(self, visitor: Visitor, version: int | None) -> None:
        """Give a timed round one more."""
        with self.room.locked():
            self._check_open(visitor, version)
            self.put_deadline_later(timedelta(minutes=1))
            self.room.advance()

    def put_deadline_later(self, time: timedelta) -> None:
        """Move the open round's deadline, if it has one. Call it under the room's lock."""
        room = self.room
        if room.deadline:
            room.deadline += time
            room.save(update_fields=["deadline"])
            room.rounds.filter(number=room.round).update(deadline=room.deadline)

    def accept_move(self, entry: Entry) -> None:
        """Begin a move's transaction: lock the room before the game, and refuse a late move."""
        room, round = self.room, entry.round
        if room.paused_at:
            raise Refusal(_("La ronda está en pausa."))
        is_back = entry.presence and entry.presence.is_away
        news = {"host_version": F("host_version") + 1}
        changes = room.activity_stamp() | (news if round.activity.shows_moves or is_back else {})
        in_round = type(room).objects.filter(pk=room.pk, round=round.number, is_racing=True)
        # A deadline never comes sooner, so the one that was read with this round holds.
        if room.is_late or not in_round.update(**changes):
            raise Refusal(_("La ronda ya ha terminado."))
        if entry.presence and is_back:
            entry.presence.show_up(round.number)

    def end_if_done(self) -> None:
        """End the round once nobody is left playing. Call it under the room's lock."""
        if self.room.is_racing:
            activity = self.room.latest_round().activity
            if activity.ends_by_itself and not activity.awaited().exists():
                self.room.refresh_from_db()
                self.close(timezone.now())

    def close(self, moment: datetime) -> None:
        """End the round's games as they stood then, and store their points."""
        moment = self.room.paused_at or moment
        self.room.advance(is_racing=False, paused_at=None)
        self.room.latest_round().close(moment)
