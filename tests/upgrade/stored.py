"""The sites that released versions stored, each with the facts that its maker noted."""

import json
import subprocess
import tarfile
from contextlib import contextmanager
from pathlib import Path

from tests.conftest import POSTGRES
from tests.servers import Server, scratch_database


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
            if url:
                restore = ["pg_restore", "--no-owner", "--dbname", url, folder / "gamers.dump"]
                subprocess.run(restore, check=True)
            with Server(folder, DATABASE_URL=url) as server:
                yield server
