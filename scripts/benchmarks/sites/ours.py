"""Recreo's own settings, with an empty view."""

from config.settings import *  # noqa: F403

ROOT_URLCONF = "scripts.benchmarks.sites.urls"
