from django.urls import include, path

from claveseccreta.views import boards, riddles, rooms, starts

app_name = "claveseccreta"
urlpatterns = [
    path("", starts.new, name="new"),
    path("hoy/", starts.daily, name="daily"),
    path("dia/<slug:day>/", starts.day, name="day"),
    path("dias/", starts.archive, name="archive"),
    path("estadisticas/habilidad", boards.trend, name="trend"),
    path("reto/<uuid:id>/", starts.challenge, name="challenge"),
    path("estadisticas/", boards.statistics, name="statistics"),
    path("acertijo/", include(riddles.KIT.urls(riddles.answer, riddles.hint))),
    path("<uuid:id>/", boards.game, name="game"),
    path("<uuid:id>/guess", boards.guess, name="guess"),
    path("<uuid:id>/name", boards.name, name="name"),
    path("<uuid:id>/hint", boards.hint, name="hint"),
    path("<uuid:id>/restart", boards.restart, name="restart"),
    path("<uuid:id>/repaso/", boards.review, name="review"),
    path("sala/<uuid:id>/", rooms.room, name="room"),
]
