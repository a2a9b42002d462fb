from django.urls import path

from config.computer.views import entering, page

app_name = "computer"
urlpatterns = [
    path("", page.page, name="page"),
    path("entrar/<str:token>", entering.enter, name="enter"),
]
