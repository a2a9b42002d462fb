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
    yield "statistics", friend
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


def room(new_page, server):
    host, players = new_page(), [new_page() for _ in range(3)]
    host.goto("/")
    with host.expect_navigation():
        press(host, "Crear sala")
    yield "projector-empty", host
    players[0].goto(host.url)
    yield "join", players[0]
    for player, name in zip(players, ("Íñigo", "María del Carmen López", "李"), strict=True):
        join_room(player, host.url, name)
    yield "lobby", players[0]
    press(host, "Empezar ronda")
    for player in players:
        player.wait_for_selector("#guess", state="attached")
    secret = server.secret(players[0].url)
    for count, player in enumerate(players, 1):
        guess(player, *wrong_guesses(secret, count))
    guess(players[0], secret)
    host.wait_for_selector(".racers .won")
    yield "projector-racing", host
    guess(players[1], secret)
    guess(players[2], *wrong_guesses(secret, 6)[3:])
    host.wait_for_selector("#results")
    yield "projector-ranking", host
    players[1].wait_for_selector("#results")
    yield "ranking", players[1]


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
    bet(page, bet2="2")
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


TOURS = {tour.__name__: tour for tour in (site, clave, room, tres, people, dados)}
