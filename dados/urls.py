from django.urls import include, path
from django.views.generic import RedirectView

from config.problems.views import urls as problem_urls
from dados.problems.ladder import LADDER
from dados.views import experiments, games, problems, races

# The specification's id for "my current game".
CURRENT = "fffff-ggg-jjjjj"

app_name = "dados"
urlpatterns = [
    path("createGame", games.new, name="new"),
    path("creategame", RedirectView.as_view(pattern_name="dados:new")),
    path("startgame", RedirectView.as_view(pattern_name="dados:game")),
    path("dados/", games.new_match, name="match"),
    path("startGame", games.game, name="game"),
    path(f"game/{CURRENT}", games.state, name="state"),
    path(f"game/{CURRENT}/winner", games.winner, name="winner"),
    path("game/<uuid:id>", games.state, name="state"),
    path("game/<uuid:id>/winner", games.winner, name="winner"),
    path("game/<uuid:id>/play", games.game, name="game"),
    path("game/<uuid:id>/bet", games.bet, name="bet"),
    path("game/<uuid:id>/roll", games.roll, name="roll"),
    path("game/<uuid:id>/share", games.share, name="share"),
    path("game/<uuid:id>/join", games.join, name="join"),
    path("game/<uuid:id>/reclaim", games.reclaim, name="reclaim"),
    path("game/<uuid:id>/rename", games.rename, name="rename"),
    path("game/<uuid:id>/leave", games.leave, name="leave"),
    path("game/<uuid:id>/again", games.again, name="again"),
    path("dados/carrera/", races.new, name="new_race"),
    path("dados/carrera/<uuid:id>/", races.race, name="race"),
    path("dados/carrera/<uuid:id>/place", races.place, name="place"),
    path("dados/carrera/<uuid:id>/roll", races.roll, name="race_roll"),
    path("dados/carrera/<uuid:id>/repaso/", races.review, name="race_review"),
    path("dados/problema/", include(problem_urls(LADDER))),
    path("dados/problema/<uuid:id>/tiradas/", problems.rolls, name="problem_rolls"),
    path("sala/<uuid:id>/roll", races.roll_for_all, name="heat_roll"),
    path("dados/experimento/<uuid:id>/", experiments.trial, name="trial"),
    path("dados/experimento/<uuid:id>/predict", experiments.predict, name="predict"),
    path("dados/experimento/<uuid:id>/roll", experiments.roll, name="sample"),
    path("sala/<uuid:id>/reveal", experiments.reveal, name="reveal"),
]
