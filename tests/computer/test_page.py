"""Who gets to this computer's page, and what it does with no server to steer."""

import os
import time

import pytest
from django.contrib.auth.models import User

from config.computer.owner import LINK_SECONDS, new_link


def test_a_link_lets_in_the_browser_that_opened_it_and_no_other(folder, ana, luis):
    link = new_link()
    assert ana.get(link).path == "/ordenador/"
    assert ana.get(link).path == "/ordenador/"
    assert (luis.get(link).status, luis.get("/ordenador/").status) == (403, 403)
    assert ["/ordenador/" in one.get("/").values("href") for one in (ana, luis)] == [True, False]


def test_whatever_only_looks_at_a_link_does_not_spend_it(folder, ana, luis):
    link = new_link()
    ana.get("/")
    assert ana.get(link, headers={"Sec-Purpose": "prefetch"}).status == 403
    assert ana.send("HEAD", link, None).status == 405
    again = luis.send("GET", link, None).headers["Location"]
    luis.client.cookies.clear()
    assert luis.get(again).status == 403
    assert ana.get(link).path == "/ordenador/"


@pytest.mark.parametrize("age", [LINK_SECONDS + 1, -365 * 86400])
def test_a_link_lasts_a_few_minutes(folder, ana, age):
    link = new_link()
    os.utime(next(folder.glob("links/*")), (time.time() - age,) * 2)
    assert ana.get(link).status == 403


def test_everyone_else_gets_403_even_on_loopback_and_as_an_admin(owner, ana, admin_user):
    room = f"sala/{owner.post('/sala/').path.split('/')[2]}/"
    ana.client.force_login(admin_user)
    ana.client.cookies[next(name for name in owner.client.cookies if "owner" in name)] = "0" * 64
    replies = [ana.get(f"/ordenador/{path}") for path in ("", room, "news", "copia/", "copia/a")]
    replies += [ana.post(f"/ordenador/{path}") for path in ("admin", "stop", "phones", "restore")]
    assert {reply.status for reply in replies} == {403}


def test_every_room_leads_in_as_its_host_whoever_made_it(owner, ana, luis):
    for host, title in ((ana, "5.º A"), (luis, "<b>6.º")):
        host.post("/sala/", title=title)
    owner.post(f"{ana.path}join", nickname="Profe")
    assert owner.get(f"{ana.path}alumnos/").status == 403
    page = owner.get("/ordenador/")
    assert len(page.values("data-room")) == 2
    assert "<b>6.º" in page.words
    links = [href for href in page.values("href") if href.startswith("/ordenador/sala/")]
    assert {owner.get(link).path for link in links * 2} == {ana.path, luis.path}

    # A new key shuts out neither her nor whoever made the room.
    assert ana.post(f"{ana.path}llave/").value("data-room-key")
    assert [one.get(f"{ana.path}alumnos/").status for one in (owner, ana, luis)] == [200, 200, 403]


def test_she_makes_an_admin_account_and_replaces_its_forgotten_password(owner, client):
    weak = owner.post("/ordenador/admin", username="profe", password="1234")
    assert (weak.status, "profe" in weak.values("value"), User.objects.count()) == (422, True, 0)
    for password in ("tiza-y-pizarra", "otra-que-recuerde"):
        done = owner.post("/ordenador/admin", username="profe", password=password)
        assert "La cuenta profe está lista" in done.words
    client.post("/admin/login/", {"username": "profe", "password": "otra-que-recuerde"})
    assert client.get("/admin/dados/table/").status_code == 200


@pytest.mark.parametrize("name", ["daily-000001-2020-01-01.tar", "..%5Csecret_key", ".."])
def test_only_a_kept_copy_can_be_downloaded(owner, name):
    reply = owner.get(f"/ordenador/copia/{name}")
    assert (reply.status, reply.alerts) == (410, ["Esa copia ya no está. Elige otra de la lista."])
