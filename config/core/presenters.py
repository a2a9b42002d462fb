"""Templates never get a stored game, only what one viewer may see of it."""

from typing import Generic, Literal, TypeVar

from django.utils.functional import cached_property

from config.core.models import Game, Versioned
from config.core.visitors import Visitor
from config.server.live.topics import Following, following

G = TypeVar("G", bound=Versioned)

Status = Literal["waiting", "playing", "won", "lost", "draw"]


class Presenter(Generic[G]):
    """What one viewer may see of one game. Templates cannot read names that begin with `_`."""

    def __init__(self, game: G, visitor: Visitor) -> None:
        self._game = game
        self._visitor = visitor
        self.pk = game.pk
        self.version = game.version
        self.url = game.get_absolute_url()
        self.is_over = isinstance(game, Game) and game.is_over

    @property
    def status(self) -> Status:
        """How the game stands for this viewer."""
        raise NotImplementedError

    @property
    def is_shared(self) -> bool:
        """Whether someone other than this viewer can change the game."""
        raise NotImplementedError

    @cached_property
    def live(self) -> Following | None:
        """What the page follows. A game on one screen needs no stream."""
        return following(self._game) if self.is_shared else None

    def stay_current(self) -> None:
        """Follow the game in any case, since its player may be moving on another device."""
        self.live = self.live or following(self._game)

    @property
    def next_page(self) -> str:
        """The page that this one leads on to, once there is one."""
        return ""
