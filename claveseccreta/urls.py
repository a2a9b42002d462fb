from django.urls import include, path

from claveseccreta.problems.ladder import LADDER
from claveseccreta.views import games, rooms, starts
from config.problems import views as problems

app_name = "claveseccreta"
urlpatterns = [
    path("", starts.new, name="new"),
    path("hoy/", starts.daily, name="daily"),
    path("dia/<slug:day>/", starts.day, name="day"),
    path("dias/", starts.archive, name="archive"),
    path("estadisticas/habilidad", games.trend, name="trend"),
    path("reto/<uuid:id>/", starts.challenge, name="challenge"),
    path("estadisticas/", games.statistics, name="statistics"),
    path("acertijo/", include(problems.urls(LADDER))),
    path("<uuid:id>/", games.game, name="game"),
    path("<uuid:id>/guess", games.guess, name="guess"),
    path("<uuid:id>/name", games.name, name="name"),
    path("<uuid:id>/hint", games.hint, name="hint"),
    path("<uuid:id>/restart", games.restart, name="restart"),
    path("<uuid:id>/repaso/", games.review, name="review"),
    path("sala/<uuid:id>/", rooms.room, name="room"),
]
