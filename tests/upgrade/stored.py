"""The sites that released versions stored, each with the facts that its maker noted."""

import json
import subprocess
import tarfile
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tests.conftest import POSTGRES
from tests.servers import Server, scratch_database

ZONE = "Europe/Madrid"  # that of the stored sites, which decided the days of their lessons


class Stored:
    """One format's backup: by default, of the database under test."""

    def __init__(self, format, database="postgresql" if POSTGRES else "sqlite"):
        self.backup = Path(__file__).with_name(f"format-{format}-{database}.tar.gz")
        self.facts = json.loads(self.backup.with_suffix("").with_suffix(".json").read_text())

    @contextmanager
    def served(self, folder):
        """Today's server, started on the data just as that version left it."""
        with tarfile.open(self.backup) as backup:
            backup.extractall(folder, filter="data")
        with scratch_database(POSTGRES) as url:
            server = Server(folder, DATABASE_URL=url, RECREO_TIME_ZONE=ZONE)
            if (dump := folder / "gamers.dump").exists():
                subprocess.run(["pg_restore", "--no-owner", "--dbname", url, dump], check=True)
            elif url:
                # This backup has rows and no tables. A restore makes them as that version had them.
                server.manage("restore", self.backup, "--noinput", check=True)
            with server:
                yield server


def keep_lessons_on(server):
    """Before anyone looks, make it as if the upgrade had come in the middle of each open round."""
    soon = f"{datetime.now(UTC) + timedelta(hours=2):%Y-%m-%d %H:%M:%S}"
    with server.database() as database:
        database.execute(
            f"UPDATE classroom_classroom SET code_expires_at = '{soon}' WHERE is_racing"
        )
