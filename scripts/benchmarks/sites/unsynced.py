"""The same site, whose commits do not wait for the disk."""

from scripts.benchmarks.sites.ours import *  # noqa: F403
from scripts.benchmarks.sites.ours import DATABASES

DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=NORMAL"
