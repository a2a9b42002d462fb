"""A round of each kind of problem, and Comentar."""

from tests.browser.playing import join_room, press


def tour(new_page, server):
    host, pupil = new_page(), new_page()
    host.goto("/sala/")
    with host.expect_navigation():
        press(host, "Crear sala")
    room = host.url
    join_room(pupil, room, "Ana")
    for game in ("claveseccreta", "tresenraya", "dados"):
        host.goto(f"{room}opciones/")
        host.locator(f"details.{game}:has([name=rung]) summary").click()
        host.check("details[open] [name=rung][value='10']")
        host.locator("details[open] button.main").click()
        pupil.wait_for_selector(".problem[data-status=playing]")
        yield "problem", pupil
        host.wait_for_selector(".projector.playing")
        yield "projector-playing", host
        press(pupil, "Pasar")
        press(pupil, "Sí, pasar")
        pupil.wait_for_selector("#game[data-status=lost]")
        yield "skipped", pupil
        press(host, "Terminar ronda")
        press(host, "Sí, terminar")
        pupil.wait_for_selector("#walk")
        yield "closed", pupil
        host.wait_for_selector("#discuss")
        yield "projector-closed", host
        host.click("#discuss")
        host.wait_for_url("**?paso=0")
        host.goto(host.url.replace("paso=0", "paso=3"))
        yield "discussion", host
