"""The site for any WSGI server. It has no live streams, so pages poll."""

import os

import django
from django.conf import settings
from django.core.wsgi import get_wsgi_application

from config.hosting import databases, recovery
from config.hosting.preparation import collect_static

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()
with databases.start_lock():
    recovery.recover()
    databases.announce_server()
# WhiteNoise lists the files as it loads, so they must be current by then.
collect_static(settings.STATIC_ROOT)

application = get_wsgi_application()
