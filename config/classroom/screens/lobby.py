"""What a pupil sees between games, and anyone else at the door."""

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from config.classroom.models import Classroom, Presence, Screen
from config.classroom.screens.projector import ProjectorPresenter
from config.classroom.screens.seat import SeatPresenter, game_url
from config.core.presenters import Presenter, Status
from config.core.visitors import Visitor
from config.server.live.topics import Following, following


class LobbyPresenter(Presenter[Classroom]):
    """A room as anyone but its host sees it. A pupil who has a seat reads no register."""

    def __init__(self, room: Classroom, visitor: Visitor, seat: Presence | None) -> None:
        super().__init__(room, visitor)
        self._seat = seat = seat if room.is_on or room.has_just_ended else None
        self._register = room.register
        self._today = self._register.today
        self.title, self.has_generated_names = room.title, room.has_generated_names
        self.is_locked = room.is_locked
        self.is_removed = bool(seat and seat.pupil.removed)
        self.has_left = bool(seat and seat.has_left and room.is_on)
        self.room = SeatPresenter(room, visitor, seat) if seat else None

    @cached_property
    def _request(self) -> tuple[str, bool] | None:
        if self._seat and self._seat.is_in:
            return None
        asked = self._game.requests.filter(visitor=self._visitor)
        return asked.values_list("mark", "is_denied").first()

    @property
    def mark(self) -> str:
        """The mark of the viewer's request, while it waits."""
        return self._request[0] if self._request and not self._request[1] else ""

    @cached_property
    def can_join(self) -> bool:
        """Whether the page asks who is there."""
        return not (self.room or self.mark) and self._game.offers_seats(self._register)

    @cached_property
    def last_time(self) -> str:
        """Who had this device in an earlier lesson, and may not be who has it now."""
        pupil = self._register.last_held_by(self._visitor) if self.can_join else None
        if pupil and pupil.removed:
            return pupil.known_as
        if pupil and self._today.is_free(pupil):
            earlier = pupil.presences.exclude(lesson=self._game.lesson_id)
            return pupil.known_as if earlier.filter(visitor=self._visitor).exists() else ""
        return ""

    @property
    def was_removed(self) -> bool:
        """Whether that pupil has been removed since."""
        pupil = self.last_time and self._register.last_held_by(self._visitor)
        return bool(pupil and pupil.removed)

    @cached_property
    def free(self) -> list[str]:
        """The names on offer, apart from the one that comes first."""
        return [pupil.known_as for pupil in self._today.free if pupil.known_as != self.last_time]

    @property
    def opens_team(self) -> bool:
        """Whether partners are on offer unasked: teams are made before the first round."""
        return self._game.screen == Screen.LOBBY

    @property
    def may_ask(self) -> bool:
        """Whether there is any seat that would need asking for."""
        return self.is_locked or len(self._today.free) < len(self._register.pupils)

    @cached_property
    def is_full(self) -> bool:
        """Whether the viewer can only watch."""
        return self.can_join and self._today.is_full and not self._today.free

    @cached_property
    def wall(self) -> ProjectorPresenter | None:
        """What whoever comes once the room is full watches."""
        return (
            ProjectorPresenter(self._game, self._visitor, is_host=False) if self.is_full else None
        )

    @cached_property
    def live(self) -> Following:
        return following(self._game, "host_version" if self.is_full else "version")

    @property
    def status(self) -> Status:
        return "waiting"

    @cached_property
    def next_page(self) -> str:
        """The pupil's game of the round on show."""
        return game_url(self._game, self._seat) if self._seat else ""

    @property
    def headline(self) -> str:
        """Where the viewer stands, in a few words."""
        if self.is_removed:
            return _("Te han sacado de esta sala.")
        if self.mark:
            return _("Esperando a que te den tu sitio…")
        if self._seat:
            return self._for_a_pupil(self._seat)
        if not self.can_join:
            return _("Ahora no hay clase en esta sala.")
        if self._request:
            return _("No te han dado ese sitio.")
        rows = self._today.presences.values()
        if any(row.visitor and row.former_visitor == self._visitor for row in rows):
            return _("Tu sitio ha pasado a otro dispositivo.")
        if self.is_full:
            return _("La sala está llena. Puedes mirar, y entrar si queda un sitio libre.")
        return _("¿Quién eres?") if self.free or self.last_time else _("Te invitan a jugar")

    def _for_a_pupil(self, seat: Presence) -> str:
        """What a pupil of the lesson waits for."""
        room = self._game
        if self.has_left:
            return _("Has salido de la sala.")
        if room.is_racing and seat.entries.filter(round__number=room.round).exclude(lead=None):
            return _("Esta ronda la juega tu equipo. Entras en la siguiente.")
        if room.is_racing:
            return _("Este dispositivo ya ha jugado esta ronda. Entras en la siguiente.")
        is_podium = room.screen == Screen.PODIUM
        return _("¡Fin de la clase!") if is_podium else _("Esperando a que empiece la ronda…")
