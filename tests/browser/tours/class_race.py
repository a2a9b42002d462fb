"""The race of sums in a room."""

from tests.browser.playing import join_room, press
from tests.browser.tours import NAMES
from tests.browser.tours.race import put
from tests.visitors import Visitor


def tour(new_page, server):
    host, pupil = new_page(), new_page()
    host.goto("/sala/")
    with host.expect_navigation():
        press(host, "Crear sala")
    room, others = host.url, [Visitor(server.port) for _ in NAMES]
    path = room.removeprefix(server.url)
    join_room(pupil, room, "Ana")
    for other, name in zip(others, NAMES, strict=True):
        other.post(f"{path}join", nickname=name)
    host.goto(f"{room}opciones/")
    host.get_by_text("Carrera de sumas", exact=True).click()
    host.locator("details[open] button.main").click()
    pupil.wait_for_selector(".tray")
    for lowest, other in enumerate(others, 2):
        other.get(path)
        other.act("place", seat=1, bet=[*range(lowest, lowest + 4), 7, 7])
    host.get_by_text("Falta 1 persona.").wait_for()
    yield "projector-placing", host
    put(pupil, 5, 6, 7, 7, 8, 9)
    press(pupil, "Guardar apuestas")
    for roll in range(1, 5):
        host.locator("#roll button").first.press("Enter")
        host.wait_for_selector(f"[data-roll]:nth-child({roll})")
    yield "projector-rolling", host
    pupil.wait_for_selector("[data-roll]:nth-child(4)")
    yield "rolling", pupil
    press(host, "Hasta el final")
    host.wait_for_selector("#best")
    yield "projector-closed", host
    pupil.wait_for_selector(".review")
    yield "review", pupil
