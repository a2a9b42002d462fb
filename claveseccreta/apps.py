from config.core.apps import GameConfig


class ClaveSecretaConfig(GameConfig):
    default = True
    name = "claveseccreta"
    verbose_name = "Clave Secreta"
    listing_class = "claveseccreta.sight.listing.BoardListing"
    activity_class = "claveseccreta.activity.Race"
    more_activities = {"acertijo": "claveseccreta.problem_round.RiddleRound"}
    spellings = ("clavesecreta",)
