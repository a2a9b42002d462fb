"""A pupil is a line of the register, which a device borrows for a lesson."""

import re

import pytest

from tests.classroom.test_lesson import every_game, move, opener
from tests.claveseccreta.test_daily import board_of, finish
from tests.people.test_anonymise import anonymise, stored
from tests.rooms import (
    begin,
    book,
    enter,
    finish_round,
    free_names,
    paste,
    pupil_id,
    results,
    totals,
)

NAMES = ["Ana", "Beto", "Carla", "Íñigo"]


def test_a_list_pasted_again_adds_only_who_is_new(host, ana):
    said = paste(host, "LOPEZ GARCIA, ANA", "Beto Ruiz", "Lucía García", "Lucía García").words
    assert "Se han añadido 2 alumnos. 2 ya estaban." in said
    assert "añadido 0 alumnos" in paste(host, "Lucía García", "Lucía García").words
    assert free_names(ana.get(host.path)) == [*NAMES, "Lucía G.", "Lucía G. 2"]


def test_full_names_are_the_hosts_alone_even_under_random_nicknames(host, come):
    host.act("nicknames")
    (ana,) = come("ana")
    begin(host, [ana], "claveseccreta")
    finish(ana, 0)
    assert not re.search("López|Ruiz", ana.page.text + host.reload().text + ana.get("/").text)
    assert "Ana" not in host.page.words
    assert "Ana López García" in host.get(f"{host.path}resultados/").words
    assert book(host)["Totales"]["C2"].value == "López García"


def test_the_rooms_name_shows_everywhere_and_can_be_changed(host, ana):
    assert host.post(f"{host.path}alumnos/", title="x" * 25).status == 422
    host.post(f"{host.path}alumnos/", title="6/A “Ñu”")
    for page in (host.reload(), host.get("/partidas/"), ana.get(host.path)):
        assert "6/A “Ñu”" in page.words
    header = host.get(f"{host.path}resultados.xlsx").headers["Content-Disposition"]
    assert header.endswith("resultados%206-A%20%E2%80%9C%C3%91u%E2%80%9D.xlsx")
    assert book(host).properties.title == "6/A “Ñu”"


def test_an_archived_room_has_no_round_or_seats_until_it_is_taken_out(host, come, luis):
    begin(host, come("Ana"), "dados")
    assert "Sala archivada" in host.act("archive").words
    assert (host.act("start").status, enter(luis, host, "Beto").status) == (422, 403)
    assert "Archivada" in host.get("/partidas/").words
    host.act("archive", on=0)
    assert enter(luis, host, "Beto").status == 200


@every_game
def test_on_another_day_and_device_a_pupil_has_their_points_and_no_earlier_game(
    host, come, clock, game
):
    begin(host, devices := come("Ana", "Beto"), game)
    monday = opener(devices)
    name = re.search(r"No soy (\w+)", monday.page.words)[1]
    move(monday, game)
    finish_round(host)
    points, old_game = totals(host)[name], monday.path
    clock.wait(days=1)
    host.reload()
    (tuesday,) = come(name)
    assert (tuesday.path, "Puesto" in tuesday.page.words) == (host.path, False)
    assert "Puesto" not in tuesday.get(old_game).words
    assert "Ir a la clase de hoy" in monday.reload().words
    assert totals(host)[name] == points


def test_a_school_tablet_asks_who_is_there_and_offers_its_last_pupil_first(host, come, clock):
    (tablet,) = come("Carla")
    begin(host, [tablet], "claveseccreta")
    finish(tablet, 1)
    mondays = tablet.path
    clock.wait(days=1)
    assert host.reload().values("data-pupil") == []
    assert free_names(tablet.get(host.path)) == ["Carla", "Ana", "Beto", "Íñigo"]
    assert host.act("start").status == 422
    assert "Juegas como Beto" in enter(tablet, host, "Beto").words
    assert tablet.get(mondays).value("data-secret")
    begin(host, [tablet], "claveseccreta")
    finish(tablet, 0)
    assert totals(host) == {"Beto": 10, "Carla": 9, "Ana": 0, "Íñigo": 0}


