"""`open`: `serve` for someone who will not use a terminal."""

import time
import webbrowser
from argparse import ArgumentParser
from contextlib import ExitStack
from threading import Thread
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils import translation
from django.utils.translation import gettext as _
from filelock import FileLock

from config import __version__
from config.computer import choices, copies, owner, ports, wording
from config.computer.server import Server
from config.hosting import databases, serving
from config.hosting.failures import FAILURES
from config.hosting.preparation import prepare
from config.site.health import probe_writing

PATIENCE_SECONDS = 15  # with a server that is starting or stopping


class Command(BaseCommand):
    help = "Start Recreo unless it is running, and open this computer's page in the browser."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, help="default: the last one used, at first 3000")
        parser.add_argument(
            "--no-browser", action="store_false", dest="browser", help="only print the link"
        )

    def handle(self, *args: Any, port: int | None, browser: bool, **options: Any) -> None:
        with translation.override(wording.language()):
            if port is not None and not 1 <= port <= ports.LAST_PORT:
                raise CommandError(_("El puerto debe ser un número del 1 al 65535."))
            try:
                self.open(port, browser)
            except (CommandError, *FAILURES) as error:
                if options["traceback"]:
                    raise
                # Django would put "CommandError" before it.
                raise SystemExit(wording.sentence(error)) from None

    def open(self, wanted: int | None, browser: bool) -> None:
        """Lead to the server of this data folder, which is this process if there was none."""
        with ExitStack() as stack:
            # Of two double clicks, the second waits here and then finds the first.
            with FileLock(settings.DATA_DIR / "open.lock"):
                if url := _running_url():
                    self.say(_("Recreo ya estaba en marcha."))
                    if opening := self.lead_in(url + owner.new_link(), browser):
                        opening.join(PATIENCE_SECONDS)
                    return
                mended = copies.mend()
                prepare(lambda kept: self.say(_("Actualizando los datos. Ya tienen una copia.")))
                probe_writing()
                listener = stack.enter_context(ports.listen_near(wanted or choices.recall().port))
                port = choices.remember(port=listener.getsockname()[1]).port
                url = stack.enter_context(serving.site_at(port))
                link = url + owner.new_link()
            Server(port, mended, when_ready=lambda: self.welcome(link, browser)).run([listener])

    def welcome(self, link: str, browser: bool) -> None:
        """Say the little that this window is for."""
        text = _("Recreo %(version)s está en marcha. Si cierras esta ventana, se apaga.")
        self.say(text % {"version": __version__})
        self.say(_("Sus datos están en %(folder)s") % {"folder": settings.DATA_DIR})
        self.lead_in(link, browser)

    def lead_in(self, link: str, browser: bool) -> Thread | None:
        """Print the link, and open it in a thread, since some browsers return only when closed."""
        self.say(_("Si el navegador no se abre solo, pega en él este enlace, que vale una vez:"))
        self.say(link)
        if not browser:
            return None
        opening = Thread(target=webbrowser.open, args=[link], daemon=True)
        opening.start()
        return opening

    def say(self, line: str) -> None:
        """Print a line at once, also into a pipe."""
        self.stdout.write(line)
        self.stdout.flush()


def _running_url() -> str:
    """The address of the server that has this data folder, or "" if none has."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while databases.other_servers():
        if url := serving.announced_url():
            return url
        if time.monotonic() > deadline:
            raise databases.InUse
        time.sleep(0.2)
    return ""
