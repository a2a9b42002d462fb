"""Pupils bring iPhones: WebKit and Firefox play what the other tests play in Chromium."""

import pytest

from tests.browser import engines
from tests.browser.cable import Cable
from tests.keys import wrong_guesses
from tests.problems.solving import PROBLEMS, RIDDLES, key_of, quickest
from tests.rooms import begin, finish_round, lobby, paste, totals
from tests.visitors import Reply

# The warning is Selenium's, about its own call.
pytestmark = [pytest.mark.once, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]

ENTER = "\ue007"


@pytest.fixture(scope="module")
def cable(server):
    with Cable(server) as cable:
        yield cable


@pytest.fixture(scope="module", params=[engines.webkit, engines.firefox])
def window(request, tmp_path_factory, cable):
    with request.param(tmp_path_factory.mktemp("browser")) as window:
        window.go(cable.url)
        window.run("document.cookie = 'django_language=es'")
        yield window


def read(window):
    return Reply(200, None, window.value("document.body.outerHTML"), "")


def secret(window, server):
    window.find(".keypad")
    return server.secret(window.value("location.href"))


def tap_in(window, digits):
    for digit in digits:
        window.tap(f"[data-key='{digit}']")
    window.tap("#try")


def mark(window, cell):
    window.tap(f"[name=cell][value='{cell}']")
    window.find(f"[name=cell][value='{cell}'][data-mark]")


def test_a_drawing_stays_beside_the_name_of_its_game(window, cable):
    window.go(cable.url)
    drawing, name = window.find(".card > svg").rect, window.find(".card h2").rect
    assert drawing["x"] + drawing["width"] <= name["x"]


def test_a_dialog_does_not_stretch_its_rows(window, cable):
    window.go(f"{cable.url}/clave-secreta/")
    window.tap("[popovertarget=rules]")
    assert 40 < window.find("#rules:modal > button").rect["height"] < 50


def test_clave_secreta(window, cable, server):
    window.go(cable.url)
    window.press("Fácil")
    key = secret(window, server)
    first, second = wrong_guesses(key, 2)
    window.find("#example")
    tap_in(window, first)
    window.find("td[data-clue]")
    assert window.value("document.activeElement.id") == "guess"  # a mouse leaves it the keyboard
    with cable.cut():
        window.type("#guess", second + ENTER)
        window.find("[role=alert]", "No hay conexión")
    window.tap("#try")
    window.find("#status", "Quedan 4 intentos")
    tap_in(window, key)
    window.find("[data-moment=won] [data-secret]", key)
    window.press("Reiniciar")
    window.press("Sí, reiniciar")
    window.find("#status", "Quedan 6 intentos")


def test_tres_en_raya_with_a_rival_who_moves_while_the_connection_is_lost(window, cable, server):
    rival = server.visitor()
    window.go(cable.url + rival.tres(opponent="online").path)
    window.press("Unirse")
    window.find("#game[data-status=playing]")
    with cable.cut():
        window.find("#connection", "Sin conexión")
        rival.reload()
        rival.play(0)
    for theirs, own, next_one in ((0, 2, 1), (1, 4, 8), (8, 6, None)):
        window.find(f"[name=cell][value='{theirs}'][data-mark=X]")
        mark(window, own)
        if next_one:
            rival.reload()
            rival.play(next_one)
    window.find("[data-moment=won] .strike")
    assert window.value("document.querySelector('#connection').textContent") == ""


def test_dados(window, cable):
    window.go(f"{cable.url}/createGame")
    for seat, name in enumerate(("Ana", "Luis", "Eva"), 1):
        window.type(f"[name=player{seat}]", name)
    window.press("Crear juego")
    for seat in "123":
        window.type(f"#bet{seat}", seat)
    window.press("Guardar apuestas")
    window.find("[data-focus]")
    for rolls in range(1, 200):
        window.press("Lanzar dado")
        face = window.find(f"[data-roll]:nth-child({rolls})").text
        if face in "123":
            break
    window.find("[data-moment=won] [data-winner]", ("Ana", "Luis", "Eva")[int(face) - 1])


def test_a_problem_of_each_game(window, cable):
    window.go(cable.url + RIDDLES)
    window.press("Jugar")
    window.find("[data-row]")
    window.press("Pista")
    window.find("tr.lit")
    tap_in(window, key_of(read(window)))
    window.find("[data-moment=won] [data-secret]")
    window.go(cable.url + PROBLEMS)
    window.press("Jugar")
    window.find(".board")
    mark(window, quickest(read(window))[0])
    window.find("[data-moment=won] .strike")


def test_a_pupils_lesson_with_a_round_that_begins_while_the_connection_is_lost(
    window, cable, server
):
    host, [classmate] = lobby(server.visitor, 1)
    paste(host, "Íñigo", "Marta")
    window.go(cable.url + host.path)
    window.tap("button[name=nickname]", "Íñigo")
    window.find("#game", "Juegas como Íñigo")
    with cable.cut():
        window.find("#connection", "Sin conexión")
        begin(host, [classmate], "claveseccreta")
    key = secret(window, server)
    tap_in(window, wrong_guesses(key, 1)[0])
    window.find("td[data-clue]")
    with cable.cut():
        tap_in(window, key)
        window.find("[role=alert]", "No hay conexión")
    window.tap("#try")
    window.find("#game[data-status=won]")
    finish_round(host)
    window.find("[data-points='9']")
    begin(host, [classmate], "dados")
    window.tap("[name=prediction][value='7']")
    window.press("Lanzar 10")
    window.find(".die:not([data-face=''])")
    finish_round(host)
    window.find("[data-points='19']")
    assert totals(host)["Íñigo"] == 19
