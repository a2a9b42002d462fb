"""The same site with Django's default database settings."""

from scripts.benchmarks.sites.ours import *  # noqa: F403
from scripts.benchmarks.sites.ours import DATABASES

DATABASES = {"default": {key: DATABASES["default"][key] for key in ("ENGINE", "NAME")}}
