"""How the site finds its games without importing them."""

from typing import TYPE_CHECKING, cast

from django.apps import AppConfig, apps
from django.urls import reverse
from django.utils.module_loading import import_string

from config.core.dailies import Daily

if TYPE_CHECKING:
    from config.core.listing import Listing
    from config.core.models import Versioned
    from config.core.visitors import Visitor


class GameConfig(AppConfig):
    """An app that is a game: it gets a card on the home page, and `reset_games` clears it."""

    # Apps import this class, and Django must not take it for theirs.
    default = False
    # Other names that `reset_games --game` accepts.
    spellings: tuple[str, ...] = ()
    has_card = True
    # A dotted path, since an app's config loads before any model can.
    listing_class = "config.core.listing.Listing"
    # The `Activity` that the game offers to rooms, if it offers one.
    activity_class = ""
    # Any others, by the names that the host's form takes.
    more_activities: dict[str, str] = {}
    # Its `Ladder`, if it has problems.
    ladder = ""

    def start_url(self) -> str:
        """The page that sets up a new game."""
        return reverse(f"{self.label}:new")

    def game_models(self) -> list[type["Versioned"]]:
        """The app's models that are whole games, or rooms."""
        from config.core.models import Versioned  # models cannot load before the apps have

        return [model for model in self.get_models() if issubclass(model, Versioned)]

    def at_stake(self, visitor: "Visitor") -> str:
        """What the visitor would lose by starting another game, or "" if nothing."""
        return "".join(model.at_stake(visitor) for model in self.game_models())

    def unfinished(self, visitor: "Visitor") -> str:
        """The address of the visitor's latest game that can go on, if there is one."""
        latest = [game for model in self.game_models() if (game := model.latest_open(visitor))]
        return max(latest, key=lambda game: game.active_at).get_absolute_url() if latest else ""

    def dailies(self, visitor: "Visitor") -> list[Daily]:
        """What the game offers each day, problems aside, and whether it is done."""
        return []

    def listing(self, visitor: "Visitor") -> "Listing":
        """The visitor's games, for Mis partidas."""
        return cast("Listing", import_string(self.listing_class)(self, visitor))

    def erase_names(self, visitor: "Visitor") -> None:
        """Replace every name that the app keeps for the visitor."""
        for model in self.game_models():
            model.erase_names(visitor)


def game_apps() -> list[GameConfig]:
    """Every app that stores games, in the order of `INSTALLED_APPS`."""
    return [app for app in apps.get_app_configs() if isinstance(app, GameConfig)]


def installed_games() -> list[GameConfig]:
    """The games of the home page."""
    return [app for app in game_apps() if app.has_card]


def game_models() -> list[type["Versioned"]]:
    """Every model of the site that is a whole game, or a room."""
    return [model for app in game_apps() for model in app.game_models()]
