"""A name stays with its person."""

import re

import pytest

from claveseccreta.models import Board
from config.core import limits
from config.people.models import Person
from tests.people.test_anonymise import anonymise
from tests.people.test_devices import offer, tags
from tests.people.test_games import challenge
from tresenraya.models import Match


def players(device):
    return re.findall(r'name="switch"[^>]*>\s*<bdi[^>]*>(.*?)<', device.get("/").text)


def tag(device):
    return re.search(r'name="player" value="(\w+)"', device.get("/").text)[1]


@pytest.fixture
def tablet(new_visitor):
    tablet = new_visitor()
    for name in ("Noa", "Beto"):
        tablet.post("/perfil/add", newcomer=name)
    return tablet


@pytest.fixture(params=["tres", "clave"])
def invitation(request, ana):
    if request.param == "tres":
        return ana.tres(opponent="online").path + "join"
    ana.clave()
    return challenge(ana)


@pytest.mark.parametrize(
    ("typed", "seated"), [(" NOA ", "Noa"), ("Cris", "Cris"), ("beto", "Beto"), ("", "Beto")]
)
def test_an_invitation_seats_whoever_the_name_means(tablet, invitation, typed, seated):
    page = tablet.post(invitation, htmx=True, name=typed)
    guest = Person.objects.get(name=seated).pk
    assert Match.played_by(guest).exists() or Board.played_by(guest).exists()
    assert players(tablet) == list(dict.fromkeys(["Noa", "Beto", seated]))
    assert (page.state, tag(tablet) in page.values("value")) == ("playing", True)
    assert "<html" in page.text or seated == "Beto"


def test_a_refused_join_names_and_adds_nobody(ana, luis, eva, tablet):
    join = ana.tres(opponent="online").path + "join"
    luis.post(join)
    assert tablet.post(join, name="Cris").status == eva.post(join, name="Eva").status == 403
    assert (players(tablet), Person.objects.count()) == (["Noa", "Beto"], 2)


def test_two_players_of_a_device_never_come_to_share_a_name(tablet, ana):
    assert "repetido" in tablet.post("/perfil/", name="noa").alerts[0]
    tablet.tres(opponent="online")
    assert [tablet.act("name", name=name).status for name in ("Noa", "Cris")] == [422, 422]
    assert tablet.post("/perfil/", name="BETO").status == 200
    ana.post("/perfil/", name="Noa")
    tablet.post(offer(ana))
    assert players(tablet) == ["Noa", "BETO", "Noa (3)"]


def test_a_nameless_player_stays_only_with_a_game_or_another_device(tablet, ana, luis, eva):
    ana.clave()
    eva.post(offer(luis))
    for device in (ana, luis):
        device.post("/perfil/add", newcomer="Noa")
        assert players(device) == ["Jugador 1", "Noa"]
    assert len(tags(tablet)) == 2


@pytest.mark.parametrize("start", ["clave", "tres"])
def test_a_stranger_leaves_no_name_and_names_are_limited(ana, luis, settings, start):
    luis.get(getattr(ana, start)().path)
    assert (luis.act("name", name="Luis").status, Person.objects.count()) == (403, 0)
    settings.NEW_GAMES_PER_MINUTE = 2
    limits.limiter.storage.reset()
    assert [ana.act("name", name=name).status for name in "ABC"] == [200, 200, 429]


@pytest.mark.parametrize(
    ("way", "reason"), [("sign-out", "cerrado tu sesión"), ("erase", "borrado")]
)
def test_a_device_that_was_shut_out_is_told_why(ana, luis, way, reason):
    luis.post(offer(ana))
    luis.get(ana.tres().path)
    player = tag(luis)
    ana.post(f"/perfil/{way}")
    assert reason in luis.act("move", cell=0, player=player).alerts[0]
    luis.get("/")
    assert "ya no está en este dispositivo" in luis.act("move", cell=0, player=player).alerts[0]


def test_anonymise_deletes_the_rows_that_no_longer_serve(new_visitor):
    blank, erased, named, linking, signed_out, erased_with_a_game = (
        new_visitor() for _ in range(6)
    )
    for device in (blank, erased, named):
        device.post("/perfil/", name="Noa")
    blank.post("/perfil/", name="")
    offer(linking)
    signed_out.post("/perfil/sign-out")
    erased_with_a_game.clave()
    for device in (erased, erased_with_a_game):
        device.post("/perfil/erase")
    rows = list(Person.objects.order_by("active_at").values_list("pk", flat=True))
    anonymise("--dry-run")
    assert Person.objects.count() == 6
    anonymise("--noinput")
    assert set(rows) - set(Person.objects.values_list("pk", flat=True)) == {rows[1], rows[4]}


@pytest.fixture
def finished(ana, luis):
    ana.tres(opponent="online")
    ana.act("name", name="Ana")
    luis.get(ana.path)
    luis.act("join", name="Luis")
    luis.act("resign")
    ana.reload()


def test_a_rematch_keeps_the_names_and_is_not_listed_if_declined(finished, ana, luis):
    assert "X Luis 0" in ana.act("restart").words
    assert "Ana te invita" in luis.get(ana.path).words
    assert "con Ana Te ofrece la revancha" in luis.get("/partidas/").words
    luis.act("leave")
    assert "X Luis 0" in ana.reload().words
    assert [len(one.get("/partidas/").values("data-game")) for one in (ana, luis)] == [1, 1]


def test_no_rematch_is_offered_to_an_erased_player(finished, ana, luis):
    luis.post("/perfil/erase")
    assert "Revancha" not in ana.reload().words
    assert (ana.act("restart").status, Match.objects.count()) == (422, 1)


@pytest.mark.parametrize("start", ["clave", "tres"])
def test_a_game_restarted_before_it_began_is_not_listed(ana, start):
    getattr(ana, start)()
    ana.act("restart")
    assert ana.get("/partidas/").values("data-game") == [ana.path.split("/")[2]]
