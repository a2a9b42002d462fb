"""A person's games, profile and devices."""

from tests.browser.playing import (
    guess,
    press,
    start,
    tap,
)


def tour(new_page, server):
    page, rival = new_page(), server.visitor()
    page.goto("/partidas/")
    yield "no-games", page
    start(page, "/clave-secreta/")
    guess(page, server.secret(page.url))
    rival.tres(opponent="online", side="O")
    rival.act("name", name="María del Carmen López")
    page.goto(rival.path)
    page.fill("[name=name]", "Íñigo")
    press(page, "Unirse")
    tap(page, 0)
    rival.reload()
    rival.play(4)
    tap(page, 8)
    yield "countdown", page
    server.python("Match.objects.update(moved_at='2020-01-01 00:00Z')")
    page.reload()
    yield "overdue", page
    press(page, "Reclamar la victoria")
    page.wait_for_selector("#review")
    rival.reload()
    rival.act("restart")
    page.wait_for_selector("#refuse")
    yield "rematch", page
    page.goto("/partidas/")
    yield "games", page
    page.goto("/perfil/")
    press(page, "Vincular otro dispositivo")
    other = new_page()
    start(other, "/tres-en-raya/")
    other.goto(page.get_attribute("[data-invite]", "data-invite"))
    yield "link", page
    yield "confirm-link", other
    with other.expect_navigation():
        press(other, "Vincular")
    other.goto("/perfil/")
    yield "profile", other
    other.goto("/")
    yield "home-waiting", other
    start(other, "/clave-secreta/")
    yield "header", other
    other.get_by_role("button", name="Cambiar de jugador").click()
    yield "switch", other
