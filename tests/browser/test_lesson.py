"""A lesson, as its screens show it."""

import pytest

from tests.browser.playing import join_room, open_as, press, settle
from tests.browser.test_moments import RECORD
from tests.keys import wrong_guesses
from tests.rooms import begin, finish_round, lobby, paste, pupil_id

WALL = {"width": 1280, "height": 585}


@pytest.fixture
def wall(new_page):
    """A room's projector, and its host without a browser."""

    def open_for(host):
        page = new_page(viewport=WALL)
        open_as(page, host)
        return page

    return open_for


@pytest.mark.parametrize("path", ["/clave-secreta/", "/"])
def test_a_round_calls_a_pupil_back_from_any_page(page, server, expect, path):
    host, _ = lobby(server.visitor, 1)
    join_room(page, host.path, "Ana")
    begin(host, [], "claveseccreta")
    page.wait_for_selector(".keypad")
    page.goto(path)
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
    page.click("#team summary")
    page.fill("input[name=partner]", "Beto")
    press(page, "7")
    press(page, "Lanzar 1")
    expect(page.locator("#status")).to_contain_text("199")
    page.press("input[name=partner]", "Enter")
    expect(page.locator("#team summary")).to_contain_text("Beto")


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
    page.wait_for_function("() => document.fullscreenElement")


def test_nothing_ranks_the_class_or_names_the_removed_until_the_host_asks(wall, server, expect):
    host, _ = lobby(server.visitor, 2)
    host.act("expel", pupil=pupil_id(host, "Peque 2"))
    page = wall(host)
    page.get_by_role("link", name="Alumnos").click()
    expect(page.get_by_role("dialog")).to_contain_text("Peque 1")
    expect(page.get_by_text("Peque 2").filter(visible=True)).to_have_count(0)
    page.get_by_text("Correcciones anteriores").click()
    press(page, "Deshacer")
    expect(page.get_by_role("checkbox", name="Peque 2")).to_be_visible()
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


def test_full_screen_lasts_through_a_discussion_and_the_room_is_live_again(wall, server, expect):
    host, (slow, quick) = lobby(server.visitor, 2)
    begin(host, [slow, quick], "claveseccreta")
    slow.guess(*wrong_guesses(server.secret(slow.path), 6))
    quick.guess(*wrong_guesses(secret := server.secret(quick.path), 2), secret)
    page, loads = wall(host), []
    page.on("load", loads.append)
    press(page, "Pantalla completa")
    page.wait_for_function("() => document.fullscreenElement")
    page.wait_for_selector("#commonest")
    page.get_by_role("link", name="Comentar").click()
    page.get_by_role("link", name="Siguiente").click()
    expect(page.locator("tr.played")).to_have_count(1)
    page.locator("#discussion nav a:not([aria-current])").first.click()
    expect(page.locator("#discussion")).to_have_attribute("data-shown", "0")
    other = page.get_attribute("[aria-current]", "href")
    page.keyboard.press("PageDown")
    page.wait_for_url(f"**{other}?paso=1")
    page.get_by_role("link", name="Volver a la sala").click()
    expect(page.locator("#game.results")).to_be_visible()
    begin(host, [], "dados")
    expect(page.locator("#game.playing")).to_be_visible()
    assert page.evaluate("Boolean(document.fullscreenElement)") and not loads


def test_the_projector_sounds_the_end_of_a_round_once_asked_to(page, server, expect):
    host, _ = lobby(server.visitor, 1)
    page.add_init_script(RECORD)
    open_as(page, host)

    def play_a_round():
        begin(host, [], "dados")
        page.wait_for_selector("#game.playing")
        finish_round(host)
        page.wait_for_selector("#game.results")

    play_a_round()
    assert page.evaluate("notes") == 0
    press(page, "Más")
    press(page, "Sonido al terminar la ronda")
    page.wait_for_function("() => notes === 2")
    play_a_round()
    page.wait_for_function("() => notes === 2 + 5")
    expect(page.locator("#chime")).to_have_attribute("aria-pressed", "true")


def test_ending_the_lesson_in_mid_round_asks_first(wall, server, expect):
    host, pupils = lobby(server.visitor, 1)
    begin(host, pupils, "claveseccreta")
    page = wall(host)
    press(page, "Más")
    press(page, "Terminar la clase")
    press(page, "Cancelar")
    settle(page)
    expect(page.locator("#game.playing")).to_be_visible()
    press(page, "Terminar la clase")
    press(page, "Sí, terminar la clase")
    expect(page.locator("#to-results")).to_be_visible()
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_latecomers_become_partners_in_mid_round_with_a_tap_each(page, server, expect):
    host, _ = lobby(server.visitor, 0)
    paste(host, "Ana Gil", "Beto Ruiz", "Carla Vega", "Dani Paz")
    join_room(page, host.path, "Ana")
    begin(host, [], "claveseccreta")
    page.wait_for_selector(".keypad")
    page.click("#team summary")
    for count, name in enumerate(("Beto", "Carla"), 1):
        press(page, name)
        expect(page.locator("#partners button")).to_have_count(count)
        expect(page.get_by_role("button", name="Dani")).to_be_visible()
    expect(page.locator("#team summary")).to_have_text("Juegas como Ana + Beto + Carla")
    expect(page.locator("#game")).to_have_attribute("data-status", "playing")
