"""The home page and the error pages."""

from tests.browser.playing import (
    press,
)


def tour(new_page, server):
    page = new_page()
    page.goto("/")
    yield "home", page
    page.goto("/unirse?code=XXX")
    yield "home-wrong-code", page
    page.goto("/nada")
    yield "404", page
    page.goto("/")
    page.context.clear_cookies()
    with page.expect_navigation():
        press(page, "English")
    yield "403", page
