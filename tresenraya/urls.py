from django.urls import include, path

from tresenraya.views import matches, problems

app_name = "tresenraya"
urlpatterns = [
    path("", matches.new, name="new"),
    path("estadisticas/", matches.statistics, name="statistics"),
    path("problema/", include(problems.KIT.urls(problems.move, problems.hint))),
    path("<uuid:id>/", matches.game, name="game"),
    path("<uuid:id>/move", matches.move, name="move"),
    path("<uuid:id>/undo", matches.undo, name="undo"),
    path("<uuid:id>/decline", matches.decline, name="decline"),
    path("<uuid:id>/join", matches.join, name="join"),
    path("<uuid:id>/resign", matches.resign, name="resign"),
    path("<uuid:id>/name", matches.name, name="name"),
    path("<uuid:id>/claim", matches.claim, name="claim"),
    path("<uuid:id>/machine", matches.machine, name="machine"),
    path("<uuid:id>/leave", matches.leave, name="leave"),
    path("<uuid:id>/restart", matches.restart, name="restart"),
    path("<uuid:id>/repaso/", matches.review, name="review"),
]
