from django.urls import path

from config.computer.views import copies, entering, page, phones

app_name = "computer"
urlpatterns = [
    path("", page.page, name="page"),
    path("entrar/<str:token>", entering.enter, name="enter"),
    path("sala/<uuid:id>/", page.room, name="room"),
    path("admin", page.admin, name="admin"),
    path("stop", page.stop, name="stop"),
    path("phones", phones.choose, name="phones"),
    path("news", phones.news, name="news"),
    path("copia/", copies.download, name="download"),
    path("copia/<str:name>", copies.download, name="download"),
    path("restore", copies.restore, name="restore"),
]
