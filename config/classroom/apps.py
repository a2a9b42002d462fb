from importlib import import_module

from django.utils.translation import gettext_lazy as _

from config.core.apps import GameConfig


class ClassroomConfig(GameConfig):
    default = True
    name = "config.classroom"
    verbose_name = _("Salas")
    spellings = ("salas", "sala", "rooms")
    has_card = False
    listing_class = "config.classroom.listing.RoomListing"

    def ready(self) -> None:
        import_module("config.classroom.reports.grading")  # it listens for rounds that close
