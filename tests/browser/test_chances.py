"""Problemas of Dados in a browser."""

from tests.browser.playing import press, start, status
from tests.browser.tours.chances import PATH, answer


def test_a_problem_is_answered_and_rolled_without_javascript(new_page, expect):
    page = new_page(java_script_enabled=False)
    start(page, PATH, rung="4")
    while status(page) == "playing":
        answer(page)
    press(page, "Lanzar 360 veces")
    expect(page.get_by_role("table", name="Veces que ha salido cada casilla")).to_be_visible()
    first = page.inner_text(".cells")
    with page.expect_navigation():
        press(page, "Lanzar otras 360")
    assert page.inner_text(".cells") != first
    page.get_by_role("link", name="Volver", exact=True).click()
    expect(page.locator("#game[data-status=won]")).to_be_visible()
