"""Nothing is lost, or decided, by an accident of timing or of space."""

from tests.browser.playing import guess, online_pair, posts_of, press, start, tap


def test_a_name_being_typed_outlasts_the_rivals_arrival(new_page, expect):
    host, guest = new_page(), new_page()
    start(host, "/tres-en-raya/", opponent="online")
    expect(host.get_by_label("Tu nombre")).to_be_in_viewport(ratio=1)
    host.get_by_label("Tu nombre").press_sequentially("An")
    guest.goto(host.url)
    press(guest, "Unirse")
    host.wait_for_selector("#game[data-status=playing]")
    host.keyboard.type("a\n")
    expect(guest.locator("#status")).to_contain_text("Turno de Ana")


def test_whoever_must_move_sees_their_clock_except_while_they_await_an_answer(new_page, expect):
    x, o = online_pair(new_page)
    tap(x, 0)
    expect(o.locator("[data-mark]")).to_have_count(1)
    tap(o, 4)
    expect(x.locator("#own-clock [data-countdown]")).to_be_in_viewport()
    press(x, "Deshacer")
    expect(x.locator("#terms")).to_contain_text("parado")
    press(o, "Rechazar")
    expect(x.locator("#own-clock [data-countdown]")).to_be_in_viewport()


def test_probar_again_after_its_answer_does_nothing(page, expect):
    start(page, "/clave-secreta/")
    guess(page, "01234")
    posts = posts_of(page)
    press(page, "Probar")
    guess(page, "01235")
    assert len(posts) == 1
    expect(page.get_by_role("alert")).to_have_count(0)


def test_otra_asks_even_on_a_page_that_was_open_before_the_free_game(page, server, expect):
    start(page, "/clave-secreta/hoy/")
    guess(page, server.secret(page.url))
    daily, other = page.url, page.context.new_page()
    start(other, "/clave-secreta/")
    guess(other, "01234")
    press(page, "Otra")
    expect(page.get_by_role("alert")).to_contain_text("contará como derrota")
    press(page, "Otra")
    expect(page.get_by_role("dialog")).to_contain_text("contará como derrota")
    assert page.url == daily
    with page.expect_navigation():
        press(page, "Sí, empezar otra")
