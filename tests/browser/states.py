"""Every page and state of the site, reached by playing. Accessibility tests and pictures use it."""

from tests.browser.playing import (
    bet,
    cell,
    create_dice,
    guess,
    join_room,
    press,
    roll_to_the_end,
    start,
    status,
    tap,
)
from tests.keys import wrong_guesses

SCREENS = {
    "small": {"width": 320, "height": 568},
    "phone": {"width": 390, "height": 844},
    "desktop": {"width": 1280, "height": 800},
}
NAMES = ("Íñigo", "Guadalupe", "李", "Mohamed", "Noa", "Maximiliano", "Lucía")
TIGHT = {
    "narrow": (320, 568, ""),
    "sideways": (667, 375, ""),
    "sideways-wide": (844, 390, ""),
    "large-font": (360, 640, "32px"),
}


def looks(page):
    """Put a page in each size and theme, giving the name of each."""
    for screen, size in SCREENS.items():
        page.set_viewport_size(size)
        for theme in ("dark", "light"):
            page.emulate_media(color_scheme=theme)
            yield f"{screen}-{theme}"


def fits(page):
    """Put a page on each screen that is hard to fit, giving the name of each."""
    for name, (width, height, font) in TIGHT.items():
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("size => { document.documentElement.style.fontSize = size }", font)
        page.evaluate("scrollTo(0, 0)")
        yield name
    page.evaluate("document.documentElement.style.fontSize = ''")
    page.set_viewport_size(SCREENS["phone"])


def site(new_page, server):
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


def clave(new_page, server):
    page = new_page()
    page.goto("/clave-secreta/")
    yield "options", page
    start(page, "/clave-secreta/")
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
    start(page, "/clave-secreta/", digits="10", attempts="12")
    guess(page, *wrong_guesses(server.secret(page.url), 9))
    press(page, "Pista")
    press(page, "Sí, dame una pista")
    page.wait_for_selector("[data-hint]")
    yield "largest", page
    guess(page, server.secret(page.url))
    yield "largest-won", page
    page.get_by_role("link", name="Repaso").click()
    yield "largest-review", page
    start(page, "/clave-secreta/", mode="counts", digits="4", attempts="10")
    guess(page, *wrong_guesses(server.secret(page.url), 3))
    press(page, "Notas")
    for digit in "1227":
        page.click(f"[data-key='{digit}']")
    yield "counts", page


def room(new_page, server, size=5):
    """A whole lesson. Two pupils have browsers, and the rest only send what theirs would."""
    host, ana, late = new_page(), new_page(), new_page()
    host.goto("/sala/")
    yield "new", host
    host.fill("[name=title]", "5.º B")
    with host.expect_navigation():
        press(host, "Crear sala")
    yield "projector-empty", host
    ana.goto(host.url)
    yield "join", ana
    join_room(ana, host.url, "María del Carmen López")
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
        host.select_option("#start [name=minutes]", "10")
        host.click("#start button")
        host.wait_for_selector("#game.playing")
        for pupil in others:
            pupil.get(path)

    def end():
        press(host, "Terminar ronda")
        press(host, "Sí, terminar")
        host.wait_for_selector("#game.results")

    begin("claveseccreta")
    ana.wait_for_selector(".keypad")
    secret = server.secret(ana.url)
    for number, pupil in enumerate(others[1:]):
        pupil.guess(*[*wrong_guesses(secret, 1 + number % 4), secret][:4])
    guess(ana, secret)
    yield "finished", ana
    late.goto(path)
    late.fill("[name=nickname]", "Íñigo 1")
    press(late, "Unirse")
    late.wait_for_selector("#ask")
    yield "name-taken", late
    press(late, "Pedir mi sitio")
    host.wait_for_selector(".request")
    yield "projector-race", host
    press(host, "Conceder")
    late.wait_for_selector(".keypad")
    end()
    yield "projector-race-results", host
    ana.wait_for_selector("[data-place]")
    yield "standing", ana
    begin("tresenraya")
    ana.wait_for_selector(".board")
    yield "tournament", ana
    yield "projector-tournament", host
    end()
    yield "projector-tournament-results", host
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
    host.get_by_role("link", name="Alumnos").click()
    host.wait_for_selector(".entries")
    yield "pupils", host
    host.click(".entries a")
    host.wait_for_selector("[name=name]")
    yield "pupil", host
    host.goto(f"{path}resultados/")
    yield "results", host


def tres(new_page, server):
    page = new_page()
    page.goto("/tres-en-raya/")
    yield "options", page
    start(page, "/tres-en-raya/")
    yield "empty", page
    tap(page, 0, 1, 4)
    yield "playing", page
    page.context.set_offline(True)
    cell(page, 2).click()
    page.wait_for_selector("[role=alert]")
    yield "offline", page
    page.context.set_offline(False)
    tap(page, 2, 8)
    yield "won", page
    page.get_by_role("link", name="Repaso").click()
    page.wait_for_selector(".remarks")
    yield "review", page
    page.goto("/tres-en-raya/estadisticas/")
    yield "record", page
    start(page, "/tres-en-raya/", size="5", line="3", opponent="perfect", side="O")
    press(page, "Pista")
    page.wait_for_selector(".best")
    yield "hint", page
    while status(page) == "playing":
        tap(page, page.get_attribute("[name=cell]:not([data-mark])", "value"))
    yield "lost", page
    start(page, "/tres-en-raya/", size="4", line="4", opponent="online", side="X")
    yield "waiting", page
    rival = new_page()
    rival.goto(page.url)
    yield "invited", rival
    press(rival, "Unirse")
    tap(page, 5)
    yield "online", page
    press(page, "Deshacer")
    rival.wait_for_selector("#agree")
    yield "asked", rival


def people(new_page, server):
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


def dados(new_page, server):
    page = new_page()
    page.goto("/createGame")
    page.fill("[name=player1]", "Ana")
    press(page, "Crear juego")
    page.wait_for_selector("[role=alert]")
    yield "names-refused", page
    create_dice(page, "Ana", "María del Carmen López", "🎲")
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


def match(new_page, server):
    page = new_page()
    page.goto("/dados/")
    yield "options", page
    for seat, name in enumerate(("María del Carmen López", *NAMES[:5]), 1):
        page.fill(f"[name=player{seat}]", name)
    page.select_option("[name=dice]", "2")
    page.select_option("[name=target]", "2")
    with page.expect_navigation():
        press(page, "Jugar")
    for round in range(7):
        for number in (7, 6, 8, 5, 9, 12):
            page.press(f"[name=bet][value='{number}']", "Enter")
            page.wait_for_selector(f".taken[value='{number}']")
            if (round, number) == (0, 8):
                yield "picking", page
        version = int(page.get_attribute("#game", "data-version"))
        press(page, "Lanzar dados")
        page.wait_for_selector(f"#game[data-version='{version + 1}']")
        if status(page) != "playing":
            break
        if round == 0:
            yield "scored", page
    page.wait_for_url("**/winner")
    yield "winner", page


TOURS = {tour.__name__: tour for tour in (site, clave, room, tres, people, dados, match)}
