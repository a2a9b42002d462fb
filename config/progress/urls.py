from django.urls import path

from config.progress import views

app_name = "progress"
urlpatterns = [
    path("<uuid:id>/progreso/", views.grid, name="grid"),
    path("<uuid:id>/informes/", views.reports, name="reports"),
    path("<uuid:id>/deberes/<slug:app>/", views.homework, name="homework"),
]
