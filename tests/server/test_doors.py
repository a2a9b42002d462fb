"""As it comes, the site opens no door, and no request holds it up."""

import os
import socket
import subprocess
import sys
from urllib.parse import quote

import pytest
from django.core.exceptions import ImproperlyConfigured

from config import environment
from config.server.heads import LARGEST_HEAD
from config.site.addresses import linked_path
from config.site.guards import MOST_ACCENTS

pytestmark = pytest.mark.once


@pytest.mark.parametrize(
    ("url", "sender", "status"),
    [
        ("", {"REMOTE_ADDR": "127.0.0.1"}, 200),
        ("", {"REMOTE_ADDR": "::1"}, 200),
        ("", {"REMOTE_ADDR": "192.0.2.7"}, 403),
        ("", {"REMOTE_ADDR": "192.0.2.7", "HTTP_X_FORWARDED_FOR": "127.0.0.1"}, 403),
        ("", {"REMOTE_ADDR": "127.0.0.1", "HTTP_X_FORWARDED_FOR": "192.0.2.7"}, 403),
        ("http://recreo.test", {"REMOTE_ADDR": "192.0.2.7"}, 200),
    ],
)
def test_without_a_public_address_the_admin_is_this_computers(
    client, admin_client, settings, url, sender, status
):
    settings.PUBLIC_URL = url
    login = client.get("/admin/login/", **sender)
    assert (login.status_code, 'name="password"' in login.text) == (status, status == 200)
    assert client.post("/admin/login/", **sender).status_code == status
    assert admin_client.get("/admin/dados/table/", **sender).status_code == status
    assert client.get("/", **sender).status_code == 200


def test_debugging_is_refused_on_a_public_site(monkeypatch):
    monkeypatch.setenv("RECREO_DEBUG", "1")
    assert environment.debug()
    monkeypatch.setenv("RECREO_URL", "https://recreo.example.org")
    with pytest.raises(ImproperlyConfigured, match=r"RECREO_DEBUG.*RECREO_URL"):
        environment.debug()


@pytest.mark.parametrize(("chosen", "zone"), [("", "America/Mexico_City"), ("Asia/Tokyo",) * 2])
def test_the_day_is_the_computers_unless_the_host_chooses(chosen, zone):
    code = "from config.environment import time_zone; print(time_zone())"
    # Windows has no database of zones.
    computer = {"TZ": "America/Mexico_City", "PYTHONTZPATH": "", "RECREO_TIME_ZONE": chosen}
    said = subprocess.check_output([sys.executable, "-c", code], env=os.environ | computer)
    assert said.decode().strip() == zone


@pytest.mark.parametrize("filler", ["a", "a.", "http:", "/a "])
def test_a_link_is_found_after_any_amount_of_text(filler):
    assert linked_path(f"{filler * 500_000} mira:http://aula:3000/dados") == "/dados/"


@pytest.mark.parametrize("between", ["", " ", "\u200b"])
def test_a_pile_of_accents_is_refused_unread(ana, between):
    pile = "a" + f"\u0301{between}\u0316" * MOST_ACCENTS
    assert ana.get(f"/unirse?code={quote(pile)}").status == ana.dados(pile).status == 413
    assert ana.get("/unirse?code=" + quote("a\u0301" * 2000)).status == 422


def test_a_head_past_the_limit_is_refused_and_each_request_has_its_own(server):
    visitor = server.visitor(keep_alive=True, headers={"X-Filler": "a" * (LARGEST_HEAD - 1000)})
    assert [visitor.get("/").status, visitor.dados("a" * 60_000).status] == [200, 422]
    assert server.visitor(headers={"Content-Type": 'a;b="' + ";" * 9000}).get("/").status == 400
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nCookie: ".ljust(LARGEST_HEAD + 1, b"a"))
        assert connection.recv(12) == b"HTTP/1.1 431"
