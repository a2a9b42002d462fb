"""How the site finds its games without importing them."""

from typing import TYPE_CHECKING

from django.apps import AppConfig, apps
from django.urls import reverse

if TYPE_CHECKING:
    from config.core.models import Game
    from config.core.visitors import Visitor

RECENT = 3


class GameConfig(AppConfig):
    """An app that is a game: it gets a card on the home page, and `reset_games` clears it."""

    # Apps import this class, and Django must not take it for theirs.
    default = False
    # Other names that `reset_games --game` accepts.
    spellings: tuple[str, ...] = ()

    def start_url(self) -> str:
        """The page that sets up a new game."""
        return reverse(f"{self.label}:new")

    def game_models(self) -> list[type["Game"]]:
        """The app's models that are whole games."""
        from config.core.models import Game  # models cannot load before the apps have

        return [model for model in self.get_models() if issubclass(model, Game)]

    def at_stake(self, visitor: "Visitor") -> str:
        """What the visitor would lose by starting another game, or "" if nothing."""
        return "".join(model.at_stake(visitor) for model in self.game_models())

    def unfinished(self, visitor: "Visitor") -> str:
        """The address of a recent game of the visitor's that can go on, if there is one."""
        latest = [
            game
            for model in self.game_models()
            for age, game in enumerate(model.played_by(visitor).order_by("-active_at")[:RECENT])
            # One that was left untouched for another is not worth going back to.
            if game.can_resume and (game.version or not age)
        ]
        return max(latest, key=lambda game: game.active_at).get_absolute_url() if latest else ""


def installed_games() -> list[GameConfig]:
    """The games, in the order of `INSTALLED_APPS`."""
    return [app for app in apps.get_app_configs() if isinstance(app, GameConfig)]


def game_models() -> list[type["Game"]]:
    """Every model of the site that is a whole game."""
    return [model for game in installed_games() for model in game.game_models()]
