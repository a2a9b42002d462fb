"""What a pupil sees between games, and anyone else at the door."""

from functools import cached_property

from django.utils.translation import gettext as _

from config.classroom.models import Classroom, Screen
from config.classroom.screens.projector import ProjectorPresenter
from config.classroom.screens.seat import SeatPresenter, game_url
from config.core.presenters import Presenter, Status
from config.core.visitors import Visitor
from config.server.live.topics import Following, following


class LobbyPresenter(Presenter[Classroom]):
    """A room as anyone but its host sees it. A pupil on the way to a game reads no register."""

    def __init__(self, room: Classroom, visitor: Visitor) -> None:
        super().__init__(room, visitor)
        self._pupil = pupil = room.pupils.filter(visitor=visitor).first()
        self._register = room.register
        self.title, self.has_generated_names = room.title, room.has_generated_names
        self.is_locked = room.is_locked
        seat = pupil if pupil and pupil.came_on(room.day) and not room.is_archived else None
        self.is_removed = bool(seat and seat.removed)
        self.has_left = bool(seat and seat.has_left)
        self.room = SeatPresenter(room, room.round, visitor, seat) if seat else None
        # Whoever had this device in an earlier lesson, who may not be who has it now.
        self.last_time = pupil.known_as if pupil and not seat else ""
        self.was_removed = bool(self.last_time and pupil and pupil.removed)

    @cached_property
    def _request(self) -> tuple[str, bool] | None:
        return (
            self._game.requests.filter(visitor=self._visitor)
            .values_list("mark", "is_denied")
            .first()
        )

    @property
    def mark(self) -> str:
        """The mark of the viewer's request, while it waits."""
        return self._request[0] if self._request and not self._request[1] else ""

    @property
    def is_asking(self) -> bool:
        """Whether the viewer waits for the host's word."""
        return bool(self.mark)

    @cached_property
    def can_join(self) -> bool:
        """Whether the page asks who is there."""
        return not (self.room or self.mark) and self._game.offers_seats(self._register)

    @cached_property
    def free(self) -> list[str]:
        """The names on offer, apart from the one that comes first."""
        return [pupil.known_as for pupil in self._register.free if pupil != self._pupil]

    @property
    def may_ask(self) -> bool:
        """Whether there is any seat that would need asking for."""
        return self.is_locked or len(self._register.free) < len(self._register.pupils)

    @cached_property
    def is_full(self) -> bool:
        """Whether the viewer can only watch."""
        return self.can_join and self._register.is_full and not self._register.free

    @cached_property
    def wall(self) -> ProjectorPresenter | None:
        """What whoever comes once the room is full watches."""
        return ProjectorPresenter(self._game, self._visitor) if self.is_full else None

    @cached_property
    def live(self) -> Following:
        return following(self._game, "host_version" if self.is_full else "version")

    @property
    def status(self) -> Status:
        return "waiting"

    @cached_property
    def next_page(self) -> str:
        """The pupil's game of the round on show."""
        return game_url(self._game, self._pupil) if self._pupil else ""

    @property
    def headline(self) -> str:
        """Where the viewer stands, in a few words."""
        if self.is_removed:
            return _("Te han sacado de esta sala.")
        if self.is_asking:
            return _("Esperando a que te den tu sitio…")
        if self.room:
            return self._for_a_pupil()
        if not self.can_join:
            return _("Ahora no hay clase en esta sala.")
        if self._request:
            return _("No te han dado ese sitio.")
        pupils = self._register.present
        if any(pupil.visitor and pupil.former_visitor == self._visitor for pupil in pupils):
            return _("Tu sitio ha pasado a otro dispositivo.")
        if self.is_full:
            return _("La sala está llena. Puedes mirar, y entrar si queda un sitio libre.")
        return _("¿Quién eres?") if self.free or self.last_time else _("Te invitan a jugar")

    def _for_a_pupil(self) -> str:
        """What a pupil of today's lesson waits for."""
        if self.has_left:
            return _("Has salido de la sala.")
        if self._game.is_racing:
            return _("Esta ronda la juega tu equipo. Entras en la siguiente.")
        is_podium = self._game.screen == Screen.PODIUM
        return _("¡Fin de la clase!") if is_podium else _("Esperando a que empiece la ronda…")
