"""The switch for phones, and the address that follows the network."""

from types import SimpleNamespace

import pytest
import segno

from config.server import network
from tests.computer import namespaces
from tests.computer.namespaces import Machine
from tests.computer.opening import OPEN, follow, launch
from tests.servers import eventually

pytestmark = pytest.mark.once

HOME, SCHOOL, VPN = "192.168.1.20", "172.20.0.9", "10.8.0.2"


@pytest.fixture
def machines():
    if not namespaces.are_allowed():
        pytest.skip("needs network namespaces, with unshare, nsenter and ip")
    with Machine() as laptop, Machine(beside=laptop) as phone:
        laptop.wire("tun0", VPN, phone, "10.8.0.1")
        laptop.wire("wlan0", HOME, phone, "192.168.1.50")
        yield laptop, phone


def test_phones_come_in_when_she_says_at_the_address_that_the_laptop_has(machines, new_server):
    laptop, phone = machines
    server = new_server(command=[*laptop.inside, *OPEN])
    link = launch(server)
    owner = laptop.visitor("localhost", server.port)
    follow(owner, link)
    room = owner.post("/sala/")

    def invited_to():
        return owner.get(room.path).value("data-invite").split("/")[2].partition(":")[0]

    def is_green():
        return "ya ha entrado otro dispositivo" in owner.get("/ordenador/").words

    def is_told_to_redraw(page):
        [news] = [url for url in page.values("hx-get") if "news" in url]
        return "network" in owner.get(news).headers.get("HX-Trigger", "")

    # At first nothing listens, and the room asks in place of its QR code.
    with pytest.raises(ConnectionRefusedError):
        phone.visitor(HOME, server.port).get("/")
    assert ("Dejar entrar a los móviles" in room.words, "/qr/" in room.text) == (True, False)

    owner.post("/ordenador/phones", on=1)
    assert invited_to() == HOME
    assert laptop.visitor(HOME, server.port).get("/").status == 200
    assert not is_green()
    pupil = phone.visitor(HOME, server.port)
    assert pupil.post(f"{room.path}join", nickname="Noa").status == 200
    assert pupil.get("/ordenador/").status == 403
    assert is_green()

    for address, offered in ((VPN, VPN), ("192.0.2.1", VPN), (HOME, HOME)):
        owner.post("/ordenador/phones", address=address)
        assert invited_to() == offered

    # The laptop wakes on another Wi-Fi.
    before = owner.get(room.path)
    assert not is_told_to_redraw(before)
    laptop.ip("link delete wlan0")
    laptop.wire("wlan0", SCHOOL, phone, "172.20.0.50")
    eventually(lambda: invited_to() == SCHOOL)
    assert is_told_to_redraw(before)
    after = owner.get(room.path)
    [picture] = set(after.values("src")) - set(before.values("src"))
    drawn = segno.make_qr(after.value("data-invite")).svg_inline(light="#fff", omitsize=True)
    assert owner.get(picture).text.rstrip().split("<path")[-1] == drawn.split("<path")[-1]
    assert not is_green()

    # The choice outlasts a power cut. Taking it back also ends the connections that are open.
    server.kill()
    launch(server)
    pupil = phone.visitor(SCHOOL, server.port, keep_alive=True)
    assert pupil.get(room.path).status == 200
    owner.post("/ordenador/phones", on=0)
    assert pupil.connection.sock.recv(1) == b""
    with pytest.raises(ConnectionRefusedError):
        phone.visitor(SCHOOL, server.port).get("/")
    assert invited_to() == "localhost"
    racing = owner.act("start", activity="claveseccreta")
    assert "Terminar ronda" in racing.words
    assert ("Dejar entrar a los móviles" in racing.words, "/qr/" in racing.text) == (True, False)


@pytest.mark.parametrize("real", ["wlp3s0", "en0", "enp0s31f6", "Intel(R) Wi-Fi 6 AX201 160MHz"])
@pytest.mark.parametrize(
    ("other", "prefix"),
    [
        *((name, 24) for name in ("utun3", "wg0", "docker0", "TAP-Windows Adapter V9")),
        ("Hyper-V Virtual Ethernet Adapter", 20),
        ("Microsoft Wi-Fi Direct Virtual Adapter", 24),
        ("Fortinet SSL VPN Ethernet Adapter", 24),
        ("eth1", 32),
        ("colegio", 24),
    ],
)
def test_the_wifi_or_the_cable_comes_first(monkeypatch, real, other, prefix):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, network_prefix=bits)])
        for name, ip, bits in ((other, VPN, prefix), (real, HOME, 24))
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert network.lan_addresses() == [HOME, VPN]
