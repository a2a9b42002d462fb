from config.core.apps import GameConfig


class TresEnRayaConfig(GameConfig):
    default = True
    name = "tresenraya"
    verbose_name = "Tres en raya"
    activity_class = "tresenraya.classroom.Tournament"
    more_activities = {
        "problema": "config.problems.rounds.ProblemRound",
        "tresenraya-ladder": "config.problems.own_pace.LadderRound",
    }
    ladder = "tresenraya.problems.ladder.LADDER"
    listing_class = "tresenraya.presenters.listing.MatchListing"
