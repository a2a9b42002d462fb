"""What `restore` accepts is what `backup` wrote, and it touches nothing else."""

import gzip
import json
import subprocess
import tarfile
from uuid import uuid4

import pytest
from django.core.management import CommandError

from config.hosting import archives
from tests.server.test_keeping import NEWER, matches, one_line
from tests.upgrade.stored import Stored

AWKWARD = "a\tb\nc\r\\.\n\\N \\\\ \"李\" '🎲' \x08\x0b\x0c\x1f\u2028"
CONTENTS = """
import json
from django.apps import apps
rows = {m._meta.label: list(m.objects.order_by("pk").values()) for m in apps.get_models(True)}
print(json.dumps(rows, default=str))
"""


def contents(server):
    return json.loads(server.python(CONTENTS))


def flipped(data, position):
    return data[:position] + bytes([data[position] ^ 1]) + data[position + 1 :]


@pytest.mark.parametrize("packing", [bytes, gzip.compress])
def test_with_any_one_byte_wrong_a_backup_is_refused_or_the_very_same(
    tmp_path, settings, monkeypatch, packing
):
    def copy(folder, database):
        (folder / "gamers.sqlite3").write_text("Ana y Luis")
        return folder / "gamers.sqlite3"

    monkeypatch.setattr(archives, "connection", type("Site", (), {"vendor": "sqlite"}))
    monkeypatch.setattr(archives, "copy_sqlite", copy)
    archives.write(archive := tmp_path / "copy.tar")
    whole, refused = packing(archive.read_bytes()), 0
    (scratch := tmp_path / "scratch").mkdir()
    # Three files of two blocks each, and the first of the blocks that pad the end.
    for position in range(min(len(whole), 7 * tarfile.BLOCKSIZE)):
        archive.write_bytes(flipped(whole, position))
        try:
            database, key = archives.unpack(archive, scratch)
        except CommandError:
            refused += 1
        else:
            assert (database.read_text(), key) == ("Ana y Luis", settings.SECRET_KEY)
        for path in scratch.iterdir():
            path.unlink()
    assert refused > 200


def test_a_changed_key_or_name_is_refused_and_nothing_is_touched(new_server, tmp_path):
    server, archive = new_server(), tmp_path / "copy.tar"
    server.python("User.objects.create(username='Zenobia')")
    server.manage("backup", archive, check=True)
    whole, key = archive.read_bytes(), (server.folder / "secret_key").read_bytes()
    for part in (key, b"Zenobia"):
        archive.write_bytes(flipped(whole, whole.index(part)))
        assert "checksums" in one_line(server.manage("restore", archive, "--noinput"))
    assert (server.folder / "secret_key").read_bytes() == key
    assert not (server.folder / "copies").exists()


def test_a_released_backup_is_held_to_gzips_checksum(tmp_path):
    plain = gzip.decompress(Stored(2).backup.read_bytes())
    stored, archive = gzip.compress(plain, compresslevel=0), tmp_path / "copy.tar.gz"
    archive.write_bytes(stored)
    key = archives.unpack(archive, tmp_path)[1].encode()
    archive.write_bytes(flipped(stored, stored.index(key)))
    with pytest.raises(CommandError, match="CRC check failed"):
        archives.unpack(archive, tmp_path)


@pytest.mark.postgres
def test_a_backup_of_either_database_is_the_same_site_on_both(new_server, tmp_path):
    on_postgres, on_sqlite = new_server(), new_server(folder="other", DATABASE_URL="")
    on_postgres.manage("restore", Stored(2).backup, check=True)
    on_postgres.manage("migrate", check=True)
    on_postgres.python(
        f"User.objects.update(first_name={AWKWARD!r}, last_name=r'\\N', email='\\\\.');"
        f"Review.objects.update(solution=[{AWKWARD!r}, None, 0.1]);"
        "User.objects.get().user_permissions.add(Permission.objects.first());"
        "AccessAttempt.objects.create(ip_address='::1', failures_since_start=1)"
    )
    site = contents(on_postgres)
    assert site["auth.User"][0]["first_name"] == AWKWARD
    for server in (on_postgres, on_sqlite):
        server.environment["PATH"] = str(tmp_path)  # none of PostgreSQL's programs
    for source, target in ((on_postgres, on_sqlite), (on_sqlite, on_postgres), (on_postgres,) * 2):
        source.manage("backup", archive := tmp_path / f"{uuid4()}.tar", check=True)
        if target is on_postgres:
            target.python("User.objects.all().delete(); Review.objects.all().delete()")
        target.manage("restore", archive, "--noinput", check=True)
        assert contents(target) == site
    on_postgres.create_admin("otra")


@pytest.mark.parametrize("source", ["sqlite", "postgresql"])
def test_a_released_backup_of_either_database_restores_and_is_backed_up_as_old_as_it_is(
    new_server, tmp_path, source
):
    server, stored = new_server(), Stored(1, source)
    server.manage("restore", stored.backup, check=True)
    had = server.query("SELECT app, name FROM django_migrations ORDER BY id")
    assert ("classroom", "0001_initial") not in had
    server.manage("backup", tmp_path / "copy.tar", check=True)
    server.manage("restore", Stored(2, source).backup, "--noinput", check=True)
    assert server.query("SELECT count(*) FROM classroom_round") == [(11,)]
    server.manage("restore", tmp_path / "copy.tar", "--noinput", check=True)
    assert server.query("SELECT app, name FROM django_migrations ORDER BY id") == had
    ana = server.start().visitor()
    ana.cookies["visitor"] = stored.facts["cookies"]["ana"]
    ana.get(stored.facts["paths"]["tres next"])
    assert ana.play(0).marks == {4: "X", 0: "O"}


