from django.urls import path
from django.views.generic import RedirectView

from dados.views import experiments, tables

# The specification's id for "my current game".
CURRENT = "fffff-ggg-jjjjj"

app_name = "dados"
urlpatterns = [
    path("createGame", tables.new, name="new"),
    path("creategame", RedirectView.as_view(pattern_name="dados:new")),
    path("startgame", RedirectView.as_view(pattern_name="dados:game")),
    path("dados/", tables.new_match, name="match"),
    path("startGame", tables.game, name="game"),
    path(f"game/{CURRENT}", tables.state, name="state"),
    path(f"game/{CURRENT}/winner", tables.winner, name="winner"),
    path("game/<uuid:id>", tables.state, name="state"),
    path("game/<uuid:id>/winner", tables.winner, name="winner"),
    path("game/<uuid:id>/play", tables.game, name="game"),
    path("game/<uuid:id>/bet", tables.bet, name="bet"),
    path("game/<uuid:id>/roll", tables.roll, name="roll"),
    path("game/<uuid:id>/share", tables.share, name="share"),
    path("game/<uuid:id>/join", tables.join, name="join"),
    path("game/<uuid:id>/reclaim", tables.reclaim, name="reclaim"),
    path("game/<uuid:id>/rename", tables.rename, name="rename"),
    path("game/<uuid:id>/leave", tables.leave, name="leave"),
    path("game/<uuid:id>/again", tables.again, name="again"),
    path("dados/experimento/<uuid:id>/", experiments.trial, name="trial"),
    path("dados/experimento/<uuid:id>/predict", experiments.predict, name="predict"),
    path("dados/experimento/<uuid:id>/roll", experiments.roll, name="sample"),
    path("sala/<uuid:id>/reveal", experiments.reveal, name="reveal"),
]
