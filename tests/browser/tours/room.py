"""A room, as its host and its pupils see it."""

from tests.browser.playing import (
    guess,
    join_room_by_form,
    press,
)
from tests.browser.tours import NAMES
from tests.keys import wrong_guesses


def tour(new_page, server, size=5):
    """A whole lesson. Two pupils have browsers, and the rest only send what theirs would."""
    host, ana, late = new_page(), new_page(), new_page()
    host.goto("/sala/")
    yield "new", host
    host.fill("[name=title]", "5.º B")
    with host.expect_navigation():
        press(host, "Crear sala")
    yield "projector-empty", host
    host.get_by_role("link", name="Alumnos").click()
    host.fill("[name=names]", "Beto Ruiz\nVega Sol, Carla\nDani Paz\n" + "x" * 81)
    press(host, "Añadir")
    host.wait_for_selector("[role=alert]")
    yield "list-refused", host
    press(host, "Corregir el texto")
    host.fill("textarea[name=names]", "1\tBeto Ruiz\tRepite\n2\tVega Sol, Carla\n3\tDani Paz")
    press(host, "Añadir")
    host.wait_for_selector("[data-given]")
    yield "list-preview", host
    press(host, "Confirmar")
    host.wait_for_selector(".entries")
    yield "list-added", host
    press(host, "Cerrar")
    ana.goto(host.url)
    yield "join", ana
    join_room_by_form(ana, host.url, "María del Carmen López")
    press(ana, "Beto")
    ana.wait_for_selector("#partners")
    yield "lobby", ana
    path, others = host.url.removeprefix(server.url), [server.visitor() for _ in range(size - 1)]
    for number, pupil in enumerate(others):
        pupil.post(f"{path}join", nickname=f"{NAMES[number % len(NAMES)]} {number + 1}")
    host.locator("[data-pupil]").nth(size - 1).wait_for()
    yield "projector-lobby", host
    host.get_by_role("link", name="Opciones").click()
    host.wait_for_selector("dialog details[open]")
    yield "options", host
    press(host, "Cerrar")

    def begin(game):
        host.check(f"[name=activity][value={game}]")
        host.get_by_role("link", name="Opciones").click()
        host.select_option("dialog[open] details[open] [name=minutes]", "10")
        host.click("dialog[open] details[open] button")
        host.wait_for_selector("#game.playing")
        for pupil in others:
            pupil.get(path)

    def end():
        press(host, "Terminar ronda")
        press(host, "Sí, terminar")
        host.wait_for_selector("#game.results")

    def discuss(name):
        host.get_by_role("link", name="Comentar").click()
        host.wait_for_selector("#discussion")
        for key in ("PageDown", "ArrowRight"):
            host.keyboard.press(key)
        host.wait_for_selector("[data-shown='2']")
        yield f"discussion-{name}", host
        host.goto(path)

    begin("claveseccreta")
    ana.wait_for_selector(".keypad")
    secret = server.secret(ana.url)
    for number, pupil in enumerate(others[1:]):
        own = server.secret(pupil.path)
        pupil.guess(*[*wrong_guesses(own, 1 + number % 4), own][:4])
    guess(ana, secret)
    yield "finished", ana
    late.goto(path)
    late.fill("input[name=nickname]", "Íñigo 1")
    press(late, "Unirse")
    late.wait_for_selector("#ask")
    yield "name-taken", late
    press(late, "Pedir mi sitio")
    host.wait_for_selector(".request")
    yield "asking", late
    yield "projector-race", host
    press(host, "Pausa")
    ana.wait_for_selector("#paused")
    yield "paused", ana
    press(host, "Seguir")
    press(host, "Conceder")
    late.wait_for_selector(".keypad")
    end()
    host.wait_for_selector("#commonest")
    yield "projector-race-results", host
    yield from discuss("race")
    ana.wait_for_selector("[data-place]")
    yield "standing", ana
    begin("tresenraya")
    ana.wait_for_selector(".board")
    yield "tournament", ana
    yield "projector-tournament", host
    for cell in (4, 1, 0, 2, 8):
        for pupil in others[1:]:
            if "Tu turno" in pupil.reload().words and cell not in pupil.page.marks:
                pupil.play(cell)
    end()
    host.wait_for_selector("#commonest")
    yield "projector-tournament-results", host
    yield from discuss("tournament")
    begin("dados")
    ana.wait_for_selector("#predict")
    yield "predict", ana
    press(ana, "7")
    press(ana, "Lanzar 10")
    for number, pupil in enumerate(others[1:]):
        pupil.act("predict", prediction=4 + number % 5)
        pupil.act("roll", times=100)
    host.get_by_text(f"Tiradas de la clase: {10 + 100 * (size - 2)}").wait_for()
    yield "projector-experiment", host
    press(host, "Mostrar lo esperado")
    ana.wait_for_selector(".bars line", state="attached")
    yield "samples", ana
    end()
    yield "projector-experiment-results", host
    press(host, "Podio")
    host.wait_for_selector("#podium")
    yield "projector-podium", host
    press(host, "Más")
    yield "more", host
    host.get_by_role("link", name="Alumnos").click()
    host.wait_for_selector(".entries")
    yield "pupils", host
    for name in ("Carla", "Dani"):
        host.get_by_role("checkbox", name=name).check()
    press(host, "Unir a los dos marcados")
    host.wait_for_selector("#merging")
    yield "merging", host
    press(host, "Unir")
    host.wait_for_selector("[name=correction]")
    host.click(".entries a")
    host.wait_for_selector("[name=name]")
    yield "pupil", host
    host.goto(f"{path}resultados/")
    yield "results-hidden", host
    host.click("summary")
    host.locator("a.points").first.click()
    host.wait_for_selector("#earner")
    yield "points", host
    press(host, "Quitar los puntos")
    host.wait_for_selector("[name=correction]")
    yield "results", host
    host.get_by_role("link", name="Todo el curso").click()
    host.wait_for_selector("[data-attended]")
    yield "term", host
    host.goto(f"{path}resultados/?ver=1")
    host.get_by_role("link", name="李").first.click()
    host.wait_for_selector("#progress")
    yield "progress", host
    host.goto(f"{path}llave/")
    press(host, "Hacer una llave")
    key = host.get_attribute("[data-room-key]", "data-room-key")
    yield "key", host
    late.goto(f"/unirse?code={key}")
    yield "keyhole", late
    host.goto(path)
    press(host, "Terminar la clase")
    host.wait_for_selector("#to-results")
    yield "projector-ended", host
