"""Crashes, a failing database, and housekeeping while people play."""

import resource
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import closing, contextmanager, suppress
from http.client import HTTPException
from threading import Event

import pytest

from config.environment import LOCK_WAIT_SECONDS
from config.hosting import databases
from tests.conftest import POSTGRES
from tests.rooms import lobby, open_room
from tests.servers import HASTY, eventually, scratch_database
from tests.visitors import Stream

HALF_APPLIED = """SELECT count(*) FROM tresenraya_match m
WHERE version <> (SELECT count(*) FROM tresenraya_move WHERE match_id = m.id)"""


@contextmanager
def people_playing(server):
    """Eight people play until told to stop. Gives each acknowledged board, and every status."""
    boards, statuses, stop = {}, [], Event()

    def play(player):
        with suppress(OSError, HTTPException):
            for _ in range(500):
                if stop.is_set():
                    break
                statuses.append(player.tres().status)
                for cell in (
                    (0, 1, 2, 4, 3, 5, 7, 6, 8) if statuses[-1] == 200 and player.page else ()
                ):
                    statuses.append((reply := player.play(cell)).status)
                    if reply.status == 200:
                        boards[player.path] = reply.marks

    with ThreadPoolExecutor(8) as pool:
        players = [pool.submit(play, server.visitor()) for _ in range(8)]
        try:
            eventually(lambda: len(boards) > 16)
            yield boards, statuses
        finally:
            stop.set()
        for player in players:
            player.result()


def test_after_kill_9_every_acknowledged_move_is_there_and_none_is_half_applied(new_server):
    server = new_server().start()
    with people_playing(server) as (boards, _):
        server.kill()
    watcher = server.start().visitor()
    for path, marks in boards.items():
        assert marks.items() <= watcher.get(path).marks.items()
    assert server.query(HALF_APPLIED) == [(0,)]


@pytest.mark.once
def test_a_commit_waits_for_the_disk(tmp_path, db):
    with (
        databases.opened(tmp_path / "gamers.sqlite3") as file,
        closing(file.get_new_connection(file.get_connection_params())) as raw,
    ):
        assert raw.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL


@pytest.mark.both
def test_reset_games_while_people_play(new_server):
    server = new_server().start()
    with people_playing(server) as (boards, statuses):
        old = list(boards)[:8]
        assert "Tres en raya" in server.manage("reset_games", "--noinput", check=True).stdout
    assert set(statuses) <= {200, 404}
    assert {server.visitor().get(path).status for path in old} == {404}
    assert server.query(HALF_APPLIED) == [(0,)]


@pytest.mark.both
def test_a_backup_taken_during_play_restores_games_and_their_players(new_server, tmp_path):
    server, archive = new_server().start(), tmp_path / "backup.tar"
    player = server.visitor()
    player.tres()
    player.play(4)
    with people_playing(server) as (_, statuses):
        server.manage("backup", archive, check=True)
    assert set(statuses) == {200}
    assert "already exists" in server.manage("backup", archive).stderr
    assert archive.stat().st_mode & 0o077 == 0

    with scratch_database(POSTGRES) as url:
        restored = new_server(folder="restored", DATABASE_URL=url)
        restored.manage("restore", archive, check=True)
        with restored:
            player.connect = restored.visitor().connect
            assert player.play(0).marks == {4: "X", 0: "O"}
            assert restored.query(HALF_APPLIED) == [(0,)]


@contextmanager
def locked(server):
    with server.database() as connection:
        connection.execute("BEGIN; LOCK claveseccreta_board" if POSTGRES else "BEGIN IMMEDIATE")
        yield


@contextmanager
def full(server):
    if POSTGRES:
        # A full disk's error, raised by the tables that a guess and the health check add to.
        with server.database() as connection:
            connection.execute(
                "CREATE FUNCTION no_room() RETURNS trigger "
                "AS 'BEGIN RAISE disk_full; END' LANGUAGE plpgsql"
            )
            for table in ("claveseccreta_guess", "django_session"):
                connection.execute(
                    f"CREATE TRIGGER no_room BEFORE INSERT ON {table} EXECUTE FUNCTION no_room()"
                )
            yield
            connection.execute("DROP FUNCTION no_room CASCADE")
    else:
        # No file may grow, and the write-ahead log is where the next write would go.
        size = (server.folder / "gamers.sqlite3-wal").stat().st_size
        before = resource.prlimit(
            server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY)
        )
        yield
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)