@pytest.mark.both
def test_a_newer_recreos_site_is_kept_and_restored_over(new_server, tmp_path):
    server = new_server()
    server.manage("backup", tmp_path / "copy.tar", check=True)
    with server.database() as database:
        database.execute(NEWER)
        database.execute("CREATE TABLE dados_cup (name text, roll_id bigint REFERENCES dados_roll)")
        database.execute("INSERT INTO dados_cup (name) VALUES ('Zenobia')")
    server.manage("restore", tmp_path / "copy.tar", check=True)
    assert b"Zenobia" in next(server.folder.glob("copies/replaced-*")).read_bytes()
    assert "dados_cup" not in server.manage("inspectdb", check=True).stdout
    assert server.start().visitor().tres().status == 200


@pytest.mark.postgres
def test_other_programs_tables_and_extensions_are_neither_copied_nor_touched(new_server, tmp_path):
    server, new, old = new_server(), tmp_path / "new.tar", tmp_path / "old.tar"
    tables = ["notas", "people_notes", "auth_tokens", "django_jobs", "otro.players"]
    server.manage("restore", Stored(2).backup, check=True)
    with server.database() as database:
        database.execute("CREATE EXTENSION pg_stat_statements; CREATE SCHEMA otro")
        for table in tables:
            database.execute(f"CREATE TABLE {table} AS SELECT 'Zenobia' AS name")
    before = matches(server)
    server.manage("backup", new, check=True)
    assert b"Zenobia" not in new.read_bytes()
    dump = ["pg_dump", "-Fc", "-f", tmp_path / "gamers.dump", server.environment["DATABASE_URL"]]
    subprocess.run(dump, check=True)
    with tarfile.open(old, "w") as tar:
        for path in (tmp_path / "gamers.dump", server.folder / "secret_key"):
            tar.add(path, path.name)
    with server.database() as database:
        for table in tables:
            database.execute(f"UPDATE {table} SET name = 'Noa'")
    for archive, count in ((new, before), (Stored(1).backup, 6), (old, before)):
        server.manage("restore", archive, "--noinput", check=True)
        assert matches(server) == count
        assert [server.query(f"SELECT * FROM {table}") for table in tables] == [[("Noa",)]] * 5
    assert server.query("SELECT 1 FROM pg_extension WHERE extname = 'pg_stat_statements'")


@pytest.mark.postgres
def test_a_view_of_recreos_tables_outlasts_a_restore_or_stops_it(new_server, tmp_path):
    server = new_server()
    with server.database() as database:
        database.execute("CREATE VIEW nombres AS SELECT name FROM players")
    server.manage("backup", tmp_path / "copy.tar", check=True)
    server.manage("restore", tmp_path / "copy.tar", check=True)
    assert "view or foreign key" in one_line(server.manage("restore", Stored(1).backup))
    assert (server.query("SELECT * FROM nombres"), matches(server)) == ([], 0)


@pytest.mark.postgres
def test_a_connection_of_another_role_stops_a_restore(new_server):
    server, role = new_server(), f"recreo_{uuid4().hex}"
    url = server.environment["DATABASE_URL"]
    owner = new_server(DATABASE_URL=f"postgres://{role}:clave@{url.rpartition('@')[2]}")
    with server.database() as database:
        database.execute(f"CREATE ROLE {role} LOGIN PASSWORD 'clave'")
        try:
            assert "is using this data" in one_line(owner.manage("restore", Stored(1).backup))
        finally:
            database.execute(f"DROP ROLE {role}")


@pytest.mark.once
def test_a_released_dump_that_pg_restore_cannot_read_is_given_its_true_cause(new_server, tmp_path):
    server, sound = new_server(), Stored(2, "postgresql").backup
    dump, _key = archives.unpack(sound, tmp_path)
    whole = dump.read_bytes()

    def refusal(content):
        dump.write_bytes(content)
        with tarfile.open(tmp_path / "copy.tar", "w") as tar:
            for name in (dump.name, "secret_key"):
                tar.add(tmp_path / name, name)
        return one_line(server.manage("restore", tmp_path / "copy.tar"))

    assert "not a whole backup" in refusal(whole[:-2000])
    # The format's version follows the five letters that open the file.
    assert "pg_restore is older" in refusal(whole[:6] + b"\x63" + whole[7:])
    server.environment["PATH"] = str(tmp_path)
    assert "there is no pg_restore" in refusal(whole)


@pytest.mark.from_nothing
def test_another_django_sites_database_is_not_restored_over(new_server):
    server = new_server()
    server.manage("migrate", "sessions", check=True)
    with server.database() as database:
        database.execute("UPDATE django_migrations SET app = 'blog'")
    assert "another program's" in one_line(server.manage("restore", Stored(2).backup))
