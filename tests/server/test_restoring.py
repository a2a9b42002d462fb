"""A restore happens whole or not at all, wherever it is killed or fails, and says which."""

import pytest

from tests.conftest import POSTGRES

BOTH = pytest.mark.both
# Runs `restore` with a fault just before or just after one of its steps.
FAULTY = """
import os, signal, sys
from config import cli
from config.hosting import archives
from config.hosting import backups
from config.hosting import databases
from config.hosting import recovery

def kill(): os.kill(os.getpid(), signal.SIGKILL)
def stop(): os.kill(os.getpid(), signal.SIGTERM)
def full(): raise OSError(28, "No space left on device")

os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
real = {step}
def faulty(*args, **options):
    if {is_after}:
        real(*args, **options)
    {fault}()
{step} = faulty
sys.argv = ["recreo", "restore", "{archive}", "--noinput"]
cli.main()
"""
ADD_GROUP = "INSERT INTO auth_group (name) VALUES ('{}') RETURNING id"


class Attempt:
    """A site with three groups and a key of its own, and a backup with one and another key."""

    def __init__(self, server, archive):
        self.server, self.archive, self.key = server, archive, server.folder / "secret_key"
        server.query(ADD_GROUP.format("Zenobia"))
        server.manage("backup", archive, check=True)
        self.as_backed_up = self.state()
        self.key.write_text("otra clave\n")
        for name in ("Noa", "Eva"):
            server.query(ADD_GROUP.format(name))
        self.as_it_was = self.state()

    def state(self):
        names = self.server.query("SELECT name FROM auth_group ORDER BY id")
        return names, self.key.read_text().strip()

    def run(self, step, when, fault):
        code = FAULTY.format(step=step, is_after=when == "after", fault=fault, archive=self.archive)
        return self.server.run("-c", code)

    def check(self, has_happened):
        assert self.state() == (self.as_backed_up if has_happened else self.as_it_was)
        assert self.server.query(ADD_GROUP.format("Luis")) == [(2 if has_happened else 4,)]
        assert self.server.query("SELECT * FROM django_session") == []
        folders = {
            path.name for path in self.server.folder.glob("**/") if "static" not in path.parts
        }
        assert folders <= {"data", "copies", "servers"}
        assert [
            path.name for path in self.server.folder.glob("*key*") if path.suffix != ".lock"
        ] == ["secret_key"]


@pytest.fixture
def attempt(new_server, tmp_path):
    return Attempt(new_server(), tmp_path / "copy.tar")


@pytest.mark.parametrize(
    ("step", "when", "said"),
    [
        ("archives.unpack", "after", ""),
        ("archives.pack", "after", "It changed nothing"),
        pytest.param("recovery.Handover.sign", "after", "It changed nothing", marks=BOTH),
        pytest.param("backups.Backup.replace", "after", "The site is now the backup's", marks=BOTH),
    ],
)
def test_after_kill_9_the_next_command_leaves_one_whole_site(attempt, step, when, said):
    assert attempt.run(step, when, "kill").returncode == -9
    result = attempt.server.manage(
        "shell", "-v0", "-c", "from django.conf import settings; print(settings.SECRET_KEY)"
    )
    assert result.stderr == (said and f"A restore was interrupted. {said}.\n")
    assert result.stdout.strip() == attempt.state()[1]
    attempt.check("backup's" in said)


@pytest.mark.parametrize(("fault", "cause"), [("full", "disk is full"), ("stop", "was stopped")])
def test_a_failure_before_the_commit_changes_nothing(attempt, fault, cause):
    said = attempt.run("recovery.Handover.sign", "after", fault).stderr
    assert (cause in said, said.endswith("Nothing was changed.\n")) == (True, True)
    assert not list(attempt.server.folder.glob("copies/*"))
    attempt.check(False)


@pytest.mark.parametrize("step", ["backups.Backup.replace", "databases.checkpoint"])
def test_a_full_disk_after_the_commit_is_no_failure(attempt, step):
    result = attempt.run(step, "after", "full")
    assert (result.returncode, "Restored" in result.stdout) == (0, True)
    attempt.check(True)


def test_a_server_that_finishes_a_restore_knows_the_backups_players(new_server, tmp_path):
    server = new_server().start()
    player = server.visitor()
    player.tres()
    server.kill()
    Attempt(server, tmp_path / "copy.tar").run("backups.Backup.replace", "after", "kill")
    server.start()
    assert player.play(4).status == 200


@pytest.mark.once
def test_a_killed_restore_leaves_a_damaged_site_in_its_place(attempt):
    path = attempt.server.folder / "gamers.sqlite3"
    path.write_text("nada" * 1000)
    attempt.run("backups.Backup.replace", "before", "kill")
    assert "recreo restore" in attempt.server.manage("clearsessions").stderr
    assert (path.read_text(), attempt.key.read_text()) == ("nada" * 1000, "otra clave\n")


@BOTH
def test_a_newer_librarys_migration_is_no_newer_recreos(new_server, tmp_path):
    server = new_server()
    with server.database() as database:
        database.execute(
            "INSERT INTO django_migrations (app, name, applied) "
            "VALUES ('axes', '9999', '2030-01-01')"
        )
    server.manage("clearsessions", check=True)
    server.manage("backup", tmp_path / "copy.tar", check=True)
    server.manage("restore", tmp_path / "copy.tar", check=True)
    # PostgreSQL's tables were made anew, by the migrations that are installed.
    assert len(server.query("SELECT 1 FROM django_migrations WHERE name = '9999'")) == (
        not POSTGRES
    )
