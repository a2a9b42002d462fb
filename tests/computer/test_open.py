"""`open` as a process: its port, a second double click, its failures, and stopping."""

import socket
from urllib.parse import urlsplit

import pytest

from config.computer import wording
from tests.computer.opening import OPEN, follow, launch, links
from tests.servers import eventually
from tests.visitors import Stream

pytestmark = pytest.mark.once


def test_two_double_clicks_make_one_server_on_a_free_port_that_is_remembered(new_server, tmp_path):
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" >> {tmp_path}/tabs\n')
    browser.chmod(0o700)
    settings = {"command": [*OPEN[:-1], "--port", "{port}"], "BROWSER": str(browser), "LC_ALL": "C"}
    clicks = [new_server(**settings), new_server(**settings)]
    clicks[1].command, taken = clicks[0].command, clicks[0].port
    with socket.create_server(("127.0.0.1", taken)):
        for click in clicks:
            click.launch()
        [second] = eventually(lambda: [c for c in clicks if c.process.poll() is not None], 180)
        eventually(lambda: len(links((tmp_path / "tabs").read_text())) == 2, 180)
    [server], tabs = set(clicks) - {second}, links((tmp_path / "tabs").read_text())
    assert (second.process.returncode, "ya estaba en marcha" in second.output) == (0, True)
    assert set(tabs) == {*links(server.output), *links(second.output)}
    [server.port] = {urlsplit(tab).port for tab in tabs}
    assert server.port != taken
    owners = [server.visitor(), server.visitor()]
    assert [follow(*pair).path for pair in zip(owners, tabs, strict=True)] == ["/ordenador/"] * 2

    # Stopping ends the streams, and leaves the day's copy.
    with Stream(server.port, owners[0].tres(opponent="online").value("data-live")) as stream:
        assert stream.version() == 0
        assert "Recreo está apagado" in owners[0].post("/ordenador/stop").words
        assert stream.version() is None
    assert server.process.wait(30) == 0
    assert len(server.output.splitlines()) == 4

    # The next start finds the data damaged. It takes that copy, the same port and the same owner.
    (server.folder / "gamers.sqlite3").write_bytes(b"\0" * 9000)
    server.command, port = OPEN, server.port
    launch(server)
    assert server.port == port
    assert "Los datos estaban dañados" in owners[0].get("/ordenador/").words
    assert owners[0].reload().state == "waiting"
    assert [*server.folder.glob("copies/damaged-*/gamers.sqlite3")]


def test_beside_serve_it_leads_to_a_page_that_cannot_steer_the_server(server):
    owner = server.visitor()
    page = follow(owner, *links(server.manage("open", "--no-browser", check=True).stdout))
    assert "funciona ahora como servidor" in page.words
    assert owner.post("/ordenador/stop").status == 409


def test_a_newer_recreos_data_leaves_one_sentence(new_server):
    server = new_server(LC_ALL="", LC_MESSAGES="", LANGUAGE="", LANG="es_MX.UTF-8")
    server.query("INSERT INTO django_migrations VALUES (NULL, 'dados', '9999_later', 0)")
    result = server.manage("open", "--no-browser")
    [sentence] = (result.stdout + result.stderr).splitlines()
    assert result.returncode == 1
    assert sentence.startswith("Estos datos son de un Recreo más nuevo")


@pytest.mark.parametrize(
    ("name", "language"),
    [("es_CO.UTF-8", "es"), ("ca_ES", "es"), ("en_GB", "en"), ("fr_FR", "en"), ("C", "es")],
)
def test_its_lines_are_in_the_computers_language(monkeypatch, name, language):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", name)
    assert wording.language() == language
