from datetime import UTC, datetime, timedelta

from tests.browser.playing import cell, online_pair, press, start, tap


def test_a_second_device_plays_the_same_game_until_it_is_shut_out(new_page, server, expect):
    (first, rival), second = online_pair(new_page), new_page()
    game = first.url
    first.goto("/perfil/")
    press(first, "Vincular otro dispositivo")
    second.goto(first.get_attribute("[data-invite]", "data-invite"))
    press(second, "Vincular")
    expect(first.locator("#fate")).to_contain_text("Se ha vinculado")
    second.click("[data-game]")
    first.goto(game)
    tap(second, 4)
    expect(cell(first, 4)).to_have_attribute("data-mark", "X")
    first.goto("/perfil/")
    press(first, "Salir en los demás dispositivos")
    expect(second.get_by_role("alert")).to_contain_text("cerrado tu sesión")
    tap(rival, 0)


def test_switching_takes_two_taps_and_an_older_tab_says_who_plays(page, expect):
    start(page, "/clave-secreta/")
    other = page.context.new_page()
    other.goto("/perfil/")
    other.fill("[name=newcomer]", "Luis")
    with other.expect_navigation():
        press(other, "Añadir jugador")
    page.keyboard.type("01234\n")
    expect(page.get_by_role("alert")).to_contain_text("juega ahora Luis")
    other.get_by_role("button", name="Cambiar de jugador").click()
    with other.expect_navigation():
        press(other, "Jugador 1")
    page.keyboard.press("Enter")
    expect(page.locator("tr.played")).to_have_count(1)


def test_the_way_out_appears_by_itself_when_the_minute_is_up(new_page, server, expect):
    x, o = online_pair(new_page)
    for page, number in ((x, 0), (o, 4), (x, 8)):
        tap(page, number)
    server.python(f"Match.objects.update(moved_at='{datetime.now(UTC) - timedelta(seconds=55)}')")
    x.reload()
    press(x, "Reclamar la victoria")
    expect(o.locator("#status")).to_contain_text("dejó de jugar")
