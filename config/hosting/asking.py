"""The options and the question that several commands share."""

from argparse import ArgumentParser
from datetime import datetime, timedelta
from pathlib import Path

from django.core.management import CommandError
from django.utils import timezone


def add_noinput(parser: ArgumentParser) -> None:
    """The option that skips the question."""
    parser.add_argument(
        "--noinput", "--no-input", action="store_false", dest="interactive", help="don't ask"
    )


def agrees(question: str) -> bool:
    """Whether the host says yes."""
    try:
        answer = input(question)
    except EOFError:
        raise CommandError("Nobody answered. Use --noinput to go ahead without asking.") from None
    return answer.strip().casefold() in {"y", "yes", "s", "si", "sí"}


def cutoff(days: float) -> datetime:
    """The moment that many days ago."""
    if not 0 <= days <= 100_000:
        raise CommandError("--older-than takes a number of days, from 0 to 100000.")
    return timezone.now() - timedelta(days=days)


def path_of(text: str) -> Path:
    """A file that the host named, with any ~ that their shell left in it expanded."""
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise CommandError(f"{text} names a user who has no home. Give the full path.") from None
