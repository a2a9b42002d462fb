"""A match keeps its bets, and nobody loses a seat unwarned."""

import re

import pytest
from django.utils import timezone

from config.core.models import PATIENCE
from dados import rules
from dados.models import Bet, Player, Table
from tests.dados.test_match import match, pick


@pytest.fixture
def played(ana, monkeypatch):
    """Ana wins with a 1, and Luis twice, the last time after a 1 that was nobody's."""
    faces = [1, 5, 4, 1, 6]
    monkeypatch.setattr(rules, "roll", lambda rng: faces.pop(0))
    match(ana, "Ana", "Luis", target=2)
    for numbers in ((1, 2), (4, 3), (5, 6)):
        pick(ana, *numbers)
        ana.act("roll")
    return Table.objects.get()


def test_every_rounds_bets_are_kept_and_shown(played, ana, admin_client):
    assert list(Bet.objects.values_list("number", flat=True)) == [1, 2, 4, 3, 5, 6]
    assert [player.bet.number for player in Player.objects.all()] == [5, 6]
    page = ana.get(f"/game/{played.pk}")
    assert "Rondas para ganar 2 Dados 1" in page.words
    assert "Ronda 2 · Ganó Luis · 1–1 Luis: 4 ★ · Ana: 3 54 Ronda 3" in page.words
    assert (page.values("data-score"), page.values("data-roll")) == (["1", "2"], [*"15416"])
    assert "Ganó Luis" in ana.get("/partidas/").words
    admin = admin_client.get(f"/admin/dados/table/{played.pk}/change/").text
    assert re.findall(r"(\d)&nbsp;★", admin) == [*"146"]
    assert "1–2 / 2" in admin


def test_a_round_stored_without_its_bets_says_so(played, ana):
    Bet.objects.filter(round__lt=3).delete()
    assert ana.get(f"/game/{played.pk}").words.count("no se guardaron") == 2


def test_a_new_round_has_no_bets_and_waits_on_its_first_picker(ana, luis):
    luis.get(match(ana, "Ana", "Luis", apart=1).path)
    luis.act("join", seat=2)
    for player, number in ((ana, 1), (luis, 2)):
        player.reload()
        pick(player, number)
    luis.act("roll")
    assert not any(p.has_bet() or hasattr(p, "bet") for p in Player.objects.all())
    assert [len(one.get("/").values("data-game")) for one in (ana, luis)] == [0, 1]


@pytest.fixture
def apart(ana, luis, eva):
    match(ana, "Ana", "Luis", "Eva", apart=1, target=1)
    for guest, seat in ((luis, 2), (eva, 3)):
        guest.get(ana.path)
        guest.act("join", seat=seat)


def test_whoever_is_awaited_sees_the_clock_and_a_stand_in_gets_a_new_one(apart, ana, luis, eva):
    assert "podrá liberar tu sitio en" in ana.reload().words
    assert "tu sitio en" not in luis.reload().words
    Table.objects.update(moved_at=timezone.now() - PATIENCE)
    assert "Ya pueden liberar tu sitio" in ana.reload().words
    assert "podrá liberar tu sitio en" in luis.act("reclaim", seat=1).words
    assert eva.act("reclaim", seat=1).status == 403


def test_saving_the_same_name_changes_nothing(apart, ana, luis):
    ana.reload()
    luis.act("rename", seat=2, nickname="Luis")
    assert pick(ana, 1).status == 200


def test_a_rematch_frees_the_seat_of_an_erased_player(apart, ana, luis, eva):
    for number, player in enumerate((ana, luis, eva), 1):
        player.reload()
        pick(player, number)
    eva.act("roll")
    luis.post("/perfil/erase")
    ana.act("again")
    assert pick(ana, 1).status == 200


def test_a_table_left_before_any_bet_is_not_listed(ana):
    match(ana, "Ana", "Luis", apart=1)
    ana.act("leave")
    assert ana.get("/partidas/").values("data-game") == []
