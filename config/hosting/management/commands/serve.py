"""`serve`: the one command that hosts the site."""

import errno
import os
import shlex
import socket
import subprocess
import sys
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

import segno
import uvicorn
from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections
from django.utils.autoreload import DJANGO_AUTORELOAD_ENV

from config import __version__
from config.core.invitations import LAN_URL
from config.environment import DATABASE_FILE
from config.hosting import databases, serving
from config.hosting.preparation import prepare
from config.server import network
from config.site.health import probe_writing


class Command(BaseCommand):
    help = "Prepare the database and the static files, then serve the games."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=3000, help="default: 3000")
        parser.add_argument("--lan", action="store_true", help="listen on the local network too")
        parser.add_argument("--workers", type=int, default=1, help="processes; default: 1")

    def handle(self, *args: Any, port: int, lan: bool, workers: int, **options: Any) -> None:
        if not 1 <= port <= 65535:
            raise CommandError("--port must be between 1 and 65535.")
        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        host = "0.0.0.0" if lan else "127.0.0.1"
        check_port(host, port)
        if workers > 1 and sys.platform == "win32":
            # There, nothing would end the workers with their parent.
            self.stdout.write("On Windows, Recreo runs one worker.")
            workers = 1
        prepare()
        probe_writing()
        if not os.environ.get(DJANGO_AUTORELOAD_ENV):
            self.welcome(port, lan, User.objects.filter(is_superuser=True).exists())
        with serving.site_at(port):
            if settings.DEBUG:
                call_command("runserver", f"{host}:{port}")
            else:
                site = "config.asgi:application"
                uvicorn.run(site, host=host, port=port, workers=workers, **serving.options())

    def welcome(self, port: int, lan: bool, has_admin: bool) -> None:
        """Tell the host where the site and its data are."""
        url = serving.url_at(port)
        self.stdout.write(f"Recreo {__version__} is at {url} (Ctrl+C stops it)")
        self.stdout.write(f"Its data is in {settings.DATA_DIR}")
        self.stdout.write(f"Its day changes at midnight in {settings.TIME_ZONE}")
        if _left_games_behind():
            self.stdout.write(
                "PostgreSQL holds no games, but the data folder's SQLite file does. To bring them, "
                "stop the server and run `recreo transfer to-postgresql`."
            )
        if lan:
            self.announce_lan(port)
        elif not settings.PUBLIC_URL:
            self.stdout.write(
                "Only this machine can reach it. For phones on your Wi-Fi, add --lan."
            )
        if not has_admin:
            self.stdout.write(f"To look inside at {url}/admin/, first create an account:")
            self.stdout.write(f"  {admin_command()}")
        self.stdout.flush()

    def announce_lan(self, port: int) -> None:
        """Print the address for other devices, and have invitations carry it."""
        addresses = network.lan_addresses()
        urls = [f"http://{address}:{port}" for address in addresses]
        if not urls:
            self.stdout.write("This machine is on no network, so other devices cannot reach it.")
            return
        os.environ[LAN_URL] = urls[0]
        self.stdout.write(f"On the local network: {' or '.join(urls)}")
        if (last := _swap_last_address(addresses[0])) and not settings.PUBLIC_URL:
            self.stdout.write(
                f"This machine's address has changed: last time it was {last}. Phones remember "
                "their players by address, so those who played at that one start afresh. To keep "
                "one address, reserve it for this machine in the router's DHCP settings."
            )
        with suppress(UnicodeEncodeError):  # a console that cannot draw blocks
            segno.make_qr(urls[0]).terminal(compact=True)


def _swap_last_address(address: str) -> str:
    """Note the address for the next start, and give the last one if it was another."""
    path = settings.DATA_DIR / "lan_address"
    last = path.read_text(errors="replace").strip() if path.exists() else ""
    path.write_text(f"{address}\n")
    return "" if last == address else last


def _left_games_behind() -> bool:
    """Whether the site starts on an empty PostgreSQL, though it has been played on SQLite."""
    site, path = connections[DEFAULT_DB_ALIAS], settings.DATA_DIR / DATABASE_FILE
    if site.vendor == "sqlite" or not path.exists() or databases.has_games(site):
        return False
    with suppress(DatabaseError), databases.opened(path) as file:
        return databases.has_games(file)
    return False  # a file that is past reading, and that the site does not use


def check_port(host: str, port: int) -> None:
    """Stop with a plain message if the server could not listen there."""
    try:
        socket.create_server((host, port)).close()
    except OSError as error:
        reason = "is already in use" if error.errno == errno.EADDRINUSE else "is not allowed"
        raise CommandError(f"Port {port} {reason}. Choose another with --port.") from None


def admin_command() -> str:
    """The command that creates an admin account for this very site, from any folder."""
    program = Path(sys.argv[0]).absolute()
    words = [sys.executable] if program.suffix == ".py" else []
    words += [str(program), "createsuperuser"]
    if os.name == "nt":
        return subprocess.list2cmdline(words)
    command = shlex.join(words)
    if os.environ.get("RECREO_DATA_DIR"):
        command = f"RECREO_DATA_DIR={shlex.quote(str(settings.DATA_DIR))} {command}"
    # The address holds a password, so it is not printed.
    return f"{command}  # with the same DATABASE_URL" if os.environ.get("DATABASE_URL") else command
