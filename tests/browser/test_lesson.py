"""A lesson, as its screens show it."""

import pytest

from tests.browser.playing import join_room, open_as, press
from tests.keys import wrong_guesses
from tests.rooms import begin, finish_round, lobby, pupil_id

WALL = {"width": 1280, "height": 585}


@pytest.fixture
def wall(new_page):
    """A room's projector, and its host without a browser."""

    def open_for(host):
        page = new_page(viewport=WALL)
        open_as(page, host)
        return page

    return open_for


@pytest.mark.parametrize("link", ["Nueva partida y opciones", "Inicio de Recreo"])
def test_a_round_calls_a_pupil_back_from_any_page(page, server, expect, link):
    host, _ = lobby(server.visitor, 1)
    join_room(page, host.path, "Ana")
    begin(host, [], "claveseccreta")
    page.wait_for_selector(".keypad")
    with page.expect_navigation():
        page.get_by_role("link", name=link).click()
    finish_round(host)
    page.wait_for_timeout(500)
    expect(page.locator("#game")).to_have_count(0)
    begin(host, [], "dados")
    expect(page.locator("#predict")).to_be_visible()


def test_a_move_leaves_the_pupils_seat_as_it_is(page, server, expect):
    host, _ = lobby(server.visitor, 1)
    join_room(page, host.path, "Ana")
    begin(host, [], "dados")
    page.wait_for_selector("#predict")
    page.fill("input[name=partner]", "Beto")
    press(page, "7")
    press(page, "Lanzar 1")
    expect(page.locator("#status")).to_contain_text("199")
    page.press("input[name=partner]", "Enter")
    expect(page.locator("#team")).to_contain_text("Beto")


def test_sixty_joint_winners_are_all_in_sight(wall, server, expect):
    host, pupils = lobby(server.visitor, 60)
    begin(host, pupils, "dados")
    for pupil in pupils:
        pupil.act("predict", prediction=7)
    finish_round(host)
    page = wall(host)
    for place in ("#leaders", "#podium"):
        names = page.locator(f"{place} [data-pupil]")
        expect(names).to_have_count(60)
        for name in (names.first, names.last):
            expect(name).to_be_in_viewport(ratio=1)
        host.act("podium")
    press(page, "Pantalla completa")
    page.wait_for_function("document.fullscreenElement")


def test_nothing_ranks_the_class_or_names_the_removed_until_the_host_asks(wall, server, expect):
    host, _ = lobby(server.visitor, 2)
    host.act("expel", pupil=pupil_id(host, "Peque 2"))
    page = wall(host)
    page.get_by_role("link", name="Alumnos").click()
    expect(page.get_by_role("dialog")).to_contain_text("Peque 1")
    expect(page.get_by_text("Peque 2")).to_be_hidden()
    page.goto(f"{host.path}resultados/")
    expect(page.get_by_text("Peque 1")).to_be_hidden()
    page.click("summary")
    expect(page.get_by_text("Peque 1")).to_be_visible()


def test_each_press_of_a_presenter_is_one_step_however_quick(wall, server, expect):
    host, (pupil,) = lobby(server.visitor, 1)
    begin(host, [pupil], "claveseccreta")
    pupil.guess(*wrong_guesses(server.secret(pupil.path), 6))
    page = wall(host)
    with page.expect_navigation():
        page.get_by_role("link", name="Comentar").click()
    for key in ("PageDown", "PageDown", "ArrowRight", "ArrowDown", "PageUp"):
        page.keyboard.press(key)
    expect(page.locator("tr.played")).to_have_count(3)
    page.wait_for_url("**paso=3")
    page.reload()
    expect(page.locator("tr.played")).to_have_count(3)
    expect(page.locator(".rows")).to_be_in_viewport(ratio=1)
