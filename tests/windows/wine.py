"""A Windows computer, as far as Wine is one."""

import os
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit

from tests.servers import eventually, free_port
from tests.visitors import Visitor

USER = "María José"


class Window:
    """A program's black window, with a keyboard on which nobody types."""

    def __init__(self, command, folder, environment):
        # Under Wine, Python cannot start if its output is a file.
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen(command, cwd=folder, env=environment, **pipes)
        os.set_blocking(self.process.stdout.fileno(), False)  # Wine's services keep it open
        self._shown = b""

    @property
    def text(self):
        self._shown += self.process.stdout.read() or b""
        return self._shown.decode()

    def press_enter(self):
        self.process.stdin.write(b"\n")
        self.process.stdin.flush()

    def wait(self, seconds=120):
        """The exit code."""
        return self.process.wait(seconds)


class Computer:
    """A Wine prefix with one user. It inherits none of Recreo's settings."""

    def __init__(self, prefix):
        self.home = prefix / "drive_c/users" / USER
        self.data = self.home / "AppData/Local/recreo"
        # Wine hands links to xdg-open. This one notes them.
        browser, self._tabs = prefix.with_name("xdg-open"), prefix.with_name("tabs.txt")
        browser.write_text(f'#!/bin/sh\necho "$1" >> "{self._tabs}"\n')
        browser.chmod(0o755)
        self._tabs.touch()
        self._environment = {
            "PATH": f"{prefix.parent}:{os.environ['PATH']}",
            "HOME": str(prefix.parent),
            "USER": USER,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            # Python hangs on Wine's WMI. The other two would offer to download .NET and a browser.
            "WINEDLLOVERRIDES": "wbemprox,mscoree,mshtml=d",
            # Another Python's, which the zip's own must ignore.
            "PYTHONHOME": r"C:\Python27",
        }
        assert self._start("wineboot", "--init").wait() == 0

    def _start(self, *command, folder=None):
        return Window(command, folder, self._environment)

    def python(self, folder, *words):
        """What the Python of an extracted zip prints."""
        window = self._start("wine", "program/python.exe", "-X", "utf8", *words, folder=folder)
        assert window.wait() == 0, window.text
        return window.text

    def double_click(self, folder, *options):
        return self._start("wine", "cmd", "/c", "Recreo.cmd", *options, folder=folder)

    def open(self, folder, port):
        """Double-click, and give the window and the browser, once that has followed its link."""
        self._tabs.write_text("")
        window = self.double_click(folder, "--port", str(port))
        try:
            link = urlsplit(eventually(self._tabs.read_text, seconds=120).strip())
        finally:
            print(window.text)
        browser = Visitor(link.port)
        assert browser.get(link.path).path == "/ordenador/"
        return window, browser

    @contextmanager
    def running(self, folder, port=None):
        """The window and the browser of a Recreo that runs until the block ends."""
        try:
            yield self.open(folder, port or free_port())
        finally:
            self.switch_off()

    def switch_off(self):
        """End every program of this prefix."""
        self._start("wineserver", "--kill").wait()
        self._start("wineserver", "--wait").wait()
