from django.urls import path

from config.people.views import games, links, profile

app_name = "people"
urlpatterns = [
    path("partidas/", games.games, name="games"),
    path("perfil/", profile.profile, name="profile"),
    path("perfil/add", profile.add, name="add"),
    path("perfil/switch", profile.switch, name="switch"),
    path("perfil/sign-out", profile.sign_out, name="sign_out"),
    path("perfil/forget", profile.forget, name="forget"),
    path("perfil/erase", profile.erase, name="erase"),
    path("perfil/link", links.offer, name="offer"),
    path("vincular/<slug:code>/", links.link, name="link"),
]
