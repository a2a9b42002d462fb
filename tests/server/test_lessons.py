"""A lesson on the real server, while it is killed or its database takes no writes."""

import os
import signal

import pytest

from tests.conftest import POSTGRES
from tests.keys import wrong_guesses
from tests.rooms import begin, finish_round, lobby, totals
from tests.server.test_thinking import helper_of
from tests.servers import eventually

UNGRADED = "SELECT count(*) FROM classroom_entry WHERE reasoning IS NULL AND points >= 0"


def test_grades_arrive_by_themselves_after_a_kill(new_server):
    server = new_server().start()
    host, pupils = lobby(server.visitor, 3)
    pupils[0].clave()
    pupils[0].act("hint")
    os.kill(helper_of(server), signal.SIGSTOP)
    begin(host, pupils, "claveseccreta", keys="own")
    for pupil in pupils:
        secret = server.secret(pupil.path)
        pupil.guess(*wrong_guesses(secret, 1), secret)
    assert (set(totals(host).values()), server.query(UNGRADED)) == ({9}, [(3,)])
    server.kill()
    server.start()
    eventually(lambda: server.query(UNGRADED) == [(0,)])
    assert len(host.get(f"{host.path}resultados/").values("data-skill")) == 3
    assert "Traceback" not in server.output


@pytest.mark.parametrize(
    "game", ["claveseccreta", pytest.param("tresenraya", marks=pytest.mark.both), "dados"]
)
def test_pages_load_while_the_database_takes_no_writes(new_server, game):
    server = new_server().start()
    host, (pupil, _) = lobby(server.visitor, 2)
    begin(host, [pupil], "dados")
    pupil.act("predict", prediction=7)
    finish_round(host)
    begin(host, [], game, minutes=1)
    long_ago = "'2020-01-01 00:00:00'"
    with server.database() as database:
        for change in ("round = round", f"deadline = {long_ago}", f"code_expires_at = {long_ago}"):
            database.execute(f"UPDATE classroom_classroom SET {change}")
            database.execute(
                "BEGIN; LOCK classroom_classroom, classroom_pupil IN EXCLUSIVE MODE"
                if POSTGRES
                else "BEGIN IMMEDIATE"
            )
            pages = [pupil.get(host.path), host.reload(), host.get(f"{host.path}resultados/")]
            assert [page.status for page in pages] == [200] * 3
            assert pages[0].state == ("waiting" if "code" in change else "playing")
            assert pages[1].value("data-countdown") != "0"
            database.execute("ROLLBACK")
    assert "La clase ha terminado" in host.get(host.path, htmx=True).words