def test_with_no_lesson_on_there_are_no_names_and_no_seats(host, come, clock, luis):
    (ana,) = come("Ana")
    clock.wait(days=6)
    for device in (ana, luis):
        page = device.get(host.path)
        assert "no hay clase" in page.words
        assert not re.search("Ana|Beto|nickname", page.words + str(page.values("name")))
        assert enter(device, host, "Ana").status == enter(device, host, "Noa").status == 403


@pytest.mark.parametrize("night", [(2026, 3, 23, 23, 58), (2026, 10, 25, 1, 58)])
def test_a_lesson_goes_on_past_midnight_and_a_change_of_the_clocks(host, come, clock, night):
    clock.set(*night)
    host.reload()
    ana, beto = come("Ana", "Beto")
    ana.post(f"{host.path}partner", partner="Carla")
    begin(host, [ana, beto], "claveseccreta")
    clock.wait(minutes=70)
    finish(ana, 0)
    assert "Hoy: 9 pts" in finish(beto, 1).words
    begin(host, [ana, beto], "claveseccreta")
    for device in (ana, beto):
        finish(device, 0)
    assert totals(host) == {"Ana": 20, "Carla": 20, "Beto": 19, "Íñigo": 0}


def test_a_name_in_use_is_asked_for_and_a_grant_is_for_the_mark_shown(host, come, luis, eva):
    come("Íñigo")
    marks = []
    for device, typed in ((luis, "inigo"), (eva, "ÍÑIGO VEGA")):
        assert "Pedir mi sitio" in enter(device, host, typed).words
        marks.append(device.act("ask", nickname=typed).value("data-request"))
    assert luis.act("ask", nickname="Íñigo").value("data-request") == marks[0]
    assert host.reload().values("data-request") == marks
    assert host.act("grant", pupil=pupil_id(host, "Íñigo")).status == 409
    assert [host.act("grant", mark=marks[0]).status for _ in range(2)] == [200, 409]
    assert "Juegas como Íñigo" in luis.reload().words
    assert "No te han dado" in eva.reload().words


@pytest.mark.parametrize("name", ["Beto", "Noa"])
def test_a_device_that_is_new_to_a_locked_room_needs_a_grant(host, luis, name):
    host.act("lock")
    refused = enter(luis, host, name)
    assert (refused.status, "Pedir mi sitio" in refused.words) == (403, True)
    mark = luis.act("join", nickname=name, ask=1).value("data-request")
    assert "Noa" not in host.reload().words
    host.act("grant", mark=mark)
    assert f"Juegas como {name}" in luis.reload().words


@every_game
@pytest.mark.parametrize("by_the_host", [False, True])
def test_a_wrong_name_is_put_right_in_two_taps_even_in_a_round(host, come, game, by_the_host):
    (tablet,) = come("Ana")
    begin(host, [tablet], game)
    tablets = tablet.path
    (host if by_the_host else tablet).post(f"{host.path}release", pupil=pupil_id(host, "Ana"))
    assert free_names(tablet.get(host.path)) == NAMES
    assert enter(tablet, host, "Beto").path == tablets
    assert tablet.post(f"{host.path}release", pupil=pupil_id(host, "Carla")).status == 200
    (ana,) = come("Ana")
    assert ana.path not in (tablets, host.path) and "No soy Ana" in ana.page.words
    assert tablet.post(f"{host.path}release", pupil=pupil_id(host, "Ana")).status == 403


def test_a_second_tap_takes_no_second_seat(host, come):
    (ana,) = come("Ana")
    assert "Juegas como Ana" in enter(ana, host, "Beto").words


def test_neither_those_who_left_nor_last_weeks_visitors_fill_the_room(host, new_visitor, clock):
    def fill(names):
        devices = [new_visitor() for _ in range(57)]
        statuses = [enter(one, host, f"{names} {n}").status for n, one in enumerate(devices)]
        assert statuses == [200] * 56 + [403]
        return devices

    devices = fill("Uno")
    assert enter(new_visitor(), host, "Ana").status == 200
    devices[0].post(f"{host.path}leave")
    assert enter(devices[-1], host, "Tarde").status == 200
    assert enter(devices[0], host, "").status == 403
    clock.wait(days=7)
    host.reload()
    fill("Dos")


