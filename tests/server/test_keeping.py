"""Data is safe through a stop, a restore, an upgrade and a move to another database."""

import gzip
import shutil
import signal
import sqlite3
import tarfile
from contextlib import closing
from types import SimpleNamespace

import pytest

from config.hosting.databases import copy_pages
from config.hosting.failures import explain
from tests.conftest import POSTGRES
from tests.rooms import begin, finish_round, lobby, totals
from tests.servers import HASTY, scratch_database
from tests.upgrade.stored import Stored

OLD, FACTS, OLD_SQLITE = Stored(1).backup, Stored(1).facts, Stored(1, "sqlite").backup
NEWER = "INSERT INTO django_migrations (app, name, applied) VALUES ('dados', '9999', '2030-01-01')"


def stop(server):
    server.process.terminate()
    server.process.wait(20)


def start_with_hangup(server, disposition):
    """A server inherits what to do on SIGHUP, which the tests' own caller may have set."""
    inherited = signal.signal(signal.SIGHUP, disposition)
    server.launch()
    signal.signal(signal.SIGHUP, inherited)
    return server.wait()


def matches(server):
    return server.query("SELECT count(*) FROM tresenraya_match")[0][0]


def one_line(result):
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    return result.stderr


@pytest.mark.once
@pytest.mark.parametrize(
    ("workers", "how"),
    [
        *((1, how) for how in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)),
        *((2, how) for how in (signal.SIGINT, signal.SIGHUP)),
    ],
)
def test_after_a_clean_stop_the_one_file_is_whole(new_server, tmp_path, workers, how):
    server = start_with_hangup(new_server("--workers", workers), signal.SIG_DFL)
    for _ in range(5):
        server.visitor().tres()
    server.process.send_signal(how)
    server.process.wait(20)
    with closing(sqlite3.connect(shutil.copy(server.folder / "gamers.sqlite3", tmp_path))) as copy:
        assert copy.execute("SELECT count(*) FROM tresenraya_match").fetchone() == (5,)


@pytest.mark.once
def test_a_stop_says_so_if_a_reader_keeps_the_file_from_being_whole(new_server):
    server = new_server(**HASTY).start()
    with server.database() as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM tresenraya_match").fetchall()
        server.visitor().tres()
        stop(server)
    assert "alone lacks the latest games" in server.output


def test_restoring_waits_for_the_server_asks_keeps_what_it_replaces_and_can_be_repeated(new_server):
    server, old = new_server().start(), OLD
    newer = server.visitor()
    newer.tres()
    assert "is using this data" in one_line(server.manage("restore", old, "--noinput"))
    stop(server)
    assert "Nothing was changed" in server.manage("restore", old, input="no\n").stdout
    assert matches(server) == 1
    kept = (
        server.manage("restore", old, input="yes\n", check=True)
        .stdout.split("kept in ")[1]
        .split()[0]
    )
    server.manage("restore", old, "--noinput", check=True)
    ana = server.start().visitor()
    ana.cookies["visitor"] = FACTS["cookies"]["ana"]
    ana.get(FACTS["paths"]["tres next"])
    assert (ana.play(0).status, matches(server)) == (200, 6)
    stop(server)
    server.manage("restore", kept, "--noinput", check=True)
    server.start()
    assert (newer.play(4).status, matches(server)) == (200, 1)