@contextmanager
def away(server):
    import psycopg

    name = server.environment["DATABASE_URL"].rpartition("/")[2]
    with psycopg.connect(POSTGRES, autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        admin.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s",
            [name],
        )
        yield
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")


@pytest.mark.parametrize("fault", [locked, full, pytest.param(away, marks=pytest.mark.postgres)])
@pytest.mark.both
def test_a_failing_database_gives_503_keeps_the_input_and_recovers(new_server, fault):
    server = new_server(**HASTY if fault is locked else {}).start()
    player = server.visitor()
    live = server.visitor().get(player.clave().path).value("data-live")
    with Stream(server.port, live) as stream:
        assert stream.version() == 0
        with fault(server):
            reply = player.act("guess", htmx=False, guess="01234")
            assert (reply.status, "01234" in reply.values("value")) == (503, True)
            assert "base de datos" in reply.alerts[0]
            assert server.visitor().get("/healthz").status == 503
        assert len(player.guess("01234").values("data-clue")) == 5
        assert server.visitor().get("/healthz").text == "ok\n"
        assert any(stream.version() == 1 for _ in range(3))


@pytest.mark.both
def test_while_writes_wait_reads_go_on_and_what_failed_never_happens(new_server):
    server = new_server().start()
    _, pupils = open_room(server.visitor, 30)
    reader = server.visitor()
    sheet = next(href for href in reader.get("/").values("href") if href.endswith(".css"))
    with ThreadPoolExecutor(30) as pool, server.database() as database:
        database.execute(
            "BEGIN; LOCK classroom_classroom IN EXCLUSIVE MODE" if POSTGRES else "BEGIN IMMEDIATE"
        )
        guesses = [pool.submit(pupil.guess, "01234") for pupil in pupils]
        assert {reader.get(path).status for path in ("/", sheet, pupils[0].path) * 5} == {200}
        assert not any(guess.done() for guess in guesses)
        # They share one wait, counted from their arrival: in turns, they would take eight.
        wait(guesses, return_when=FIRST_COMPLETED)
        assert not wait(guesses, timeout=LOCK_WAIT_SECONDS - 1).not_done
    assert {guess.result().status for guess in guesses} == {503}
    assert pupils[0].guess("05678").status == 200
    assert server.query("SELECT digits FROM claveseccreta_guess") == [("05678",)]


@pytest.mark.both
def test_joins_outwait_a_queue_that_moves_and_fail_together_once_it_is_blocked(new_server):
    server = new_server(DJANGO_SETTINGS_MODULE="tests.server.sluggish").start()
    host, _ = lobby(server.visitor, 0)
    pupils = [server.visitor() for _ in range(60)]
    for pupil in pupils:
        pupil.get(host.path)

    def join(number):
        return pupils[number].post(f"{host.path}join", htmx=True, nickname=f"Peque {number}").status

    with ThreadPoolExecutor(30) as pool:
        with server.database() as database:
            database.execute(
                "BEGIN; LOCK classroom_classroom IN EXCLUSIVE MODE"
                if POSTGRES
                else "BEGIN IMMEDIATE"
            )
            # They share one wait of two seconds: in turns, they would take sixteen.
            assert set(pool.map(join, range(30), timeout=6)) == {503}
        assert set(pool.map(join, range(30, 60))) == {200}
    assert server.query("SELECT count(*) FROM classroom_pupil") == [(30,)]


def test_sigterm_during_a_lock_gives_the_503_page(new_server):
    server = new_server().start()
    player = server.visitor()
    player.clave()
    with ThreadPoolExecutor(1) as pool, locked(server):
        guess = pool.submit(player.guess, "01234")
        assert wait([guess], timeout=1).not_done
        server.process.terminate()
        assert (guess.result().status, "base de datos" in guess.result().alerts[0]) == (503, True)
