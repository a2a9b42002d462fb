"""A second device, and several players on one."""

import re
from datetime import timedelta
from urllib.parse import quote

import pytest
from django.core import serializers
from django.utils import timezone

from config.core import limits
from config.core.apps import game_apps
from config.people.devices import MOST_PLAYERS
from config.people.models import Link, Person
from dados.models import Player
from tests.claveseccreta.test_daily import finish
from tests.rooms import pupil_id
from tests.tresenraya.test_online import take_turns


def offer(player):
    return player.post("/perfil/link").path


def tags(device):
    return re.findall(r'name="switch"\s+value="(\w+)"', device.get("/").text)


def test_a_name_is_kept_changed_and_checked(ana):
    assert "Íñigo" in ana.post("/perfil/", name=" Íñigo ").values("value")
    assert ana.post("/perfil/", name="x" * 25).status == 422
    assert "Íñigo" in ana.get("/createGame").values("value")
    ana.post("/perfil/", name="")
    assert Person.objects.get().name == ""


def test_a_linked_device_is_the_same_player_and_keeps_its_own_too(ana, luis):
    theirs, own, link = ana.tres().path, luis.clave().path, offer(ana)
    assert "Vincular" in luis.get(link).words
    assert Link.objects.get().used_at is None
    assert theirs in luis.post(link).values("href")
    assert "Se ha vinculado" in ana.get(link).words
    luis.get(theirs)
    assert luis.play(4).status == 200
    luis.post("/perfil/switch", switch=tags(luis)[0])
    assert luis.get("/partidas/").values("data-game") == [own.split("/")[2]]


def test_a_new_device_is_left_with_one_player_and_takes_the_code_typed(ana, luis):
    code = ana.get(offer(ana)).value("data-code")
    assert code.replace("-", "") not in Link.objects.get().digest.upper()
    luis.post(luis.get(f"/unirse?code={quote(code.lower())}").path)
    assert (Link.objects.get().used_at is not None, tags(luis)) == (True, [])


def test_a_used_an_expired_and_a_wrong_code_each_say_so(ana, luis, eva):
    used, expired = offer(ana), offer(ana)
    luis.post(used)
    Link.objects.filter(used_at=None).update(expires_at=timezone.now() - timedelta(seconds=1))
    for path, reason in (
        (used, "usado"),
        (expired, "caducado"),
        ("/vincular/CCCCCCCC/", "correcto"),
    ):
        assert reason in eva.post(path).alerts[0]


def test_wrong_codes_are_rate_limited(ana, luis, settings):
    link, settings.NEW_GAMES_PER_MINUTE = offer(ana), 4
    limits.limiter.storage.reset()
    assert [luis.get(path).status for path in ("/vincular/CCCCCCCC/", link)] == [422, 429]


def test_signing_out_shuts_out_other_devices_and_unused_links(ana, luis, eva):
    luis.post(offer(ana))
    unused = offer(ana)
    luis.get(ana.tres().path)
    ana.post("/perfil/sign-out")
    assert (luis.play(4).status, eva.post(unused).status, ana.play(4).status) == (403, 410, 200)
    luis.post(offer(ana))
    assert luis.act("move", cell=0, version=1).status == 200


def test_a_page_opened_as_one_player_never_acts_as_another(ana):
    tag = re.search(r'name="player" value="(\w+)"', ana.clave().text)[1]
    ana.post("/perfil/add", newcomer="Luis")
    for reply in (
        ana.act("guess", guess="01234", player=tag),
        ana.post("/tres-en-raya/", player=tag),
    ):
        assert (reply.status, "juega ahora Luis" in reply.alerts[0]) == (409, True)
    ana.post("/perfil/switch", switch=tag)
    assert len(ana.act("guess", guess="01234", player=tag).values("data-clue")) == 5


def test_a_device_holds_a_stated_number_of_players(ana, luis, settings):
    for number in range(MOST_PLAYERS):
        ana.post("/perfil/add", newcomer=f"Peque {number}")
    for reply in (ana.post("/perfil/add", newcomer="Otra"), ana.post(offer(luis))):
        assert str(MOST_PLAYERS) in reply.alerts[0]
    assert (len(tags(ana)), Link.objects.get().used_at) == (MOST_PLAYERS, None)
    assert len(ana.client.cookies[settings.PLAYERS_COOKIE_NAME].OutputString()) < 4096


def test_forgetting_a_player_leaves_their_other_device_alone(ana, luis):
    ana.tres()
    luis.post(offer(ana))
    ana.post("/perfil/forget")
    assert [len(one.get("/partidas/").values("data-game")) for one in (ana, luis)] == [0, 1]


@pytest.mark.parametrize("leaves_the_table", [False, True])
def test_erasing_takes_the_name_from_everything_and_keeps_results(ana, luis, leaves_the_table):
    luis.post("/perfil/", name="Zenobia")
    luis.tres(x_name="Zenobia")
    ana.clave()
    challenge = finish(ana, 1).value("data-invite").removeprefix("http://testserver")
    luis.post(challenge)
    finish(luis, 0)
    ana.dados()
    luis.get(ana.act("share").value("data-invite").removeprefix("http://testserver"))
    luis.act("join", seat=2)
    luis.act("rename", seat=2, nickname="Zenobia")
    if leaves_the_table:
        luis.act("leave")
    luis.post("/perfil/erase")
    models = [Person, *(model for app in game_apps() for model in app.get_models())]
    assert "Zenobia" not in str([serializers.serialize("json", m.objects.all()) for m in models])
    assert re.search(r"1 Sin nombre 1 \S+ 2 Tú 2", ana.get(challenge).words)


def test_nobody_is_left_waiting_for_an_erased_player(ana, luis):
    game = ana.tres(opponent="online").path
    luis.get(game)
    luis.act("join")
    take_turns((ana, 0), (luis, 4), (ana, 8))
    ana.dados()
    table = ana.act("share").value("data-invite").removeprefix("http://testserver")
    luis.get(table)
    luis.act("join", seat=2)
    assert not Player.objects.get(seat=2).is_vacant
    luis.post("/perfil/erase")
    assert ana.get(game).state == "won"
    assert Player.objects.get(seat=2).is_vacant


def test_erasing_reaches_a_seat_that_has_changed_hands_twice(ana, luis, new_visitor):
    ana.dados()
    table = ana.act("share").value("data-invite").removeprefix("http://testserver")
    room = ana.post("/sala/").path
    luis.post(f"{room}join", nickname="Zenobia")
    for guest in (luis, new_visitor(), new_visitor()):
        guest.get(table)
        guest.act("join", seat=2)
        if guest is luis:
            guest.act("rename", seat=2, nickname="Zenobia")
        else:
            guest.post(f"{room}ask", nickname="Zenobia")
            assert ana.post(f"{room}grant", pupil=pupil_id(ana, "Zenobia")).status == 200
            ana.get(room)
        guest.get(table)
        assert guest.act("leave").status == 200
    assert "Zenobia" in ana.get(table).text
    luis.post("/perfil/erase")
    assert "Zenobia" not in ana.get(table).text + ana.get(room).text


def test_a_game_played_alone_is_live_once_its_player_has_two_devices(ana, luis):
    assert ana.clave().value("data-live") is None
    luis.post(offer(ana))
    assert ana.reload().value("data-live").endswith("/version")
