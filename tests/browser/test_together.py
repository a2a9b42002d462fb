import pytest

from tests.browser.playing import (
    bet,
    cell,
    create_dice,
    guess,
    join_room_by_form,
    online_pair,
    posts_of,
    press,
    roll_to_the_end,
    start,
    tap,
)
from tests.keys import wrong_guesses
from tests.rooms import open_room, pupil_id


def alternate(x, o, *cells):
    for turn, number in enumerate(cells):
        tap((x, o)[turn % 2], number)


def test_tres_en_raya_is_joined_by_code_played_and_played_again(new_page, expect):
    x, o, watcher = new_page(), new_page(), new_page()
    start(x, "/tres-en-raya/", opponent="online")
    o.goto("/")
    o.fill("[name=code]", x.inner_text("[data-code]").lower())
    press(o, "Entrar")
    press(o, "Unirse")
    watcher.goto(x.url)
    alternate(x, o, 0, 3, 1, 8)
    press(o, "Deshacer")
    press(x, "Aceptar")
    expect(o.locator("[data-mark]")).to_have_count(3)
    alternate(o, x, 4, 2)
    for page, status in ((x, "won"), (o, "lost"), (watcher, "won")):
        expect(page.locator("#game")).to_have_attribute("data-status", status)
    press(o, "Revancha")
    expect(x.locator("#status")).to_contain_text("revancha")
    press(x, "Revancha")
    expect(x.locator(".score .o")).to_have_text("O Tú 1")
    expect(o.locator(".score .x")).to_have_text("X Tú 0")
    tap(o, 4)
    expect(cell(watcher, 4)).to_have_attribute("data-mark", "X")
    expect(watcher.locator("[data-mark]")).to_have_count(1)


def test_dados_is_played_on_three_phones_without_disturbing_anyones_typing(new_page, expect):
    ana, luis, eva = new_page(), new_page(), new_page()
    create_dice(ana)
    press(ana, "Invitar a los otros dos")
    invitation = ana.get_attribute("[data-invite]", "data-invite")
    ana.fill("#bet1", "5")
    for guest, name in ((luis, "Luis"), (eva, "Eva")):
        guest.goto(invitation)
        press(guest, f"Unirse como {name}")
    bet(eva, bet3="5")
    expect(ana.locator("#bet3:disabled")).to_have_value("5")
    expect(ana.locator("#bet1")).to_be_focused()
    expect(ana.locator("#note1")).to_contain_text("no puede ganar")
    ana.keyboard.press("Enter")
    bet(luis, bet2="5")
    roll_to_the_end(luis)
    for page in (ana, luis, eva):
        page.wait_for_url("**/winner")
        expect(page.locator("[data-winner]")).to_have_text("Eva")
        expect(page.locator("[data-roll]")).to_have_text(
            luis.locator("[data-roll]").all_inner_texts()
        )
    press(luis, "Otra ronda")
    expect(eva.locator("#bet3")).to_be_enabled()


def test_a_room_races_and_goes_on_to_another_round(new_page, server, expect):
    host, ana, luis, rude = (new_page() for _ in range(4))
    host.goto("/")
    with host.expect_navigation():
        press(host, "Crear sala")
    for player, name in ((ana, "Ana"), (luis, "Luis"), (rude, "Caca")):
        join_room_by_form(player, host.url, name)
    press(host, "Empezar ronda")
    for player in (ana, luis, rude):
        player.wait_for_selector(".keypad")
    secret = server.secret(ana.url)
    luis.keyboard.type("012")
    version = int(luis.get_attribute("#game", "data-live-version"))
    host.get_by_role("link", name="Caca").click()
    guess(ana, *wrong_guesses(secret, 1), secret)
    expect(host.locator(".roster .done")).to_contain_text("Ana")
    press(host, "Sacar de la sala")
    expect(rude.locator("#status")).to_contain_text("sacado")
    expect(luis.locator("#game")).to_have_attribute("data-live-version", str(version + 1))
    expect(luis.locator("tr.active td")).to_have_text(["0", "1", "2", "", ""])
    press(host, "Terminar ronda")
    press(host, "Sí, terminar")
    expect(luis.locator("[data-secret]")).to_have_text(server.secret(luis.url))
    expect(host.locator(".top-five bdi")).to_have_text(["Ana"])
    press(host, "Empezar otra ronda")
    for player in (ana, luis):
        expect(player.locator("#status")).to_have_text("Quedan 6 intentos")


def test_a_lost_connection_shows_and_mends_itself(new_page, expect):
    # New profiles: beside another tab, a page may be told that it is offline before it is.
    x, o = online_pair(new_page, offline=False)
    o.context.set_offline(True)
    expect(o.locator("#connection")).to_contain_text("Sin conexión")
    tap(x, 4)
    o.context.set_offline(False)
    tap(o, 0)
    expect(o.locator("#connection")).to_be_empty()


