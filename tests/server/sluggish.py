"""The site's own settings, with a disk so slow that thirty joins take three waits for a lock."""

import time

from django.db.models.signals import post_save

from config import environment

environment.LOCK_WAIT_SECONDS = 2

from config.settings import *  # noqa: E402, F403


def linger(sender, created, **signal):
    if created and sender.__name__ == "Pupil":
        time.sleep(0.2)


post_save.connect(linger)
