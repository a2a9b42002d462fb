from django.urls import include, path

from config.problems import views as problems
from tresenraya.problems.ladder import LADDER
from tresenraya.views import games

app_name = "tresenraya"
urlpatterns = [
    path("", games.new, name="new"),
    path("estadisticas/", games.statistics, name="statistics"),
    path("problema/", include(problems.urls(LADDER))),
    path("<uuid:id>/", games.game, name="game"),
    path("<uuid:id>/move", games.move, name="move"),
    path("<uuid:id>/undo", games.undo, name="undo"),
    path("<uuid:id>/decline", games.decline, name="decline"),
    path("<uuid:id>/join", games.join, name="join"),
    path("<uuid:id>/resign", games.resign, name="resign"),
    path("<uuid:id>/name", games.name, name="name"),
    path("<uuid:id>/claim", games.claim, name="claim"),
    path("<uuid:id>/machine", games.machine, name="machine"),
    path("<uuid:id>/leave", games.leave, name="leave"),
    path("<uuid:id>/restart", games.restart, name="restart"),
    path("<uuid:id>/repaso/", games.review, name="review"),
]
