from config.core.apps import GameConfig


class DadosConfig(GameConfig):
    default = True
    name = "dados"
    verbose_name = "Dados"
    listing_class = "dados.presenters.listing.TableListing"
    ladder = "dados.problems.ladder.LADDER"
    activity_class = "dados.classroom.experiment.Laboratory"
    more_activities = {
        "carrera": "dados.classroom.race.ClassRace",
        "dados-problema": "config.problems.rounds.ProblemRound",
        "dados-ladder": "config.problems.own_pace.LadderRound",
    }
