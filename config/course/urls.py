from django.urls import path

from config.course import views
from config.course.guide import Guide

app_name = "course"
urlpatterns = [
    path("", views.catalogue, name="plans"),
    path("notas/", views.notes, name="notes"),
    path("next", views.press(Guide.go_on), name="next"),
    path("back", views.press(Guide.go_back), name="back"),
    path("skip", views.press(Guide.skip), name="skip"),
    path("repeat", views.press(Guide.repeat), name="repeat"),
    path("stop", views.press(Guide.stop), name="stop"),
    path("<slug:key>/", views.printed, name="plan"),
]
