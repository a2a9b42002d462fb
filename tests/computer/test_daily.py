"""The copy that each day leaves."""

import errno
import tarfile

import pytest

from config.hosting import archives, daily
from config.people.models import Person
from tests.clock import Clock

# SQLite cannot copy a database from inside the transaction that other tests run in.
pytestmark = pytest.mark.django_db(transaction=True)


def days():
    return [path.stem.removeprefix("daily-")[7:] for path in daily.copies()]


@pytest.mark.both
def test_a_day_has_one_copy_if_anything_changed_and_seven_stay(folder, ana):
    with Clock() as clock:
        daily.update()
        assert days() == []
        for name in ("Zenobia", "Casilda"):
            ana.tres(x_name=name)
            daily.update()
        assert days() == ["2026-03-23"]
        assert b"Casilda" in daily.copies()[0].read_bytes()

        clock.wait(days=1)
        ana.get("/healthz")
        daily.update()
        assert days() == ["2026-03-23"]

        ana.post("/perfil/", name="Ana")
        for number in range(7):
            Person.objects.update(name=f"Ana {number}")
            daily.update()
            clock.wait(days=1)
        assert days() == [f"2026-03-{day}" for day in range(24, 31)]

        # The clock is a year ahead, then a year behind, and then right.
        for year in (2027, 2025, 2026):
            clock.set(year, 4, 1, 9)
            Person.objects.update(name=f"Ana {year}")
            daily.update()
    assert days()[3:] == ["2026-03-30", "2027-04-01", "2025-04-01", "2026-04-01"]


def test_the_owner_is_told_when_the_days_copy_cannot_be_made(owner, monkeypatch):
    def fill_up(target):
        raise OSError(errno.ENOSPC, "No space left on device")

    owner.tres()
    monkeypatch.setattr(archives, "write", fill_up)
    monkeypatch.setattr(daily, "keeper", daily.Keeper())
    with daily.keeper.at_work():
        pass
    assert "El disco está lleno" in owner.get("/ordenador/").alerts[0]


def test_serve_makes_it_too(new_server):
    server = new_server().start()
    server.visitor().tres()
    server.process.terminate()
    server.process.wait(30)
    [copy] = server.folder.glob("copies/daily-*")
    with tarfile.open(copy) as tar:
        assert "secret_key" in tar.getnames()
