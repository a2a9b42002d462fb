from types import SimpleNamespace

import pytest
from django.core.exceptions import ImproperlyConfigured

from config import environment
from config.server import network


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" HTTPS://Juegos.Example.org/ ", "https://juegos.example.org"),
        ("https://a.example:443", "https://a.example"),
        ("http://aula:3000", "http://aula:3000"),
        ("http://Niños.example:3000", "http://xn--nios-hqa.example:3000"),
        ("", ""),
    ],
)
def test_the_public_address_is_spelled_as_browsers_spell_it(monkeypatch, typed, url):
    monkeypatch.setenv("RECREO_URL", typed)
    assert environment.public_url() == url


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("RECREO_URL", "juegos.example.org", environment.public_url),
        ("RECREO_URL", "https://example.org/recreo", environment.public_url),
        ("RECREO_URL", "https://example.org:x", environment.public_url),
        ("RECREO_URL", "https://ana@example.org", environment.public_url),
        ("RECREO_TRUSTED_PROXIES", "nginx", lambda: environment.trusted_proxies("")),
        ("RECREO_TIME_ZONE", "Madrid", environment.time_zone),
        ("RECREO_DEBUG", "maybe", lambda: environment.flag("RECREO_DEBUG")),
        ("RECREO_RATE_LIMIT", "-1", lambda: environment.number("RECREO_RATE_LIMIT", 1)),
        ("RECREO_DATA_DIR", __file__, environment.data_folder),
        (
            "DATABASE_URL",
            "mysql://localhost/recreo",
            lambda: environment.database(environment.data_folder()),
        ),
        ("DATABASE_URL", "nonsense", lambda: environment.database(environment.data_folder())),
    ],
)
def test_a_wrong_setting_is_named(monkeypatch, name, value, read):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name):
        read()


def test_each_data_folder_gets_a_private_key_of_its_own(tmp_path_factory):
    one, other = tmp_path_factory.mktemp("one"), tmp_path_factory.mktemp("other")
    assert (
        environment.secret_key(one) == environment.secret_key(one) != environment.secret_key(other)
    )
    assert (one / "secret_key").stat().st_mode & 0o077 == 0


def test_the_wifi_address_comes_before_virtual_ones(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "169.254.3.4",
        "wlan0": "192.168.1.20",
    }
    adapters = [
        SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip, network_prefix=24)])
        for n, ip in found.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert network.lan_addresses() == ["192.168.1.20", "172.17.0.1"]