def test_a_truncated_a_foreign_and_a_newer_file_change_nothing(new_server, tmp_path):
    server = new_server().start()
    server.visitor().tres()
    stop(server)
    names = ("whole", "cut", "text", "foreign", "newer")
    whole, cut, text, foreign, newer = (tmp_path / f"{name}.tar" for name in names)
    server.manage("backup", whole, check=True)
    cut.write_bytes(whole.read_bytes()[: whole.stat().st_size // 2])
    text.write_text("hola")
    with tarfile.open(foreign, "w") as tar:
        for name in ("gamers.sqlite3", "secret_key"):
            tar.add(text, name)
    with server.database() as database:
        database.execute(NEWER)
    server.manage("backup", newer, check=True)
    packed = gzip.compress(whole.read_bytes())
    (garbled := tmp_path / "garbled.tar.gz").write_bytes(
        packed[:900] + b"\xff" * 900 + packed[1800:]
    )
    for bad in (cut, text, foreign, garbled):
        assert "not a whole backup" in one_line(server.manage("restore", bad, "--noinput"))
    assert "newer Recreo" in one_line(server.manage("restore", newer, "--noinput"))
    for command in (["serve", "--port", server.port], ["migrate"]):
        assert "newer Recreo" in one_line(server.manage(*command))
    assert (matches(server), [*server.folder.glob("copies/replaced-*")]) == (1, [])


@pytest.mark.once
def test_a_damaged_database_is_named_and_can_be_restored_over(new_server):
    server = new_server()
    server.manage("migrate", check=True)
    with (server.folder / "gamers.sqlite3").open("r+b") as file:
        file.seek(8192)
        file.write(b"x" * 40_000)
    for command in (["serve", "--port", server.port], ["backup", server.folder / "copy.tar"]):
        assert "recreo restore" in one_line(server.manage(*command))
    assert "damaged-" in server.manage("restore", OLD_SQLITE, "--noinput", check=True).stdout
    assert matches(server) == 6


@pytest.mark.both
@pytest.mark.from_nothing
def test_an_upgrade_keeps_a_copy_and_the_last_three_stay(new_server):
    server = new_server()
    server.manage("restore", OLD_SQLITE, check=True)
    for number in range(4):
        (server.folder / f"copies/before-upgrade-2020010{number}.tar").parent.mkdir(exist_ok=True)
        (server.folder / f"copies/before-upgrade-2020010{number}.tar").touch()
    *_, copy = copies = sorted(server.start().folder.glob("copies/before-upgrade-*"))
    assert (len(copies), str(copy) in server.output, copy.stat().st_size > 0) == (3, True, True)
    stop(server)
    server.manage("restore", copy, "--noinput", check=True)
    assert (
        matches(server),
        server.query("SELECT 1 FROM django_migrations WHERE app = 'people'"),
    ) == (6, [])


@pytest.mark.from_nothing
@pytest.mark.both
def test_no_command_upgrades_in_a_dry_run_or_under_an_older_server(new_server):
    server = new_server()
    server.manage("restore", OLD, check=True)
    before = server.query("SELECT count(*) FROM django_migrations")
    for words in (["reset_games", "--dry-run"], ["anonymise", "--older=1", "--dry"]):
        assert "recreo serve" in one_line(server.manage(*words))
    for word, status in (("--he", 0), ("--vers", 0), ("--nada", 2)):
        assert server.manage("reset_games", word).returncode == status
    with server.database() as older:
        older.execute("SELECT * FROM players").fetchall()
        assert "is using this data" in one_line(server.manage("reset_games", "--noinput"))
    assert server.query("SELECT count(*) FROM django_migrations") == before


@pytest.mark.from_nothing
@pytest.mark.both
def test_an_upgrade_killed_halfway_is_undone_and_then_done(new_server):
    server = new_server()
    server.manage("restore", OLD, check=True)
    before = server.query("SELECT count(*) FROM django_migrations")
    earlier = [server.folder / f"copies/before-upgrade-2020010{day}.tar" for day in (1, 2, 3)]
    for path in earlier:
        path.parent.mkdir(exist_ok=True)
        path.touch()
    killed = """
import os
from django.db.migrations.recorder import MigrationRecorder
from config.hosting.preparation import prepare_database
record = MigrationRecorder.record_applied
MigrationRecorder.record_applied = lambda self, app, name: (
    os.kill(os.getpid(), 9) if name == "0006_rooms_are_classrooms" else record(self, app, name))
prepare_database()"""
    for _ in range(2):
        result = server.manage("shell", "--command", killed)
        assert (result.returncode, "Upgrading" in result.stderr) == (-9, True)
    assert server.query("SELECT count(*) FROM django_migrations") == before
    assert all(path.exists() for path in earlier)
    assert server.start().visitor().get(FACTS["paths"]["room"]).status == 200
    assert sorted(server.folder.glob("copies/before-upgrade-*"))[:-1] == earlier[1:]


@pytest.mark.postgres
@pytest.mark.from_nothing
def test_the_whole_site_moves_to_postgresql_and_back(new_server):
    on_sqlite, on_postgres = new_server(DATABASE_URL=""), new_server()
    on_sqlite.manage("restore", OLD_SQLITE, check=True)
    host, pupils = lobby(on_sqlite.start().visitor, 3)
    for game in ("tresenraya", "dados"):
        begin(host, pupils, game)
        finish_round(host)
    on_sqlite.python("User.objects.get().user_permissions.add(Permission.objects.first())")
    points = totals(host)
    stop(on_sqlite)
    assert "transfer to-postgresql" in on_postgres.start().output
    assert "is using this data" in one_line(on_postgres.manage("transfer", "to-postgresql"))
    stop(on_postgres)

    def contents(server):
        models = "(m for m in apps.get_models(True) if m is not Session)"
        rows = f"[list(m.objects.order_by('pk').values()) for m in {models}]"
        as_json = f"json.dumps({rows}, default=str, sort_keys=True)"
        return server.python(f"import json; from django.apps import apps; print({as_json})")

    on_postgres.manage("transfer", "to-postgresql", check=True)
    assert contents(on_postgres) == contents(on_sqlite)
    host.connect = on_postgres.start().visitor().connect
    assert totals(host) == points
    on_postgres.create_admin("otra")
    assert on_postgres.visitor().post(f"{host.path}join", nickname="Nueva").status == 200
    stop(on_postgres)
    assert "kept in" in on_postgres.manage("transfer", "to-sqlite", input="yes", check=True).stdout
    assert contents(on_postgres) == contents(on_sqlite)
    on_sqlite.create_admin("tercera")


@pytest.mark.postgres
@pytest.mark.from_nothing
def test_a_backup_of_sqlite_is_restored_onto_postgresql(new_server):
    server = new_server()
    server.manage("restore", OLD_SQLITE, check=True)
    assert matches(server) == 6


@pytest.mark.postgres
def test_a_backup_uses_every_option_of_the_sites_connection(new_server, tmp_path):
    with scratch_database(POSTGRES) as url:
        server = new_server()
        address, name = url.rpartition("@")[2].split("/")
        host, port = address.split(":")
        server.environment["DATABASE_URL"] = (
            f"{url.rpartition('@')[0]}@/{name}?host={host}&port={port}"
        )
        server.environment |= {"PGHOST": str(tmp_path), "PGPORT": "1"}
        server.manage("migrate", check=True)
        server.manage("backup", tmp_path / "copy.tar", check=True)
    assert b'COPY "tresenraya_match"' in (tmp_path / "copy.tar").read_bytes()


@pytest.mark.postgres
@pytest.mark.from_nothing
def test_a_dump_spares_other_tables_and_is_refused_where_the_site_would_not_see_it(new_server):
    server, old = new_server(), OLD
    with server.database() as database:
        database.execute("CREATE SCHEMA otro; CREATE TABLE notas AS SELECT 9")
    url = f"{server.environment['DATABASE_URL']}?options=-c%20search_path%3Dotro"
    assert "search_path" in one_line(new_server(DATABASE_URL=url).manage("restore", old))
    server.manage("restore", old, check=True)
    assert "kept in" in server.manage("restore", old, "--noinput", check=True).stdout
    assert (server.query("SELECT * FROM notas"), matches(server)) == ([(9,)], 6)


@pytest.mark.postgres
def test_a_damaged_sqlite_file_does_not_stop_a_site_on_postgresql(new_server):
    server = new_server()
    server.manage("check", check=True)
    (server.folder / "gamers.sqlite3").write_text("nada" * 1000)
    assert server.start().visitor().tres().status == 200


@pytest.mark.postgres
@pytest.mark.parametrize("lock", ["BEGIN IMMEDIATE", "BEGIN EXCLUSIVE", "SELECT * FROM t"])
def test_a_transfer_onto_a_file_that_is_in_use_is_refused(new_server, lock):
    server = new_server()
    with closing(sqlite3.connect(server.folder / "gamers.sqlite3", isolation_level=None)) as other:
        other.executescript("PRAGMA journal_mode=WAL; CREATE TABLE t (a)")
        other.execute(lock)
        assert "is using this data" in one_line(server.manage("transfer", "to-sqlite"))


def test_a_copy_gives_up_on_a_file_that_is_locked_after_the_check(tmp_path):
    path = tmp_path / "locked.sqlite3"
    with (
        closing(sqlite3.connect(path, isolation_level=None)) as other,
        closing(sqlite3.connect(path, timeout=0)) as target,
    ):
        other.execute("BEGIN IMMEDIATE")
        source = SimpleNamespace(ensure_connection=int, connection=sqlite3.connect(":memory:"))
        with pytest.raises(sqlite3.OperationalError) as raised:
            copy_pages(source, target)
    assert "locked by another program" in explain(raised.value)
