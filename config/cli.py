"""The command line behind both `manage.py` and `recreo`."""

import os
import sys


def main() -> None:
    """Run a management command, saying plainly when a setting is wrong."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    from django.conf import settings
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    try:
        # Django hides an error in the settings behind "Unknown command", so load them first.
        settings.INSTALLED_APPS  # noqa: B018
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    execute_from_command_line()
