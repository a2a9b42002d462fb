"""What a teacher and her class do with the zip, on one Recreo that stays open."""

import socket
import struct
from functools import partial

import pytest

from tests.keys import wrong_guesses
from tests.rooms import begin, finish_round, lobby, totals
from tests.servers import Server, free_port
from tests.visitors import Stream, Visitor


@pytest.fixture(scope="module")
def port(computer, folder):
    with computer.running(folder) as (_, browser):
        yield browser.port


@pytest.fixture
def secret(computer):
    return Server(computer.data).secret


def test_a_second_double_click_opens_a_tab_and_goes(computer, folder, port):
    window, browser = computer.open(folder, free_port())
    assert (window.wait(), browser.port) == (0, port)
    assert browser.get("/ordenador/").status == 200
    assert Visitor(port).get("/ordenador/").status == 403


def test_clave_secreta_with_a_hint(port, secret):
    ana = Visitor(port)
    ana.clave()
    key = secret(ana.path)
    ana.guess(*wrong_guesses(key, 1))
    assert "Prueba con" in ana.act("hint").words
    assert ana.guess(key).state == "won"


def test_tres_en_raya_against_the_machine(port):
    ana = Visitor(port)
    ana.tres(opponent="perfect")
    while ana.page.state == "playing":
        assert ana.play(min(set(range(9)) - set(ana.page.marks))).status == 200
    assert ana.page.state == "lost"


def test_dados(port):
    ana = Visitor(port)
    ana.dados("Íñigo", "Zoë", "李")
    ana.act("bet", bet1=1, bet2=2, bet3=3)
    ana.roll_to_the_end()
    assert ana.get("/game/fffff-ggg-jjjjj/winner").value("data-winner") in {"Íñigo", "Zoë", "李"}


def test_a_round_reaches_its_pupils_and_its_spreadsheet(port, secret):
    host, pupils = lobby(partial(Visitor, port), 2)
    with Stream(port, pupils[0].page.value("data-live")) as stream:
        before = stream.version()
        begin(host, pupils, "claveseccreta")
        assert stream.version() > before
    pupils[0].guess(secret(pupils[0].path))
    finish_round(host)
    assert totals(host) == {"Peque 1": 10, "Peque 2": 0}
    assert host.get(f"{host.path}resultados.xlsx").text.startswith("PK")


def test_pages_have_their_files_and_both_languages(port):
    page = Visitor(port, {"Accept-Language": "en"}).get("/")
    assert "Play" in page.words
    types = {Visitor(port).get(path).headers["Content-Type"] for path in page.values("src")}
    assert {kind.partition(";")[0] for kind in types} == {"text/javascript"}


def test_phones_that_drop_as_they_connect_do_not_stop_the_site(port):
    for _ in range(300):
        with socket.create_connection(("127.0.0.1", port)) as phone:
            phone.setsockopt(
                socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0)
            )  # a reset
    assert Visitor(port).get("/healthz").status == 200
