"""The site's own settings, with a short wait for locks."""

from config import environment

environment.LOCK_WAIT_SECONDS = 0.5

from config.settings import *  # noqa: E402, F403
