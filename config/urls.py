"""Every address of the site."""

from django.conf import settings
from django.contrib import admin
from django.urls import include, path, re_path
from django.views.generic import RedirectView
from django.views.i18n import set_language

from config import __version__
from config.core.invitations import TYPED_CODE
from config.server.live.polling import poll
from config.site import errors, health, views

admin.site.site_header, admin.site.site_title = f"Recreo {__version__}", "Recreo"

urlpatterns = [
    path("", views.home, name="home"),
    path("clave-secreta/", include("claveseccreta.urls")),
    path("tres-en-raya/", include("tresenraya.urls")),
    path("", include("dados.urls")),
    path("", include("config.people.urls")),
    path("sala/", include("config.classroom.urls")),
    path("sala/<uuid:id>/curso/", include("config.course.urls")),
    path("sala/", include("config.progress.urls")),
    path("ordenador/", include("config.computer.urls")),
    path("unirse", views.join, name="join"),
    re_path(rf"^(?P<code>{TYPED_CODE})/?$", RedirectView.as_view(url="/unirse?code=%(code)s")),
    path("live/<path:topic>", poll),
    path("qr/", views.qr, {"path": ""}, name="home_qr"),
    path("qr/<path:path>", views.qr, name="qr"),
    path("idioma", set_language, name="set_language"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("healthz", health.healthz),
    path("admin/", admin.site.urls),
]
if settings.DEBUG:
    urlpatterns.append(path("__reload__/", include("django_browser_reload.urls")))

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
