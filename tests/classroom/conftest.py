import pytest

from tests.clock import Clock
from tests.rooms import enter, paste


@pytest.fixture
def clock():
    with Clock() as clock:
        yield clock


@pytest.fixture
def host(clock, new_visitor):
    """The host of a room with a register of four, on a Monday."""
    host = new_visitor()
    host.post("/sala/", title="5.º B")
    paste(host, "Ana López García", "Beto Ruiz", "Carla Sanz", "Íñigo Vega")
    return host


@pytest.fixture
def come(host, new_visitor):
    """Brings pupils in, each on a new device."""

    def come(*nicknames):
        devices = [new_visitor() for _ in nicknames]
        for device, nickname in zip(devices, nicknames, strict=True):
            assert enter(device, host, nickname).status == 200
        return devices

    return come
