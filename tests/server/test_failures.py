"""Every failure at the terminal is one line, with the cause and the cure."""

import os
import shutil
import socket
import subprocess
from tempfile import NamedTemporaryFile

import pytest

from config import __version__
from tests.conftest import POSTGRES
from tests.server.test_faults import locked
from tests.server.test_keeping import one_line, stop
from tests.servers import HASTY, eventually, free_port

ADMIN = ["createsuperuser", "--noinput", "--username", "profe", "--email", "profe@example.org"]


def commands(server):
    """One use of each command that touches the data."""
    return [
        ["serve", "--port", server.port],
        ["reset_games", "--noinput"],
        ["anonymise", "--older-than", 0, "--noinput"],
        ADMIN,
    ]


@pytest.fixture
def played(new_server):
    """A site with a game and a name."""
    server = new_server(**HASTY)
    server.python(
        "from tests.visitors import ClientVisitor; "
        "assert ClientVisitor(HTTP_HOST='localhost').dados().status == 200"
    )
    return server


@pytest.mark.from_nothing
def test_an_admin_can_be_made_before_the_first_start_and_is_told_the_version(new_server):
    server = new_server()
    server.manage(*ADMIN, check=True)
    assert server.manage("--version").stdout == f"Recreo {__version__}\n"
    assert f"Recreo {__version__} is at" in server.start().output
    assert f"Recreo {__version__}" in server.visitor().get("/admin/login/").text


@pytest.mark.once
@pytest.mark.parametrize("what", ["*", "gamers.sqlite3"])
def test_data_that_cannot_be_written(played, what):
    for path in (
        [played.folder, *played.folder.glob("*")] if what == "*" else [played.folder / what]
    ):
        path.chmod(0o500 if path.is_dir() else 0o400)
    # Root ignores permissions until it gives up the capability to.
    prefix = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    for command in commands(played):
        assert "Let this user write there" in one_line(played.manage(*command, prefix=prefix))


@pytest.mark.once
def test_a_full_disk(played):
    for command in [*commands(played), ["backup", played.folder / "copy.tar"]]:
        assert "full" in one_line(played.manage(*command, prefix=["prlimit", "--fsize=1"]))


@pytest.mark.both
def test_a_locked_database(played):
    with played.database() as database:
        database.execute("BEGIN; LOCK dados_table" if POSTGRES else "BEGIN IMMEDIATE")
        assert "locked by another program" in one_line(played.manage("reset_games", "--noinput"))


@pytest.mark.once
def test_a_bad_secret_key_is_not_replaced_and_a_missing_one_not_in_silence(played):
    key = played.folder / "secret_key"
    for command, content in zip(commands(played), (b"\n", b"", bytes(65), b"\xff"), strict=True):
        key.write_bytes(content)
        assert "secret_key is empty or damaged" in one_line(played.manage(*command))
    key.unlink()
    assert "put the old key there" in played.manage("check").stderr


@pytest.mark.once
@pytest.mark.parametrize(
    ("command", "settings", "cure"),
    [
        (["check"], {"RECREO_DATA_DIR": "~nadie/datos"}, "RECREO_DATA_DIR"),
        (["check"], {"DATABASE_URL": "postgres://127.0.0.1:1"}, "DATABASE_URL"),
        (["serve", "--port", free_port], {"DATABASE_URL": "sqlite://"}, "DATABASE_URL"),
        (["backup", "~nadie/copia.tar"], {}, "full path"),
        (["restore", "~nadie/copia.tar"], {}, "full path"),
    ],
)
def test_a_setting_or_a_path_that_leads_nowhere(new_server, command, settings, cure):
    words = [word() if callable(word) else word for word in command]
    assert cure in one_line(new_server(**settings).manage(*words))


@pytest.mark.from_nothing
def test_another_programs_database(new_server):
    server = new_server()
    server.manage("migrate", "sessions", check=True)
    with server.database() as database:
        database.execute("UPDATE django_migrations SET app = 'blog'")
    assert "another program's" in one_line(server.manage("serve", "--port", server.port))


@pytest.mark.postgres
@pytest.mark.from_nothing
def test_a_user_who_does_not_own_the_database(new_server):
    url = new_server().environment["DATABASE_URL"]
    server = new_server(DATABASE_URL=f"{url}?options=-c%20role%3Dpg_monitor")
    assert "Make it the owner" in one_line(server.manage("serve", "--port", server.port))


@pytest.mark.postgres
@pytest.mark.parametrize(
    "url", ["postgres://a:b@127.0.0.1:{}/c", "postgres://127.0.0.1:{}/c?nada=1"]
)
def test_a_postgresql_that_is_away(new_server, tmp_path, url):
    server = new_server(DATABASE_URL=url.format(free_port()))
    for command in [*commands(server), ["backup", tmp_path / "copy.tar"], ["migrate"]]:
        assert "DATABASE_URL" in one_line(server.manage(*command))


@pytest.mark.once
def test_behind_a_proxy_the_page_and_the_log_name_the_setting(server):
    visitor = server.visitor()
    visitor.get("/")
    visitor.headers["Origin"] = "https://recreo.example.org"
    assert "RECREO_URL" in visitor.tres().alerts[0]
    assert "'https://recreo.example.org'. If that is this site, set RECREO_URL" in server.output


PGBOUNCER = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")


@pytest.mark.postgres
@pytest.mark.skipif(not PGBOUNCER, reason="needs pgbouncer")
def test_behind_pgbouncer_people_play_and_a_lock_still_times_out(new_server):
    from psycopg.conninfo import conninfo_to_dict

    server, port = new_server(), free_port()
    url = server.environment["DATABASE_URL"]
    target = " ".join(f"{name}={value}" for name, value in conninfo_to_dict(url).items())
    settings = f"listen_addr=127.0.0.1\nlisten_port={port}\nauth_type=any\nunix_socket_dir="
    with NamedTemporaryFile("w", suffix=".ini") as file:
        print(f"[databases]\nrecreo={target}\n[pgbouncer]\n{settings}", file=file, flush=True)
        os.fchmod(file.fileno(), 0o644)
        user = "nobody" if os.geteuid() == 0 else None
        with subprocess.Popen([PGBOUNCER, "-q", file.name], user=user) as pooler:
            try:
                eventually(lambda: not socket.create_connection(("127.0.0.1", port)).close())
                pooled = new_server(DATABASE_URL=f"postgres://any@127.0.0.1:{port}/recreo", **HASTY)
                check_lock_times_out(pooled)
                stop(pooled)
                pooled.manage("transfer", "to-sqlite", check=True)
            finally:
                pooler.kill()


@pytest.mark.postgres
def test_options_in_the_url_leave_the_lock_timeout(new_server):
    url = new_server().environment["DATABASE_URL"]
    check_lock_times_out(new_server(DATABASE_URL=f"{url}?options=-c%20work_mem%3D8MB", **HASTY))


def check_lock_times_out(server):
    player = server.start().visitor()
    player.clave()
    with locked(server):
        assert player.guess("01234").status == 503
    assert player.guess("01234").status == 200
    show = "print(*connection.cursor().execute('SHOW lock_timeout').fetchone())"
    assert server.python(f"from django.db import connection; {show}") == "500ms"
