from config.core.apps import GameConfig


class TresEnRayaConfig(GameConfig):
    default = True
    name = "tresenraya"
    verbose_name = "Tres en raya"
    activity_class = "tresenraya.activity.Tournament"
    listing_class = "tresenraya.sight.listing.MatchListing"
