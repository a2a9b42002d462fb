from config.core.apps import GameConfig


class TresEnRayaConfig(GameConfig):
    default = True
    name = "tresenraya"
    verbose_name = "Tres en raya"
    activity_class = "tresenraya.activity.Tournament"
    more_activities = {"problema": "tresenraya.problem_round.TresRound"}
    listing_class = "tresenraya.sight.listing.MatchListing"