def test_each_lesson_starts_level_and_the_term_has_them_all(host, come, clock):
    for misses in ({"Ana": 0, "Beto": 2, "Carla": 3}, {"Beto": 1, "Íñigo": 4, "Carla": None}):
        devices = come(*misses)
        begin(host, devices, "claveseccreta")
        for device, count in zip(devices, misses.values(), strict=True):
            if count is not None:
                finish(device, count)
        finish_round(host)
        podium = host.act("podium").values("data-pupil")
        clock.wait(days=7)
        assert "Nadie tiene puntos" in (host.reload(), host.act("podium"))[1].words
    assert podium == ["Beto", "Íñigo"]
    assert results(host) == {"Beto": [9], "Íñigo": [6], "Ana": [None], "Carla": [None]}
    assert results(host, "?dia=2026-03-23")["Ana"] == [10]
    assert totals(host) == {"Beto": 17, "Ana": 10, "Carla": 7, "Íñigo": 6}
    term = host.get(f"{host.path}resultados/?curso").words
    assert "Beto Ruiz 1 17 8,5 2/2 89 Ana López García 2 10 10,0 1/2 10–" in term
    assert "Carla Sanz 3 7 7,0 2/2 7–" in term
    sheets = book(host)
    assert [cell.value for cell in sheets["Clases"][3]] == [
        "Ana",
        "López García",
        10,
        10,
        1,
        10,
        None,
    ]
    assert [sheet.freeze_panes for sheet in sheets] == ["D2", "C2", "C2"]


def test_with_every_round_void_nobody_has_a_place(host, come):
    begin(host, devices := come("Ana"), "claveseccreta")
    finish(devices[0], 0)
    host.act("void", round=1)
    assert "Ana López García – – – 1/1 –" in host.get(f"{host.path}resultados/?curso").words
    assert host.get(f"{host.path}resultados/{pupil_id(host, 'Ana')}/").status == 200


def test_the_time_limit_is_offered_again(host, come):
    begin(host, come("Ana"), "dados", minutes=7)
    assert re.search(r'value="7"\s+selected', finish_round(host).text)


def test_everyone_who_shares_a_place_is_named(host, come):
    names = [*NAMES, "Noa", "Zoe", "Hugo"]
    begin(host, devices := come(*names), "claveseccreta")
    for device in devices:
        finish(device, 0)
    for page in (host.reload(), host.act("podium"), devices[5].reload()):
        assert sorted(page.values("data-pupil")) == sorted(names)


def test_erasing_a_tablet_renames_none_of_the_list_who_used_it(host, come, clock):
    (tablet,) = come("Zenobia")
    for name in ("Ana", "Beto"):
        clock.wait(days=1)
        host.reload()
        enter(tablet, host, name)
    tablet.post("/perfil/erase")
    assert set(totals(host)) == {*NAMES, "Anónimo 1"}


def test_no_name_outlives_the_rooms_idle_time_though_its_host_plays_on(host, come, clock):
    come("Ana")[0].post(f"{host.path}partner", partner="Zenobia")
    clock.wait(days=29)
    anonymise("--noinput")
    assert "López" in stored()
    clock.wait(days=2)
    room = host.path
    host.clave()
    assert "1 room's list would be anonymised" in anonymise("--dry-run")
    assert "1 room's list anonymised" in anonymise("--noinput")
    assert not re.search("Ana|López|Beto|Ruiz|Zenobia", stored())
    assert len(host.get(f"{room}resultados/").values("data-pupil")) == 5


def test_a_host_who_erases_themselves_leaves_no_round_open_and_no_list(host, come):
    begin(host, devices := come("Ana"), "claveseccreta")
    devices[0].guess("01234")
    host.post("/perfil/erase")
    assert (board_of(devices[0]).is_over, "López" in stored()) == (True, False)


def test_a_nickname_that_ends_in_a_stop_ends_its_sentence(host, come, luis, ana):
    paste(host, "María Fuentes", "María Gil")
    come("María F.")
    luis.post(f"{host.path}ask", nickname="María F.")
    assert "pide el sitio de María F. Conceder" in host.reload().words
    ana.post("/perfil/", name="Ana")
    luis.tres(opponent="online")
    ana.get(luis.path)
    said = ana.act("join", name="Eva R.").words
    assert "Aquí juega ahora Eva R. " in said
    assert (
        "Elige María F. "
        in ana.post("/dados/", player1="María F.", player2="Eva", dice=1, target=3).words
    )