def test_a_hidden_tab_lets_its_stream_go_and_catches_up_when_shown(new_page, expect):
    x, o = online_pair(new_page)
    hide = """hidden => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    o.add_init_script("""window.streams = [];
      window.EventSource = class extends EventSource { index = streams.push(this); };""")
    o.reload()
    is_listening = "() => streams.some((stream) => stream.readyState !== EventSource.CLOSED)"
    o.wait_for_function(is_listening)
    o.evaluate(hide, True)
    tap(x, 4)
    assert not o.evaluate(is_listening)
    assert o.locator("[data-mark]").count() == 0
    o.evaluate(hide, False)
    expect(o.locator("[data-mark]")).to_have_count(1)


def test_an_older_reply_never_replaces_a_newer_one(new_page, expect):
    x, o = online_pair(new_page)
    older = x.request.get(x.url, headers={"HX-Request": "true"}).text()
    alternate(x, o, 4, 0)
    expect(x.locator("[data-mark]")).to_have_count(2)
    x.route("**/older", lambda route: route.fulfill(body=older))
    x.evaluate("htmx.ajax('get', '/older', { source: '#view' })")
    assert x.locator("[data-mark]").count() == 2


def test_where_streams_are_blocked_pages_poll(new_page, expect):
    x, o = online_pair(new_page)
    o.route("**/live/**", lambda route: route.abort())
    o.reload()
    alternate(x, o, 4, 0, 8)
    expect(o.locator("[data-mark]")).to_have_count(3)
    expect(o.locator("#connection")).to_be_empty()


@pytest.mark.both
def test_a_game_goes_on_live_across_a_restart_of_the_server(new_page, new_server, expect):
    server = new_server().start()
    x, o = online_pair(new_page, base_url=server.url)
    tap(x, 4)
    server.kill()
    expect(x.locator("#connection")).to_contain_text("Sin conexión")
    server.start()
    alternate(o, x, 0, 8)
    expect(o.locator("[data-mark]")).to_have_count(3)


@pytest.mark.postgres
def test_a_game_is_played_live_through_two_servers(new_page, new_server, expect):
    one, two = (new_server(folder=name, RECREO_SECRET_KEY="shared " * 8) for name in ("one", "two"))
    one.launch()
    two.launch()
    x, o = new_page(base_url=one.wait().url), new_page(base_url=two.wait().url)
    start(x, "/tres-en-raya/", opponent="online")
    path = x.url.removeprefix(one.url)
    o.goto(path)
    press(o, "Unirse")
    alternate(x, o, 0, 3, 1, 4, 2)
    expect(o.locator("#game")).to_have_attribute("data-status", "lost")
    x.goto(two.url + path)
    expect(x.locator("#status")).to_contain_text("Has ganado")


def test_a_watcher_keeps_up_as_a_room_fills_and_frees_a_place(page, server, expect):
    host, players = open_room(server.visitor, 59)
    page.goto(host.path)
    server.visitor().post(f"{host.path}join", nickname="Última")
    page.fill("[name=nickname]", "Tarde")
    press(page, "Unirse")
    players[0].guess("01234")
    expect(page.locator(".roster li").first).to_contain_text("1/6")
    host.act("expel", pupil=pupil_id(host, "Peque 1"))
    expect(page.locator("#status")).to_have_text("Te invitan a jugar")
    requests = []
    page.on("request", lambda request: requests.append(request))
    page.wait_for_timeout(1000)
    assert len(requests) <= 2


def test_the_next_round_calls_a_player_back_from_a_classmates_board(page, server, expect):
    host, (classmate,) = open_room(server.visitor, 1)
    join_room_by_form(page, host.path, "Ana")
    page.wait_for_selector(".keypad")
    host.act("end")
    page.goto(classmate.path)
    host.act("start")
    expect(page.locator(".keypad")).to_be_visible()


def test_a_friends_result_reaches_the_challengers_open_page(page, server, expect):
    start(page, "/clave-secreta/")
    guess(page, secret := server.secret(page.url))
    friend = server.visitor()
    friend.post(page.get_attribute("[data-invite]", "data-invite").removeprefix(server.url))
    friend.guess(*wrong_guesses(secret, 1), secret)
    expect(page.locator("#results tbody th")).to_have_text(["Tú", "Sin nombre"])


def test_a_double_tap_on_unirse_does_not_play_the_cell_under_it(page, server, expect):
    page.goto(server.visitor().tres(opponent="online", side="O").path)
    press(page, "Unirse")
    expect(page.locator("#status")).to_contain_text("Tu turno")
    posts = posts_of(page)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    tap(page, 0)
    assert (len(posts), page.locator("[data-mark]").count()) == (1, 1)
