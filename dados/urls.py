from django.urls import path
from django.views.generic import RedirectView

from dados import views

# The specification's id for "my current game".
CURRENT = "fffff-ggg-jjjjj"

app_name = "dados"
urlpatterns = [
    path("createGame", views.new, name="new"),
    path("creategame", RedirectView.as_view(pattern_name="dados:new")),
    path("startgame", RedirectView.as_view(pattern_name="dados:game")),
    path("startGame", views.game, name="game"),
    path(f"game/{CURRENT}", views.state, name="state"),
    path(f"game/{CURRENT}/winner", views.winner, name="winner"),
    path("game/<uuid:id>", views.state, name="state"),
    path("game/<uuid:id>/winner", views.winner, name="winner"),
    path("game/<uuid:id>/play", views.game, name="game"),
    path("game/<uuid:id>/bet", views.bet, name="bet"),
    path("game/<uuid:id>/roll", views.roll, name="roll"),
    path("game/<uuid:id>/share", views.share, name="share"),
    path("game/<uuid:id>/join", views.join, name="join"),
    path("game/<uuid:id>/reclaim", views.reclaim, name="reclaim"),
    path("game/<uuid:id>/rename", views.rename, name="rename"),
    path("game/<uuid:id>/leave", views.leave, name="leave"),
    path("game/<uuid:id>/again", views.again, name="again"),
]
