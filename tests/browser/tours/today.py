"""A newcomer's first game, and a family's day on one tablet."""

from tests.browser.playing import guess, press, start
from tests.keys import wrong_guesses


def add_player(page, name):
    page.goto("/perfil/")
    page.locator("[name=newcomer]").last.fill(name)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def tour(new_page, server):
    page = new_page()
    page.goto("/")
    with page.expect_navigation():
        press(page, "Fácil")
    yield "first", page
    guess(page, server.secret(page.url))
    add_player(page, "Pablo")
    start(page, "/clave-secreta/", mode="counts")
    yield "first-counts", page
    for name, misses in (("María del Carmen López", 6), ("Luis", 3), ("Eva", 2)):
        add_player(page, name)
        start(page, "/clave-secreta/hoy/")
        secret = server.secret(page.url)
        guess(page, *[*wrong_guesses(secret, misses), secret][:6])
    yield "daily-won", page
    start(page, "/clave-secreta/")
    guess(page, server.secret(page.url))
    page.goto("/")
    yield "home", page
    page.goto("/clave-secreta/estadisticas/")
    page.wait_for_selector(".bars")
    yield "joined", page
    page.get_by_role("link", name="Separar por tipo de partida").click()
    page.wait_for_url("**?por-tipo")
    yield "split", page
