"""A lesson's record stays true when children make mistakes, and nobody ends it."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from config.classroom.models import Classroom, Entry, Lesson, Pupil, Round
from tests.classroom.test_lesson import every_game, move, opener
from tests.claveseccreta.test_daily import board_of, finish
from tests.keys import wrong_guesses
from tests.rooms import (
    attendance,
    begin,
    enter,
    finish_round,
    free_names,
    not_me,
    pupil_id,
    results,
    totals,
)
from tests.tresenraya.test_online import take_turns

NOBODY = {"Ana": 0, "Beto": 0, "Carla": 0, "Íñigo": 0}


def add(device, host, name):
    return device.post(f"{host.path}partner", htmx=True, partner=name)


def next_week(host, clock):
    clock.wait(days=7)
    return host.reload()


@pytest.mark.both
def test_a_muddled_lesson_is_a_week_later_what_anyone_in_the_room_saw(host, come, clock):
    ana, tablet = come("Beto", "Carla")  # Ana taps the name of Beto, who is off sick
    add(tablet, host, "Noa")
    begin(host, [ana, tablet], "claveseccreta")
    finish(ana, 0)
    finish(tablet, 2)
    begin(host, [ana, tablet], "dados")
    ana.act("predict", prediction=7)
    not_me(ana, host, "Beto")
    assert "Predicción: 7" in enter(ana, host, "Ana").words
    tablet.post(f"{host.path}release", pupil=pupil_id(host, "Noa"))  # there is no Noa
    assert add(tablet, host, "Íñigo").status == 200  # who has just come in
    tablet.get(host.path)
    tablet.act("predict", prediction=6)

    assert next_week(host, clock).state == "waiting"
    assert totals(host) == {"Ana": 20, "Carla": 16, "Íñigo": 8, "Beto": 0}
    assert attendance(host) == {"Ana": 1, "Carla": 1, "Íñigo": 1, "Beto": 0}
    assert (host.page.values("data-pupil"), ana.reload().state) == ([], "won")


@every_game
def test_a_round_never_outlives_its_lesson(host, come, clock, game):
    begin(host, devices := come("Ana", "Beto"), game)
    move(player := opener(devices), game)
    began = timezone.now()
    clock.wait(days=7)
    assert move(player, game).status == 409
    assert Round.objects.get().closed_at < began + timedelta(minutes=1)
    assert next_week(host, clock).values("data-pupil") == []
    come("Carla")
    assert attendance(host) == NOBODY | {"Ana": 1, "Beto": 1, "Carla": 1}


def test_nobody_forfeits_for_the_hours_after_the_bell(host, come, clock):
    begin(host, devices := come("Ana", "Beto"), "tresenraya")
    x = opener(devices)
    take_turns((x, 0), (next(one for one in devices if one is not x), 4))
    next_week(host, clock)
    assert totals(host) == NOBODY | {"Ana": 5, "Beto": 5}


def test_the_code_lasts_while_anyone_acts_and_midnight_makes_no_second_lesson(host, come, clock):
    clock.set(2026, 3, 24, 22)
    code = host.reload().value("data-code")
    begin(host, devices := come("Ana"), "claveseccreta")
    for guess in wrong_guesses(board_of(devices[0]).puzzle.secret, 3):
        clock.wait(hours=2)
        assert devices[0].guess(guess).status == 200
    assert (host.reload().value("data-code"), Lesson.objects.count()) == (code, 1)
    clock.wait(hours=3)
    assert devices[0].get(f"/unirse?code={code}").status == 422


def test_she_ends_a_lesson_and_another_on_that_day_starts_level(host, come):
    begin(host, devices := come("Ana", "Beto"), "claveseccreta")
    finish(devices[0], 0)
    ended = [host.act("dismiss") for _ in range(2)][-1]
    assert ("ha terminado" in ended.words, ended.value("data-code")) == (True, None)
    assert re.search("Fin de la clase.*10 pts", devices[0].get(host.path).words)
    way_back = host.get(f"{host.path}resultados/").values("href")[-1]
    assert host.send("GET", way_back, None).value("data-code") is None
    assert host.reload().state == "waiting"
    enter(devices[1], host, "Beto")
    assert attendance(host) == NOBODY | {"Ana": 1, "Beto": 2}
    assert results(host) == {name: [] for name in NOBODY}


@pytest.mark.parametrize("game", ["claveseccreta", "tresenraya", "dados"])
def test_a_phone_says_that_the_lesson_has_ended(host, come, game):
    begin(host, [phone := come("Ana")[0]], game)
    assert "La clase ha terminado" not in phone.reload().words
    host.act("dismiss")
    assert "La clase ha terminado" in phone.reload().words


def test_a_lesson_ended_by_a_slip_goes_on_with_everyone_in_their_seat(host, come):
    come("Ana")
    host.act("dismiss")
    assert host.act("dismiss", on=0).values("data-pupil") == ["Ana"]
    assert Lesson.objects.get().ended_at is None


def test_a_lesson_to_which_nobody_came_leaves_no_trace(host, come, clock):
    not_me(come("Ana")[0], host, "Ana")
    next_week(host, clock)
    host.act("dismiss")
    assert not Lesson.objects.exists()
    assert attendance(host) == NOBODY


@pytest.mark.parametrize("days", [-365, 365])
def test_a_clock_that_is_set_right_leaves_one_lesson_with_everyone_in(host, come, clock, days):
    begin(host, devices := come("Ana"), "claveseccreta", minutes=5)
    before = timezone.now()
    clock.wait(days=days)
    if days > 0:
        Classroom.give_back(before, timezone.now())  # as the running server does
    assert 290 < int(devices[0].reload().value("data-countdown")) <= 300
    assert finish(devices[0], 0).state == "won"
    assert Lesson.objects.get().day == timezone.localdate()


@every_game
@pytest.mark.parametrize("by_the_host", [False, True])
def test_a_wrong_name_keeps_nothing_and_the_device_keeps_its_game(host, come, game, by_the_host):
    begin(host, [tablet := come("Beto")[0]], game)
    own = tablet.path
    move(tablet, game) if game != "tresenraya" else tablet.play(
        min({*range(9)} - {*tablet.page.marks})
    )
    not_me(host if by_the_host else tablet, host, "Beto")
    assert free_names(tablet.reload()) == list(NOBODY)
    assert enter(tablet, host, "Ana").path == own
    finish_round(host)
    assert (results(host)["Beto"], results(host)["Ana"] != [None]) == ([None], True)
    assert attendance(host) == NOBODY | {"Ana": 1}


def test_another_player_of_the_same_device_gets_no_second_game(host, come):
    begin(host, devices := come("Ana", "Beto"), "claveseccreta")
    devices[0].guess("01234")
    not_me(devices[0], host, "Ana")
    devices[0].post("/perfil/add", newcomer="Otra")
    assert "ya ha jugado esta ronda" in enter(devices[0], host, "Ana").words
    assert Entry.objects.count() == 2


def test_a_grant_taken_back_leaves_the_name_what_it_had_earned(host, come, luis):
    begin(host, [ana := come("Ana")[0]], "claveseccreta")
    finish(ana, 1)
    luis.get(host.path)
    host.act("grant", mark=luis.act("ask", nickname="Ana").value("data-request"))
    not_me(luis, host, "Ana")
    enter(luis, host, "Beto")
    assert totals(host) == NOBODY | {"Ana": 9}
    assert attendance(host) == NOBODY | {"Ana": 1, "Beto": 1}


def test_partners_keep_their_points_when_the_devices_name_was_wrong(host, come):
    (tablet,) = come("Beto")
    add(tablet, host, "Carla")
    add(tablet, host, "Ana")
    begin(host, [tablet], "claveseccreta")
    finish(tablet, 0)
    not_me(tablet, host, "Beto")
    assert "Ana + Carla" in enter(tablet, host, "Ana").words
    assert totals(host) == NOBODY | {"Ana": 10, "Carla": 10}


def test_whoever_changes_team_twice_has_one_entry(host, come):
    begin(host, tablets := come("Ana", "Beto"), "claveseccreta")
    for tablet in (*tablets, tablets[0]):
        not_me(host, host, "Carla")
        add(tablet, host, "Carla")
    for tablet, misses in zip(tablets, (1, 3), strict=True):
        tablet.get(host.path)
        finish(tablet, misses)
    assert results(host)["Carla"] == [9]


def test_a_locked_room_gives_a_device_only_the_name_that_it_last_had(host, come, clock):
    (tablet,) = come("Ana")
    add(tablet, host, "Beto")
    next_week(host, clock)
    host.act("lock")
    assert [enter(tablet, host, name).status for name in ("Carla", "Noa", "Ana")] == [403, 403, 200]
    assert [add(tablet, host, name).status for name in ("Carla", "Beto")] == [403, 200]
    not_me(tablet, host, "Ana")
    assert [enter(tablet, host, name).status for name in ("Carla", "Ana")] == [403, 200]


def test_only_the_host_renames_a_pupil_of_an_earlier_lesson(host, come, clock, luis):
    (tablet,) = come("Zenobia")
    assert tablet.act("rename", name="Zoe").status == 200
    for device in (luis, tablet):
        next_week(host, clock)
        assert "Corregir el nombre" not in enter(device, host, "Zoe").words
        assert device.act("rename", name="Caca").status == 403


def test_a_name_typed_by_mistake_leaves_the_register(host, come):
    not_me(come("Anna")[0], host, "Anna")
    assert Pupil.objects.count() == 4


def test_one_guess_is_no_skill_and_nobody_is_first_with_nothing(host, come):
    begin(host, devices := come("Ana", "Beto"), "claveseccreta")
    devices[0].guess("01234")
    assert "Puesto" not in (finish_round(host), devices[0].reload())[1].words
    page = host.get(f"{host.path}resultados/")
    assert (page.values("data-skill"), "Ana López García – 0" in page.words) == ([], True)


def test_a_guess_that_overlooks_several_clues_is_one_slip_of_the_first_kind(
    host, come, monkeypatch
):
    monkeypatch.setattr("claveseccreta.rules.new_secrets", lambda count, *_: ["10345"] * count)
    begin(host, devices := come("Ana"), "claveseccreta")
    devices[0].guess("10346", "20364", "10345")  # drops the 1, moves the 4 and uses the 6 again
    host.reload()
    assert Entry.objects.get().slips == ["dropped_hit"]


def test_a_pupil_sees_their_total_and_their_place_only_on_the_podium(host, come):
    begin(host, devices := come("Ana", "Beto", "Carla", "Íñigo", "Noa"), "claveseccreta")
    for misses, device in enumerate(devices):
        finish(device, misses)
    assert [device.reload().value("data-place") for device in devices] == [*"123", None, None]
    assert "Hoy: 7 pts" in devices[3].page.words
    begin(host, devices, "dados")
    assert "Hoy llevas 7 puntos" in devices[3].page.words


def test_a_latecomer_is_tapped_into_a_team_and_the_panel_stays_open(host, come):
    begin(host, [tablet := come("Ana")[0]], "claveseccreta")
    assert re.findall(r'name="partner"\s+value="(\w+)"', tablet.page.text) == [*NOBODY][1:]
    for name in ("Beto", "Carla"):
        reply = add(tablet, host, name)
        assert reply.headers["HX-Retarget"] == "#seat" and re.search(
            r'id="team"\s+open', reply.text
        )
    finish(tablet, 0)
    assert totals(host) == dict.fromkeys(NOBODY, 10) | {"Íñigo": 0}


def test_a_pause_stops_moves_and_every_clock(host, come, clock):
    begin(host, devices := come("Ana", "Beto"), "tresenraya", minutes=2)
    x = opener(devices)
    o = next(one for one in devices if one is not x)
    take_turns((x, 0), (o, 4))
    host.act("pause")
    clock.wait(minutes=10)
    assert "En pausa" in x.reload().words and "Reclamar" not in o.reload().words
    assert (x.play(1).status, o.act("claim").status) == (422, 422)
    assert 110 < int(host.act("pause", on=0).value("data-countdown")) <= 120
    assert o.act("claim").status == 422
    assert x.play(1).status == 200


def test_two_hosts_who_add_a_minute_at_once_add_one(host, come):
    begin(host, come("Ana"), "dados", minutes=1)
    version = host.page.value("data-version")
    assert [host.act("minute", version=version).status for _ in range(2)] == [200, 409]
    assert 110 < int(host.page.value("data-countdown")) <= 120


def test_the_code_and_its_qr_stay_on_the_projector_in_a_round(host, come):
    code = host.reload().value("data-code")
    begin(host, come("Ana"), "dados")
    assert (host.page.value("data-code"), f"/qr{host.path}" in host.page.values("src")) == (
        code,
        True,
    )
