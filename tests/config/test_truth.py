"""Pages say what is so, and lead where they seem to."""

import re
from datetime import timedelta
from urllib.parse import quote

import pytest
from django.utils import timezone

from claveseccreta.models import Puzzle
from config.core.figures import percent
from dados.models import Player
from tests.claveseccreta.test_daily import DAILY, finish


@pytest.mark.parametrize(
    ("part", "whole", "shown"), [(199, 200, 99), (1, 300, 1), (2, 2, 100), (0, 0, 0), (2, 3, 67)]
)
def test_a_percentage_is_whole_only_when_it_is(part, whole, shown):
    assert percent(part, whole) == shown


def test_a_daily_game_offers_no_restart_and_tomorrow_leads_to_the_new_key(ana):
    ana.post(DAILY)
    assert not re.search("Reiniciar|Clave de hoy", finish(ana, 0).words)
    Puzzle.objects.update(day=timezone.localdate() - timedelta(days=1))
    assert DAILY in ana.reload().values("action")


@pytest.mark.parametrize(
    ("zone", "said"), [("America/Mexico_City", "Mexico City"), ("Etc/GMT+5", "UTC-0500")]
)
def test_the_time_zone_is_said_as_people_say_it(ana, settings, zone, said):
    settings.TIME_ZONE = zone
    assert f"hora de {said}." in ana.get(DAILY).words


def test_options_forms_remember_the_last_choice(ana):
    def chosen(path):
        return set(re.findall(r'value="(\w+)"[^>]*(?:checked|selected)', ana.get(path).text))

    ana.clave(mode="counts", digits=4, attempts=8)
    ana.tres(opponent="easy", size=5, line=3, side="O")
    ana.dados(player2="Noa")
    assert chosen("/clave-secreta/") == {"counts", "4", "8"}
    assert chosen("/tres-en-raya/") == {"easy", "5", "3", "O"}
    assert "Noa" in ana.get("/createGame").values("value")
    ana.clave(mode="counts")
    assert chosen("/clave-secreta/") == {"counts", "5"}  # the usual attempts follow the mode


@pytest.mark.parametrize("form", ["{}", " Juega conmigo: {}. ", "{}?utm=chat"])
def test_a_pasted_invitation_leads_to_its_game(ana, luis, form):
    link = ana.tres(opponent="online").value("data-invite")
    for pasted in (link, link.upper(), link.removeprefix("http://").rstrip("/")):
        assert luis.get(f"/unirse?code={quote(form.format(pasted))}").path == ana.path


@pytest.mark.parametrize(
    ("typed", "page"),
    [
        ("/createGame/", "/createGame"),
        ("/creategame", "/createGame"),
        ("/Tres-en-raya", "/tres-en-raya/"),
    ],
)
def test_an_address_a_little_off_leads_to_its_page(ana, typed, page):
    assert ana.get(typed).path == page


def test_a_name_turns_nothing_round(ana):
    ana.dados(player1="Ana\u202e\u2069", player2="نور")
    assert [str(player) for player in Player.objects.all()] == ["Ana", "\u2068نور\u2069", "Eva"]


def test_a_watcher_is_told_that_the_game_ended(ana, luis):
    clave = ana.clave().path
    ana.act("restart")
    ana.tres()
    ana.play(0, 3, 1, 4, 2)
    for path in (clave, ana.path):
        assert "que mirabas ha terminado" in luis.get(path).words
