"""A su nivel in a browser."""

from tests.browser.playing import cell, join_room, press, start
from tests.browser.test_problems import read
from tests.problems.solving import quickest


def test_a_pupils_solve_raises_the_wall_and_the_end_reaches_their_page(page, new_page):
    host, pupil = page, new_page()
    start(host, "/sala/")
    join_room(pupil, host.url, "Ana")
    host.get_by_role("link", name="Opciones").click()
    host.get_by_text("Tres en raya · A su nivel").click()
    host.click("form:has([value=tresenraya-ladder]) button")
    pupil.wait_for_selector("[data-rung='1']")
    cell(pupil, quickest(read(pupil))[0]).click()
    host.wait_for_selector("[data-solved='1']")
    press(pupil, "Otro")
    pupil.wait_for_selector("[data-rung='2']")
    press(host, "Terminar ronda")
    press(host, "Sí, terminar")
    pupil.get_by_text("¡Tiempo!").wait_for()
    assert "Ana" not in host.inner_text("#view")
