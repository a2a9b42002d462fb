"""Erasing a person removes every name that they typed, and nobody else's."""

import pytest

from config.classroom.models import Pupil
from tests.classroom.test_teams import add
from tests.people.test_anonymise import stored
from tests.rooms import enter, pupil_id

pytestmark = pytest.mark.both


def left(*names):
    return [name for name in names if name in stored()]


def test_a_nickname_goes_with_its_typist_though_another_has_taken_it(host, come, clock):
    (tablet,) = come("Zenobia")
    clock.wait(days=7)
    host.get(host.path)
    enter(tablet, host, "Quirina")
    come("Zenobia", "Wenceslao")
    tablet.post("/perfil/erase")
    assert left("Zenobia", "Quirina", "Wenceslao") == ["Wenceslao"]


@pytest.mark.parametrize("are_random", [0, 1])
def test_a_partner_who_was_typed_goes_and_one_of_the_list_stays(host, come, are_random):
    (tablet,) = come("Ana")
    for name in ("Zenobia", "Beto"):
        add(tablet, host, name)
    host.act("nicknames", on=are_random)
    tablet.post("/perfil/erase")
    assert left("Zenobia", "Beto", "Ana", "López") == ["Beto", "Ana", "López"]


@pytest.mark.parametrize(("erased", "stays"), [(0, ["Quirina"]), (1, [])])
def test_a_corrected_nickname_is_its_correctors(host, come, erased, stays):
    devices = come("Zenobia")
    devices[0].post(f"{host.path}release", pupil=pupil_id(host, "Zenobia"))
    devices += come("Zenobia")
    assert devices[1].act("rename", name="Quirina").status == 200
    devices[erased].post("/perfil/erase")
    assert left("Quirina") == stays


@pytest.mark.parametrize("is_host", [False, True])
def test_the_host_and_a_pupil_each_take_their_own_part(host, come, is_host):
    pupil, _other = come("Zenobia", "Wenceslao")
    host.act("full-name", pupil=pupil_id(host, "Zenobia"), full_name="Quirina Ybarra")
    host.act("rename", pupil=pupil_id(host, "Wenceslao"), name="Ximeno")
    (host if is_host else pupil).post("/perfil/erase")
    kept = ["Zenobia"] if is_host else ["Quirina", "Ybarra", "Ximeno", "Beto"]
    names = str(Pupil.objects.values_list("nickname", "given", "family"))
    assert [n for n in ("Zenobia", "Quirina", "Ybarra", "Ximeno", "Beto") if n in names] == kept


@pytest.mark.parametrize("is_granted", [False, True])
def test_a_name_that_asked_for_a_seat_goes(host, luis, is_granted):
    host.act("lock")
    mark = luis.post(f"{host.path}ask", nickname="Zenobia").value("data-request")
    if is_granted:
        assert host.act("grant", mark=mark).status == 200
    assert left("Zenobia")
    luis.post("/perfil/erase")
    assert not left("Zenobia")
