"""The three-player game of Dados."""

from tests.browser.playing import (
    bet,
    create_dice_by_form,
    press,
    roll_to_the_end,
)


def tour(new_page, server):
    page = new_page()
    page.goto("/createGame")
    page.fill("[name=player1]", "Ana")
    press(page, "Crear juego")
    page.wait_for_selector("[role=alert]")
    yield "names-refused", page
    create_dice_by_form(page, "Ana", "María del Carmen López", "🎲")
    yield "empty", page
    bet(page, bet3="4", bet1="4", bet2="9")
    page.wait_for_selector("[role=alert]")
    yield "refused", page
    press(page, "Invitar a los otros dos")
    guest = new_page()
    guest.goto(page.get_attribute("[data-invite]", "data-invite"))
    yield "inviting", page
    yield "invited", guest
    press(guest, "Unirse como 🎲")
    guest.wait_for_selector("[data-countdown]")
    yield "guest", guest
    press(guest, "Dejar mi sitio")
    press(guest, "Sí, salir")
    guest.wait_for_selector("#join")
    page.wait_for_selector("#bet3:enabled")
    bet(page, bet2="2", bet3="4")
    page.wait_for_selector("[data-focus]")
    yield "ready", page
    server.python('Table.objects.latest("created_at").rolls.create(number=1, face=6)')
    page.reload()
    yield "rolled", page
    roll_to_the_end(page)
    page.wait_for_url("**/winner")
    yield "winner", page
    page.get_by_role("link", name="Ver estado del juego").click()
    page.wait_for_selector(".facts")
    yield "state", page
