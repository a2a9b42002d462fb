"""Every way to start a game says first what it would cost."""

import re

import pytest

from claveseccreta.models import Board
from tests.claveseccreta.test_daily import DAILY, finish
from tests.people.test_games import challenge

LOSS = "Tu partida a medias contará como derrota"


@pytest.fixture(params=["daily", "challenge", "free"])
def finished(request, ana, luis):
    luis.clave()
    ana.post(
        {"daily": DAILY, "challenge": challenge(luis), "free": "/clave-secreta/"}[request.param]
    )
    finish(ana, 1)
    return ana.path


def test_another_game_asks_once_a_free_one_is_half_played(ana, finished):
    ana.clave()
    assert LOSS not in ana.get(finished).words
    ana.clave()
    assert LOSS not in ana.guess("01234").words  # it is this one
    assert re.search(rf"(Otra|Reiniciar .* otra clave\?) {LOSS}", ana.get(finished).words)
    assert "unwarned" not in ana.page.text
    assert ana.act("restart").state == "playing"


def test_a_page_drawn_before_there_was_a_cost_is_made_to_ask(ana, finished):
    assert "unwarned" in ana.page.text
    ana.clave()
    ana.guess("01234")
    boards = Board.objects.count()
    for path in (f"{finished}restart", "/clave-secreta/"):
        reply = ana.post(path, unwarned=1)
        assert (reply.status, LOSS in reply.alerts[0]) == (409, True)
        assert re.search(rf"{LOSS}[^.]*\. Sí, (empezar otra|reiniciar)", reply.words)
    assert Board.objects.count() == boards


def test_restarting_a_challenge_says_that_it_is_giving_up(ana, luis):
    assert "Se rindió" not in ana.clave().words
    assert "pondrá «Se rindió»" in luis.post(challenge(ana)).words


def test_asking_for_the_hint_on_show_changes_nothing(ana):
    ana.clave()
    assert ana.act("hint").value("data-version") == ana.act("hint").value("data-version")
