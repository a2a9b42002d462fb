"""The real server, started as a host would start it, for tests and benchmarks."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from tests.server import forks
from tests.visitors import Visitor

ROOT = Path(__file__).resolve().parent.parent
# The environment of a server that gives up on a lock in half a second.
HASTY = {"DJANGO_SETTINGS_MODULE": "tests.server.hasty"}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(check, seconds=20):
    """Wait until `check` gives something true, and give that."""
    deadline = time.monotonic() + seconds
    while True:
        with suppress(OSError):
            if result := check():
                return result
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


@contextmanager
def scratch_database(url, template="template1"):
    """The address of a new database on the PostgreSQL at `url`; "" without one."""
    if not url:
        yield ""
        return
    import psycopg

    name = f"recreo_{uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield f"{url.rpartition('/')[0]}/{name}"
    finally:
        with psycopg.connect(url, autocommit=True) as admin:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


class Prepared:
    """What a first start leaves, to be copied: making it anew takes a server several seconds."""

    def __init__(self, folder, url, admin_url):
        self.folder, self.admin_url, self.name = folder, admin_url, url.rpartition("/")[2]
        Server(folder, DATABASE_URL=url).python(
            "from config.hosting.preparation import prepare; prepare()"
        )

    def database(self):
        """Like `scratch_database`, but with the tables made."""
        return scratch_database(self.admin_url, self.name)

    def fill(self, folder):
        """Give a new data folder the static files, any SQLite file, and a key of its own."""
        if not folder.exists():
            shutil.copytree(self.folder, folder, ignore=shutil.ignore_patterns("servers"))
            (folder / "secret_key").write_text(secrets.token_urlsafe(48))
        return folder


class Server:
    """`manage.py serve` on a free loopback port, in a process group of its own."""

    def __init__(self, folder, *options, command=None, **environment):
        self.folder = Path(folder)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = self.folder.parent / f"server-{self.port}.log"
        self.command = command or [sys.executable, ROOT / "manage.py", "serve", "--port", "{port}"]
        self.command = [str(word).format(port=self.port) for word in (*self.command, *options)]
        foreign = ("RECREO_", "DJANGO_", "DATABASE_URL")
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(foreign)}
        own = {"RECREO_DATA_DIR": str(folder), "RECREO_TIME_ZONE": "Europe/Madrid"}
        self.environment = inherited | own | environment
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()

    def launch(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command,
                env=self.environment,
                cwd=self.folder.parent,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def wait(self):
        def is_up():
            assert self.process.poll() is None, self.output
            return self.visitor().get("/healthz").status == 200

        eventually(is_up, seconds=180)
        return self

    def start(self):
        self.launch()
        return self.wait()

    def kill(self):
        """kill -9, workers included."""
        if self.process and self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    @property
    def output(self):
        return self.log.read_text()

    def visitor(self, **options):
        return Visitor(self.port, **options)

    def manage(self, *arguments, **options):
        """Run a management command on this server's data."""
        return self.run(ROOT / "manage.py", *arguments, **options)

    def run(self, *arguments, prefix=(), **options):
        """Run Python in this server's environment. A `prefix`, such as `env`, starts it anew."""
        words = [*map(str, arguments)]
        if not prefix:
            return forks.run(words, self.environment, **options)
        options |= {"capture_output": True, "text": True, "timeout": 300}
        return subprocess.run([*prefix, sys.executable, *words], env=self.environment, **options)

    def python(self, code):
        """What some code prints when run on this server's data."""
        result = self.manage("shell", "--verbosity=0", "--command", code)
        assert result.returncode == 0, result.stderr
        return result.stdout.strip()

    def create_admin(self, name="profe", password="tiza-y-pizarra"):
        self.python(f"User.objects.create_superuser({name!r}, password={password!r})")
        return name, password

    @contextmanager
    def database(self):
        """A direct connection to this server's database."""
        if url := self.environment.get("DATABASE_URL"):
            import psycopg

            connection = psycopg.connect(url, autocommit=True)
        else:
            import sqlite3

            connection = sqlite3.connect(self.folder / "gamers.sqlite3", isolation_level=None)
        try:
            yield connection
        finally:
            connection.close()

    def query(self, sql):
        with self.database() as connection:
            return connection.execute(sql).fetchall()

    def secret(self, url):
        """The secret of the board at an address."""
        id = url.rstrip("/").rpartition("/")[2].replace("-", "")
        return self.query(
            "SELECT secret FROM claveseccreta_puzzle p "
            f"JOIN claveseccreta_board b ON b.puzzle_id = p.id WHERE b.id = '{id}'"
        )[0][0]
