from datetime import timedelta
from threading import Lock
from urllib.parse import quote
from uuid import uuid4

import pytest
import segno
from django.test import Client
from django.utils import timezone

from config.core import invitations, limits
from config.core.apps import game_models
from tests.servers import eventually
from tresenraya.models import Match


def test_looking_creates_nothing(ana):
    for path in (
        "/",
        "/clave-secreta/",
        "/clave-secreta/hoy/",
        "/tres-en-raya/",
        "/createGame",
        "/startGame",
    ):
        assert ana.get(path).status == 200
    assert not any(model.objects.exists() for model in game_models())


def test_the_home_page_continues_unfinished_games(ana, luis):
    paths = {ana.clave().path, ana.tres().path}
    assert paths <= set(ana.get("/").values("href"))
    assert "Continuar" not in luis.get("/").text
    ana.play(0, 3, 1, 4, 2)
    assert ana.path not in ana.get("/").values("href")


def test_the_visitors_id_is_in_a_signed_cookie_and_in_no_page(ana, luis, settings):
    page = ana.tres()
    cookie, id = ana.client.cookies[settings.PLAYERS_COOKIE_NAME], Match.objects.get().x_visitor
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
    assert id.hex not in page.text.replace("-", "")
    luis.client.cookies["visitor"] = f"{id.hex}:forged:signature"
    luis.client.cookies[settings.PLAYERS_COOKIE_NAME] = f"1_0_{id.hex}0:forged"
    luis.get(ana.path)
    assert luis.play(0).status == 403


def test_requests_that_browsers_send_without_cookies_get_no_new_visitor(db, settings):
    client = Client(enforce_csrf_checks=True)
    manifest = client.get("/manifest.webmanifest").json()
    assert (manifest["name"], manifest["display"]) == ("Recreo", "browser")
    assert client.post("/tres-en-raya/").status_code == 403
    assert settings.PLAYERS_COOKIE_NAME not in client.cookies


def test_pages_and_partials_are_never_cached(ana):
    ana.tres()
    for reply in (ana.reload(), ana.get(ana.path, htmx=True)):
        assert reply.headers["Cache-Control"] == "no-store"


def test_an_actions_address_leads_back_to_its_game(ana):
    ana.tres()
    assert ana.get(ana.action("move")).path == ana.path


@pytest.mark.parametrize(
    ("path", "offer"),
    [
        ("/clave-secreta/{}/", "/clave-secreta/"),
        ("/tres-en-raya/{}/", "/tres-en-raya/"),
        ("/game/{}", "/createGame"),
    ],
)
@pytest.mark.parametrize("htmx", [False, True])
def test_a_deleted_game_answers_404_and_offers_a_new_one(ana, path, offer, htmx):
    reply = ana.get(path.format(uuid4()), htmx=htmx)
    assert (reply.status, offer in reply.values("href")) == (404, True)


def test_a_crash_shows_the_designed_page(new_visitor, monkeypatch):
    monkeypatch.setattr(Match, "start", None)
    reply = new_visitor(raise_request_exception=False).tres()
    assert (reply.status, "Algo se ha roto" in reply.alerts[0]) == (500, True)


def test_an_unknown_host_name_is_told_the_setting(ana):
    reply = ana.get("/", headers={"Host": "otro.example"})
    assert (reply.status, "RECREO_URL" in reply.alerts[0]) == (400, True)


@pytest.mark.parametrize(
    ("accepts", "word"), [("", "Jugar"), ("fr", "Jugar"), ("en-GB,es;q=0.5", "Play")]
)
def test_the_language_follows_the_browser(ana, accepts, word):
    assert f">{word}</button>" in ana.get("/", headers={"Accept-Language": accepts}).text


def test_the_switch_changes_the_language_and_keeps_the_page(ana):
    reply = ana.post("/idioma", language="en", next=ana.clave(attempts=1).path)
    assert (reply.value("lang"), "1 attempt left" in reply.text) == ("en", True)


def test_a_code_leads_to_its_game_however_it_is_typed_until_it_expires(ana, luis):
    code = ana.tres(opponent="online").value("data-code")
    wide = "".join(chr(ord(char) + 0xFEE0) for char in code)
    for typed in (code, code.lower().replace("-", "+"), "+".join(code), quote(wide)):
        assert luis.get(f"/unirse?code={typed}").path == ana.path
    Match.objects.update(code_expires_at=timezone.now() - timedelta(seconds=1))
    reply = luis.get(f"/unirse?code={code}")
    assert (reply.status, code in reply.values("value")) == (422, True)
    assert ana.reload().value("data-code") is None


def test_invitations_carry_the_lan_address_when_the_host_is_on_localhost(new_visitor, monkeypatch):
    monkeypatch.setenv(invitations.LAN_URL, "http://aula.example:3000")
    host = new_visitor(headers={"Host": "localhost:3000"})
    link = host.tres(opponent="online").value("data-invite")
    assert link == f"http://aula.example:3000{host.path}"
    drawn = segno.make_qr(link).svg_inline(light="#fff", omitsize=True)
    assert host.get(f"/qr{host.path}").text.rstrip().split("<path")[-1] == drawn.split("<path")[-1]
    assert host.get("/qr/anything-else").status == 404


@pytest.fixture
def low_limit(settings):
    settings.NEW_GAMES_PER_MINUTE = 4
    limits.limiter.storage.reset()


def test_too_many_new_games_are_refused_for_that_address_alone(
    low_limit, ana, new_visitor, settings
):
    assert {start().status for start in (ana.clave, ana.dados, ana.tres, ana.tres)} == {200}
    assert ana.act("restart").status == 429
    reply = ana.dados(player1="Noa")
    assert (reply.status, "Noa" in reply.values("value")) == (429, True)
    assert ana.play(0).status == new_visitor(REMOTE_ADDR="127.0.0.2").tres().status == 200
    settings.NEW_GAMES_PER_MINUTE = 0
    assert ana.tres().status == 200


def test_too_many_wrong_codes_hide_the_right_one(low_limit, ana):
    code = ana.tres(opponent="online").value("data-code")
    statuses = [ana.get(f"/unirse?code={typed}").status for typed in (code, code, "AAAAAA", code)]
    assert statuses == [200, 200, 422, 429]
    assert code in ana.get(f"/unirse?code={code}").values("value")


def test_without_streams_the_live_address_tells_the_version_once(ana):
    live = ana.tres(opponent="online").value("data-live")
    ana.act("leave")
    assert ana.get(live).text == "data: 1\n\n"
    assert ana.get(live.replace("/version", "/x_visitor")).status == 404
    Match.objects.all().delete()
    assert ana.get(live).text == "data: -1\n\n"


def test_the_home_page_finds_a_game_left_for_a_moment_and_a_lobby(ana, luis):
    left = ana.tres().path
    ana.play(4)
    ana.tres()
    ana.play(0, 3, 1, 4, 2)
    room = luis.post("/sala/").path
    ana.post(f"{room}join", nickname="Ana")
    assert {left, room} <= set(ana.get("/").values("href"))


def test_an_address_is_forgotten_without_any_later_request(ana, monkeypatch):
    monkeypatch.setattr(limits, "_is_remembering", Lock())
    monkeypatch.setattr(limits, "MEMORY_SECONDS", 0.2)
    ana.tres()
    eventually(lambda: not limits.limiter.storage.storage)
