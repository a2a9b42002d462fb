"""What the host learns of how her pupils think."""

import re

import pytest

from claveseccreta import rules
from claveseccreta.models import Board, Puzzle
from config.classroom.models import Entry
from tests.claveseccreta.test_daily import board_of, finish
from tests.claveseccreta.test_playing import without_ids
from tests.config.test_queries import queries
from tests.rooms import begin, book, finish_round, pupil_id
from tests.tresenraya.test_online import take_turns


def keys(devices):
    return [board_of(device).puzzle.secret for device in devices]


def test_each_pupil_has_their_own_key_unless_the_host_chose_one_for_all(host, come):
    devices = come("Ana", "Beto", "Carla")
    assert re.search(r'value="own"[^>]*checked', host.get(f"{host.path}opciones/").text)
    begin(host, devices, "claveseccreta", digits=4, strict="on")
    assert len(set(keys(devices + come("Íñigo")))) == 4
    for options, count in (({}, 3), ({"keys": "same", "digits": 4, "strict": "on"}, 1), ({}, 1)):
        finish_round(host)
        begin(host, devices, "claveseccreta", **options)
        assert len(set(keys(devices))) == count
        assert (board_of(devices[0]).puzzle.digits, board_of(devices[0]).puzzle.strict) == (4, True)


def test_nobody_else_sees_a_key_or_digits_before_the_round_ends(host, come):
    ana, beto = devices = come("Ana", "Beto")
    begin(host, devices, "claveseccreta", keys="own")
    secret, board = keys([ana])[0], ana.path
    assert finish(ana, 1).value("data-secret") == secret
    pages = [beto.get(board), beto.get(f"{board}repaso/"), host.reload()]
    assert not any(re.search(rf"{secret}|\d</td>", without_ids(page)) for page in pages)
    assert host.get(f"{host.path}comentar/1/{pupil_id(host, 'Ana')}/").status == 404
    assert finish_round(host).value("data-secret") is None
    assert ana.reload().value("data-secret") == secret


@pytest.fixture
def race(host, come, monkeypatch):
    """Ana reasons well; Beto, with Íñigo, and Carla use a digit again that they had ruled out."""
    monkeypatch.setattr(rules, "new_secrets", lambda count, *_: ["10345"] * count)
    ana, beto, carla = devices = come("Ana", "Beto", "Carla")
    beto.post(f"{host.path}partner", partner="Íñigo")
    begin(host, devices, "claveseccreta")
    ana.guess("12357", "10345")
    beto.guess("26789", "26798", "10345")
    carla.guess("26789", "26798", "26879", "62789", "62798", "62879")
    return devices


def test_the_table_and_the_spreadsheet_have_the_reviews_grades(host, race):
    review = race[0].get(f"{race[0].path}repaso/").words
    skill, luck = map(int, re.findall(r"Habilidad(\d+) Suerte(\d+)", review)[-1])
    page = host.get(f"{host.path}resultados/")
    assert (int(page.value("data-skill")), len(page.values("data-skill"))) == (skill, 4)
    assert re.findall(r"Despistes (\d)", page.words) == ["0", "1", "1", "5"]
    assert "un despiste es un intento" in page.words
    headings, first, *_ = book(host)["Rondas"].iter_rows(values_only=True)
    assert (headings[-3:], first[-3:]) == (("Habilidad", "Suerte", "Despistes"), (skill, luck, 0))


def test_a_game_is_graded_once(host, race, monkeypatch):
    host.reload()
    monkeypatch.setattr("claveseccreta.solver.review", None)
    for path in ("", "resultados/", "comentar/1/", "resultados.xlsx"):
        assert host.get(host.path + path).status == 200
    assert not Entry.objects.scored().filter(reasoning__isnull=True).exists()


def test_the_projector_tells_the_attempts_and_the_commonest_slip_with_no_names(host, race):
    part = re.search(r'id="part".*?id="leaders"', host.reload().text, re.S)[0]
    assert "2 de 3 volvieron a usar una cifra descartada" in part
    assert re.findall(r">(\d)</text>", part) == [*"0110001"]
    assert not re.search("Ana|Beto|Carla", part)


