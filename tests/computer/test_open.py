"""`open` as a process: its port, its link, a second double click, and stopping."""

import socket

from tests.computer.opening import OPEN, follow, launch, links


def test_one_server_on_a_port_that_is_free_and_remembered(new_server):
    server = new_server("--port", "{port}", command=OPEN)
    with socket.create_server(("127.0.0.1", taken := server.port)):
        link = launch(server)
    assert server.port != taken
    owner = server.visitor()
    assert follow(owner, link).path == "/ordenador/"

    second = server.manage("open", "--no-browser", check=True)
    assert "ya estaba en marcha" in second.stdout
    assert follow(server.visitor(), *links(second.stdout)).status == 200
    server.process.terminate()
    assert server.process.wait(30) == 0
