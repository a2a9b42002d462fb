from django.urls import path

from config.classroom.views import discussion, host, register, results, room

app_name = "classroom"
urlpatterns = [
    path("", room.new, name="new"),
    path("<uuid:id>/", room.room, name="room"),
    path("<uuid:id>/join", room.join, name="join"),
    path("<uuid:id>/ask", room.ask, name="ask"),
    path("<uuid:id>/rename", room.rename, name="rename"),
    path("<uuid:id>/leave", room.leave, name="leave"),
    path("<uuid:id>/partner", room.partner, name="partner"),
    path("<uuid:id>/release", room.release, name="release"),
    path("<uuid:id>/tras/<int:round>", room.follow, name="follow"),
    path("<uuid:id>/start", host.start, name="start"),
    path("<uuid:id>/end", host.end, name="end"),
    path("<uuid:id>/void", host.void, name="void"),
    path("<uuid:id>/podium", host.podium, name="podium"),
    path("<uuid:id>/lock", host.lock, name="lock"),
    path("<uuid:id>/nicknames", host.nicknames, name="nicknames"),
    path("<uuid:id>/expel", host.expel, name="expel"),
    path("<uuid:id>/readmit", host.readmit, name="readmit"),
    path("<uuid:id>/grant", host.grant, name="grant"),
    path("<uuid:id>/opciones/", host.options, name="options"),
    path("<uuid:id>/archive", register.archive, name="archive"),
    path("<uuid:id>/full-name", register.full_name, name="full_name"),
    path("<uuid:id>/alumnos/", register.pupils, name="pupils"),
    path("<uuid:id>/alumnos/<int:number>/", register.pupil, name="pupil"),
    path("<uuid:id>/alumnos/<int:number>/ronda/<int:round>/", results.game, name="game"),
    path("<uuid:id>/resultados/", results.table, name="results"),
    path("<uuid:id>/resultados/<int:number>/", results.progress, name="progress"),
    path("<uuid:id>/comentar/<int:round>/", discussion.discuss, name="discuss"),
    path("<uuid:id>/comentar/<int:round>/<int:number>/", discussion.discuss, name="discuss"),
    path("<uuid:id>/resultados.xlsx", results.spreadsheet, name="spreadsheet"),
]
