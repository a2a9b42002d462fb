"""The review's page, the strict option, and the split statistics."""

import re

import pytest

from claveseccreta import solver
from claveseccreta.models import Board, Puzzle, Review
from tests.claveseccreta.test_daily import DAILY, finish
from tests.rooms import open_room

pytestmark = pytest.mark.usefixtures("known_secret")


def test_each_row_is_graded_and_a_probe_is_no_error(ana, monkeypatch):
    ana.clave()
    ana.guess("67892", "13450", "10345")
    page = ana.get(f"{ana.path}repaso/")
    assert [len(page.values(f"data-{name}")) for name in ("skill", "luck", "suggestion")] == [3] * 3
    assert "La máquina habría acertado en" in page.words
    assert 'class="error"' not in page.text
    monkeypatch.setattr(solver, "review", None)
    assert ana.reload().words == page.words


@pytest.mark.parametrize(("digits", "guess"), [(3, "103"), (10, "1234567890")])
def test_one_row_and_an_abandoned_game_get_their_grades(ana, digits, guess):
    path = ana.clave(digits=digits).path
    ana.guess(guess)
    ana.act("restart")
    assert len(ana.get(f"{path}repaso/").values("data-skill")) == 1


@pytest.mark.parametrize(
    ("mode", "clue"), [("colors", "intento 1: el 1 ya tenía su sitio"), ("counts", "intento 1")]
)
def test_a_strict_game_refuses_a_contradiction_at_no_cost(ana, mode, clue):
    ana.clave(mode=mode, strict="on")
    ana.guess("10346")
    refused = ana.guess("25789")
    assert (refused.status, clue in refused.alerts[0], Board.objects.get().used) == (422, True, 1)
    assert ana.guess(ana.act("hint").value("data-hint")).status == 200
    assert "Estricto" in ana.act("restart").words


def test_challenges_and_rooms_carry_strictness(ana, luis, new_visitor):
    ana.clave(strict="on")
    luis.post(finish(ana, 0).value("data-invite").removeprefix("http://testserver"))
    for player in (luis, open_room(new_visitor, 1, strict="on")[1][0]):
        assert player.guess("10346", "25789").status == 422


def test_statistics_are_split_and_show_the_trend_of_skill(ana):
    for start in (
        ana.clave,
        ana.clave,
        lambda: ana.clave(mode="counts", digits=4),
        lambda: ana.post(DAILY),
    ):
        start()
        finish(ana, 1)
    assert "Habilidad en" not in ana.get("/clave-secreta/estadisticas/").words
    ana.get("/clave-secreta/estadisticas/habilidad")
    words = ana.get("/clave-secreta/estadisticas/?por-tipo").words
    assert "Clave del día · Colores · 5 cifras Partidas: 1" in words
    assert "Partida libre · Colores · 5 cifras Partidas: 2" in words
    assert "Partida libre · Picas y fijas · 4 cifras Partidas: 1" in words
    assert "Habilidad en tus últimas partidas" in words
    assert "Calcular" not in words


def review_of(player, secret, *guesses, **options):
    player.clave(**options)
    Puzzle.objects.update(secret=secret)
    player.guess(*guesses, secret)
    return player.get(f"{player.path}repaso/")


def test_luck_stands_beside_the_median_even_in_a_review_stored_without_it(ana):
    words = review_of(ana, "53029", "12345", "23857").words
    assert re.search(r"Suerte 38 [^(]+Quedan 26 claves posibles \(lo normal, (1\d|2[0-6])\)", words)
    for row in (stored := Review.objects.get()).rows:
        del row["median"]
    stored.save()
    assert ana.reload().words == words


def test_a_guess_that_begins_with_zero_is_a_probe_even_in_a_strict_game(ana):
    assert "puede empezar por cero" in ana.get("/clave-secreta/").words
    words = review_of(ana, "53029", "01234", strict="on").words
    assert ("sondeo" in words, "espeta lo que sabías" in words) == (True, False)


def test_a_slip_in_counts_does_not_call_the_guess_the_key(ana):
    assert (
        "si este número fuera la clave"
        in review_of(ana, "53029", "14678", "14678", mode="counts").words
    )


def test_rooms_challenges_and_past_days_go_by_their_own_names(ana, new_visitor):
    _, (pupil,) = open_room(new_visitor, 1)
    finish(pupil, 1)
    ana.clave()
    pupil.post(finish(ana, 0).value("data-invite").removeprefix("http://testserver"))
    finish(pupil, 1)
    words = pupil.get("/clave-secreta/estadisticas/?por-tipo").words
    assert [f"{kind} ·" in words for kind in ("Sala", "Reto", "libre")] == [True, True, False]
    assert "Clave de otro día 1 de" in ana.get("/clave-secreta/dia/2020-01-01/").words
