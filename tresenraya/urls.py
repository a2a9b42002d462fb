from django.urls import include, path

from tresenraya import views
from tresenraya.views import problems

app_name = "tresenraya"
urlpatterns = [
    path("", views.new, name="new"),
    path("estadisticas/", views.statistics, name="statistics"),
    path("problema/", include(problems.KIT.urls(problems.move, problems.hint))),
    path("<uuid:id>/", views.game, name="game"),
    path("<uuid:id>/move", views.move, name="move"),
    path("<uuid:id>/undo", views.undo, name="undo"),
    path("<uuid:id>/decline", views.decline, name="decline"),
    path("<uuid:id>/join", views.join, name="join"),
    path("<uuid:id>/resign", views.resign, name="resign"),
    path("<uuid:id>/name", views.name, name="name"),
    path("<uuid:id>/claim", views.claim, name="claim"),
    path("<uuid:id>/machine", views.machine, name="machine"),
    path("<uuid:id>/leave", views.leave, name="leave"),
    path("<uuid:id>/restart", views.restart, name="restart"),
    path("<uuid:id>/repaso/", views.review, name="review"),
]
