from django.apps import AppConfig
from django.db.backends.signals import connection_created

from config.server.locks import on_connecting


class SiteConfig(AppConfig):
    name = "config.site"

    def ready(self) -> None:
        connection_created.connect(on_connecting)
