"""Up to four pupils on one device."""

import re

import pytest

from config.classroom.models import Pupil
from config.core import limits
from tests.classroom.test_lesson import every_game, move
from tests.claveseccreta.test_daily import finish
from tests.rooms import begin, enter, finish_round, free_names, pupil_id, results
from tresenraya.models import Pairing


def add(device, host, name):
    return device.post(f"{host.path}partner", partner=name)


@pytest.fixture
def tablet(host, come):
    """Ana's device, which Beto shares."""
    (tablet,) = come("Ana")
    assert "Beto" in add(tablet, host, "beto").words
    return tablet


@every_game
def test_partners_play_one_board_and_each_gets_its_points(host, tablet, luis, game):
    assert free_names(luis.get(host.path)) == ["Carla", "Íñigo"]
    begin(host, [tablet], game)
    assert (host.page.values("data-pupil"), "Ana + Beto" in host.page.words) == (["Ana"], True)
    if game == "tresenraya":
        tablet.play(min(set(range(9)) - set(tablet.page.marks)))
    else:
        move(tablet, game)
    finish_round(host)
    table = results(host)
    assert table["Ana"] == table["Beto"] != [None]
    assert host.get(f"{host.path}resultados/").words.count("En equipo") == 2
    assert host.get(f"{host.path}alumnos/{pupil_id(host, 'Beto')}/ronda/1/").path == tablet.path


def test_a_device_takes_three_partners_who_play_nowhere_else(host, tablet, come):
    come("Carla")
    names = ("Beto", "Carla", "Ana", "Íñigo", "Noa", "Zoe")
    assert [add(tablet, host, name).status for name in names] == [200, 422, 422, 200, 200, 422]
    assert "5 personas" in host.reload().words


def test_teams_are_for_one_day(host, tablet, clock):
    clock.wait(days=1)
    host.reload()
    enter(tablet, host, "Ana")
    begin(host, [tablet], "claveseccreta")
    finish(tablet, 0)
    assert results(host)["Beto"] == [None]


@pytest.mark.parametrize("change", ["is dropped", "is removed", "gets a device"])
def test_a_partner_who_goes_in_mid_round_has_one_score(host, tablet, luis, change):
    begin(host, [tablet], "claveseccreta")
    beto = pupil_id(host, "Beto")
    if change == "is dropped":
        tablet.post(f"{host.path}release", pupil=beto)
        assert enter(luis, host, "Beto").state == "playing"
        finish(luis, 1)
    elif change == "is removed":
        host.act("expel", pupil=beto)
    else:
        assert enter(luis, host, "Beto").status == 422
        host.act("grant", mark=luis.act("ask", nickname="Beto").value("data-request"))
    tablet.get(host.path)
    finish(tablet, 1)
    host.act("readmit", pupil=beto)
    assert results(host)["Beto"] == [9]


def test_a_partner_added_after_the_win_gets_nothing_for_it(host, come):
    ana, _ = devices = come("Ana", "Carla")
    begin(host, devices, "claveseccreta")
    add(ana, host, "Beto")
    finish(ana, 0)
    add(ana, host, "Íñigo")
    finish_round(host)
    assert results(host) == {"Ana": [10], "Beto": [10], "Carla": [None], "Íñigo": [None]}


def test_teams_change_between_rounds_and_nobody_meets_a_partner(host, come):
    ana, beto, carla = come("Ana", "Beto", "Carla")
    begin(host, [], "tresenraya")
    finish_round(host)
    beto.post(f"{host.path}leave")
    assert add(ana, host, "Beto").status == 200
    for device in (ana, carla):
        device.post(f"{host.path}join")
    begin(host, [], "tresenraya")
    (pairing,) = Pairing.objects.filter(round__number=2)
    assert {entry.nickname for entry in pairing.entries.values()} == {"Ana", "Carla"}
    assert re.search("Ana \\+ Beto", host.page.words)


@pytest.mark.parametrize("as_partners", [True, False])
def test_names_typed_and_let_go_leave_nothing_in_the_register(host, come, as_partners):
    (tablet,) = come("Ana")
    if not as_partners:
        tablet.post(f"{host.path}release", pupil=pupil_id(host, "Ana"))
    for number in range(3):
        assert (add if as_partners else enter)(tablet, host, f"Peque {number}").status == 200
        tablet.post(f"{host.path}release", pupil=Pupil.objects.last().pk)
    assert Pupil.objects.count() == 4


def test_partners_count_against_the_rate_limit(host, tablet, settings):
    settings.NEW_GAMES_PER_MINUTE = 1
    limits.limiter.storage.reset()
    assert [add(tablet, host, name).status for name in ("Noa", "Zoe")] == [200, 429]
