from config.core.apps import GameConfig
from config.core.dailies import Daily
from config.core.visitors import Visitor


class ClaveSecretaConfig(GameConfig):
    default = True
    name = "claveseccreta"
    verbose_name = "Clave Secreta"
    listing_class = "claveseccreta.presenters.listing.BoardListing"
    activity_class = "claveseccreta.classroom.Race"
    more_activities = {
        "acertijo": "config.problems.rounds.ProblemRound",
        "claveseccreta-ladder": "config.problems.own_pace.LadderRound",
    }
    ladder = "claveseccreta.problems.ladder.LADDER"
    spellings = ("clavesecreta",)

    def dailies(self, visitor: Visitor) -> list[Daily]:
        from claveseccreta.presenters.today import Today  # models cannot load before the apps have

        return [Today(visitor).daily]
