from config.core.apps import GameConfig
from config.core.dailies import Daily
from config.core.visitors import Visitor


class ClaveSecretaConfig(GameConfig):
    default = True
    name = "claveseccreta"
    verbose_name = "Clave Secreta"
    listing_class = "claveseccreta.sight.listing.BoardListing"
    activity_class = "claveseccreta.activity.Race"
    more_activities = {"acertijo": "claveseccreta.problem_round.RiddleRound"}
    spellings = ("clavesecreta",)

    def dailies(self, visitor: Visitor) -> list[Daily]:
        from claveseccreta.sight.today import Today  # models cannot load before the apps have

        return [Today(visitor).daily, *super().dailies(visitor)]