def test_a_pupils_page_keeps_a_teams_game_out_of_their_trend(host, race, clock):
    def page(name):
        return host.get(f"{host.path}resultados/{pupil_id(host, name)}/").words

    assert "Volver a usar una cifra descartada (5 veces). Sale de 1 partida" in page("Carla")
    assert re.search(r"Habilidad \d+, en 1 partida", page("Carla"))
    for name in ("Beto", "Íñigo"):
        assert "En equipo" in page(name)
        assert not re.search("en 1 partida|más común", page(name))
    assert "Asistencia: 1 de 1 clase" in page("Ana")
    assert race[0].get(f"{host.path}resultados/{pupil_id(host, 'Ana')}/").status == 403


def test_comentar_shows_a_row_at_a_time_with_no_name_and_no_key(host, race):
    first = host.get(f"{host.path}comentar/1/")
    assert first.path.endswith(f"/{pupil_id(host, 'Ana')}/")
    assert re.search("La mejor razonada.*El despiste más común", first.words)
    carlas = f"{host.path}comentar/1/{pupil_id(host, 'Carla')}/"
    pages = [host.get(f"{carlas}?paso={step}") for step in range(7)]
    assert [len(page.values("data-clue")) for page in pages] == [0, 5, 10, 15, 20, 25, 30]
    assert [page.value("data-left") for page in pages[:2]] == ["27216", "96"]
    assert "el 2 no estaba en la clave" in pages[2].words
    assert not any(re.search("10345|Carla|data-pupil", without_ids(page)) for page in pages)
    assert host.get(f"{carlas}?paso=99").value("data-secret") == "10345"
    assert race[0].get(carlas).status == 403


def test_tres_tells_what_was_thrown_away_and_where(host, come):
    devices = come("Ana", "Beto", "Carla", "Íñigo")
    begin(host, devices, "tresenraya")
    openers = [one for one in devices if "Tu turno" in one.page.words]
    # The same mistake, turned: an edge in answer to the centre.
    for x, cells in zip(openers, ((4, 1, 0, 2, 8), (4, 3, 6, 0, 2)), strict=True):
        o = next(one for one in devices if one.path == x.path and one is not x)
        take_turns(*zip((x, o, x, o, x), cells, strict=True))
    wall = host.reload()
    assert "Aquí se escaparon 2 partidas. ¿Dónde debe jugar O?" in wall.words
    assert "Quien empezó ganó 2 de 2 partidas" in wall.words
    assert wall.values("data-mark") == ["X"]
    table = host.get(f"{host.path}resultados/").words
    assert re.findall(r"Fallos (\d)", table) == [*"0011"]
    game = host.get(f"{host.path}comentar/1/").path
    assert "X mantiene el empate" in host.get(f"{game}?paso=1").words
    assert "O deja escapar el empate" in host.get(f"{game}?paso=2").words


def test_dados_shows_the_prediction(host, come):
    begin(host, devices := come("Ana"), "dados")
    devices[0].act("predict", prediction=9)
    finish_round(host)
    assert "Predicción 9" in host.get(f"{host.path}resultados/").words


def test_the_hosts_pages_make_a_fixed_number_of_queries(host, come, clock):
    def cost(*names):
        devices = come(*names)
        for game in ("claveseccreta", "dados"):
            begin(host, devices, game)
            for device in devices:
                finish(device, 0) if game != "dados" else device.act("predict", prediction=7)
            finish_round(host)
        pages = ["resultados/", "resultados/?curso", f"resultados/{pupil_id(host, 'Ana')}/"]
        return [queries(host.get, host.path + page) for page in (*pages, "resultados.xlsx")]

    small = cost("Ana")
    clock.wait(days=1)
    host.reload()
    assert cost("Ana", "Beto", "Carla", "Noa", "Zoe") == small
    assert (Board.objects.count(), Puzzle.objects.count()) == (6, 6)
