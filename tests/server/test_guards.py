"""What the real server turns away, alone and behind nginx."""

import asyncio
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack, contextmanager
from http.client import HTTPSConnection

import pytest

from config import asgi
from config.server import bridge
from config.server.live import watcher
from tests.servers import ROOT, eventually, free_port
from tests.visitors import Stream, Visitor

UPLOAD = b"POST /createGame HTTP/1.1\r\nHost: localhost\r\n%s\r\n\r\n%s"


def upload(server, header, body):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=20)
    connection.sendall(UPLOAD % (header, body))
    return connection


@pytest.mark.once
def test_fifty_stalled_uploads_delay_no_move(server):
    player = server.visitor()
    player.tres()
    with ExitStack() as stack:
        stalled = [
            stack.enter_context(upload(server, b"Content-Length: 99", b"x")) for _ in range(50)
        ]
        assert player.play(4).status == 200
        # The move was answered while every one of them still waited.
        for connection in stalled:
            connection.setblocking(False)
            with pytest.raises(BlockingIOError):
                connection.recv(1)


@pytest.mark.parametrize(
    ("header", "body"),
    [
        (b"Content-Length: 999999999", b""),
        (b"Transfer-Encoding: chunked", b"11000\r\n" + b"x" * 0x11000),
    ],
    ids=["declared", "chunked"],
)
@pytest.mark.once
def test_a_large_body_is_refused_before_it_has_all_arrived(server, header, body):
    with upload(server, header, body) as connection:
        assert connection.recv(12) == b"HTTP/1.1 413"


def first_message(method, path):
    """How the ASGI application begins to answer a client that never sends anything."""
    sent = []

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": method, "path": path, "headers": [(b"host", b"localhost")]}
    asyncio.run(asyncio.wait_for(asgi.application(scope, asyncio.Future, send), 5))
    return sent[0]


def test_a_body_that_never_arrives_is_given_up(monkeypatch):
    monkeypatch.setattr(bridge, "BODY_SECONDS", 0.01)
    assert first_message("POST", "/createGame")["status"] == 408


def test_past_the_cap_a_stream_is_left_to_django_to_answer_once(monkeypatch):
    async def django(scope, receive, send):
        await send({"status": "polled"})

    monkeypatch.setattr(asgi, "django", django)
    monkeypatch.setattr(asgi.watcher, "streams", watcher.MOST_STREAMS)
    assert first_message("GET", f"/live/dados.table/{'0' * 32}/version") == {"status": "polled"}


def test_a_stream_checks_the_host_and_carries_only_versions(server):
    player = server.visitor()
    live = server.visitor().get(player.tres().path).value("data-live")
    with Stream(server.port, live, host="elsewhere.example") as stream:
        assert stream.status() == 400
    with Stream(server.port, live) as stream:
        assert stream.version() == 0
        player.play(4)
        assert stream.version() == 1
    with Stream(server.port, f"/live/dados.table/{'0' * 32}/version") as stream:
        assert (stream.version(), stream.version()) == (-1, None)


@pytest.mark.parametrize("path", ["/", "/admin/login/", "/nada"])
@pytest.mark.once
def test_every_page_has_the_strict_policy(server, path):
    policy = server.visitor().get(path).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy


@pytest.mark.once
def test_a_moves_reply_is_small(server):
    player = server.visitor()
    player.tres()
    assert max(player.play(cell).size for cell in (0, 1, 2, 4, 3, 5, 7, 6, 8)) <= 2000


@pytest.mark.parametrize(
    ("environment", "second"),
    [
        ({}, 429),
        ({"RECREO_URL": "http://recreo.test"}, 200),
        ({"RECREO_URL": "http://recreo.test", "RECREO_TRUSTED_PROXIES": "127.0.0.9"}, 429),
    ],
)
@pytest.mark.once
def test_forwarded_addresses_count_only_from_a_trusted_proxy(new_server, environment, second):
    server = new_server(RECREO_RATE_LIMIT="1", **environment).start()
    pupils = [server.visitor(headers={"X-Forwarded-For": f"127.0.1.{n}"}) for n in (1, 2)]
    assert [pupil.tres().status for pupil in pupils] == [200, second]


