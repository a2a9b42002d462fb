"""Problemas of Dados."""

from tests.browser.playing import press, start, status
from tests.browser.tours.problems import hint

PATH = "/dados/problema/"


def answer(page):
    version = int(page.get_attribute("#game", "data-version"))
    page.locator("[name=answer]:not([aria-disabled])").first.click()
    page.wait_for_selector(f"#game[data-version='{version + 1}']")


def tour(new_page, server):
    page = new_page()
    start(page, PATH, rung="1")
    yield "example", page
    start(page, PATH, rung="10")
    hint(page)
    hint(page)
    yield "duel", page
    start(page, PATH, rung="6")
    while status(page) == "playing":
        answer(page)
    yield "solved", page
    with page.expect_navigation():
        press(page, "Lanzar 360 veces")
    yield "rolled", page
