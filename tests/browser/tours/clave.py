"""Clave Secreta, alone and among friends."""

from tests.browser.playing import (
    guess,
    press,
    start_by_form,
)
from tests.keys import wrong_guesses


def tour(new_page, server):
    page = new_page()
    page.goto("/clave-secreta/")
    yield "options", page
    start_by_form(page, "/clave-secreta/")
    yield "empty", page
    press(page, "Cómo se juega")
    yield "rules", page
    press(page, "Cerrar")
    secret = server.secret(page.url)
    guess(page, *wrong_guesses(secret, 2))
    press(page, "Pista")
    yield "first-hint", page
    press(page, "Sí, dame una pista")
    page.wait_for_selector("[data-hint]")
    page.keyboard.type("112")
    yield "playing", page
    page.keyboard.type("34\n")
    page.wait_for_selector("[role=alert]")
    yield "refused", page
    press(page, "Reiniciar")
    yield "confirm", page
    press(page, "Cancelar")
    page.fill("#guess", "")
    guess(page, secret)
    yield "won", page
    press(page, "Compartir")
    yield "share", page
    page.keyboard.press("Escape")
    press(page, "Retar")
    yield "challenge", page
    friend = new_page()
    friend.goto(page.get_attribute("[data-invite]", "data-invite"))
    yield "challenged", friend
    with friend.expect_navigation():
        press(friend, "Jugar")
    guess(friend, *wrong_guesses(secret, 6))
    yield "lost", friend
    friend.get_by_role("link", name="Repaso").click()
    friend.wait_for_selector(".funnel")
    yield "review", friend
    friend.goto("/clave-secreta/hoy/")
    yield "daily", friend
    with friend.expect_navigation():
        press(friend, "Jugar")
    guess(friend, server.secret(friend.url))
    friend.goto("/clave-secreta/estadisticas/")
    friend.wait_for_selector(".bars")
    yield "statistics", friend
    friend.get_by_role("link", name="Días anteriores").click()
    friend.wait_for_selector(".calendar")
    yield "archive", friend
    start_by_form(page, "/clave-secreta/", digits="10", attempts="12")
    guess(page, *wrong_guesses(server.secret(page.url), 9))
    press(page, "Pista")
    press(page, "Sí, dame una pista")
    page.wait_for_selector("[data-hint]")
    yield "largest", page
    guess(page, server.secret(page.url))
    yield "largest-won", page
    page.get_by_role("link", name="Repaso").click()
    yield "largest-review", page
    start_by_form(page, "/clave-secreta/", mode="counts", digits="4", attempts="10")
    guess(page, *wrong_guesses(server.secret(page.url), 3))
    press(page, "Notas")
    for digit in "1227":
        page.click(f"[data-key='{digit}']")
    yield "counts", page
