from config.core.apps import GameConfig


class TresEnRayaConfig(GameConfig):
    default = True
    name = "tresenraya"
    verbose_name = "Tres en raya"
    listing_class = "tresenraya.sight.listing.MatchListing"