@pytest.mark.once
def test_the_deployment_check_leaves_only_the_domain_owners_choices(new_server):
    result = new_server(RECREO_URL="https://recreo.example.org").manage("check", "--deploy")
    assert re.findall(r"\((\w+\.\w+)\)", result.stderr) == ["security.W005", "security.W021"]


@contextmanager
def nginx(folder, port, plain_port, upstream):
    """Debian's nginx, with the configuration that the docs give, on local ports and paths."""
    site = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.S)[1]
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":3000", f":{upstream}")
    site = site.replace("listen 80", f"listen 127.0.0.1:{plain_port}")
    site = site.replace("/etc/letsencrypt/live/recreo.example.org", str(folder))
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
    certify += " -keyout privkey.pem -out fullchain.pem"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    temporary = "".join(
        f"{kind}_temp_path {folder};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    main = "daemon off; master_process off; pid nginx.pid; events {}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log visits; {temporary} {site} }}")
    command = [NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    assert b"[warn]" not in subprocess.check_output([*command, "-t"], stderr=subprocess.STDOUT)
    with subprocess.Popen(command) as process:
        try:
            yield
        finally:
            process.terminate()


NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")


@pytest.mark.skipif(not NGINX, reason="needs nginx")
@pytest.mark.once
def test_behind_nginx_people_move_log_in_and_get_live_updates(new_server, tmp_path):
    port, plain_port = free_port(), free_port()
    origin = f"https://localhost:{port}"
    server = new_server(RECREO_URL=origin).start()
    name, password = server.create_admin()
    assert server.visitor().send("GET", "/", None).headers["Location"] == f"{origin}/"

    with nginx(tmp_path, port, plain_port, server.port):
        tls = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        x, o = (
            Visitor(
                port, {"Origin": origin}, lambda: HTTPSConnection("localhost", port, context=tls)
            )
            for _ in "XO"
        )
        home = eventually(lambda: x.get("/"))
        assert ["Secure" in cookie for cookie in home.headers.get_all("Set-Cookie")] == [True, True]
        plain = Visitor(plain_port).send("GET", "/dados/?a=1", None)
        assert plain.headers["Location"] == "https://recreo.example.org/dados/?a=1"
        assert "max-age" in home.headers["Strict-Transport-Security"]
        game = x.tres(opponent="online")
        assert game.value("data-invite") == origin + game.path
        with Stream(
            port,
            game.value("data-live"),
            wrap=lambda s: tls.wrap_socket(s, server_hostname="localhost"),
        ) as stream:
            assert stream.version() == 0
            o.get(game.path)
            o.act("join")
            assert stream.version() == 1
        x.reload()
        assert x.play(4).marks == {4: "X"}
        assert (
            x.post("/admin/login/?next=/admin/", username=name, password=password).path == "/admin/"
        )
    assert (tmp_path / "visits").read_text() == ""


def test_signing_out_ends_the_other_devices_streams(server):
    first, second = server.visitor(), server.visitor()
    live = first.tres(opponent="online").value("data-live")
    second.post(first.post("/perfil/link").path)
    with Stream(server.port, live, cookies=second.cookies) as stream:
        assert stream.version() == 0
        first.post("/perfil/sign-out")
        assert list(iter(stream.version, None))[-1] == -1
    with Stream(server.port, live, cookies=first.cookies) as stream:
        assert stream.version() == 0


@pytest.mark.once
def test_two_sites_on_one_host_each_keep_their_players(server, new_server):
    here, there = server.visitor(), new_server().start().visitor()
    there.cookies = here.cookies
    for visitor in (here, there):
        visitor.tres()
    assert here.play(4).status == there.play(4).status == 200
