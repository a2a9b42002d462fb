"""Nothing is lost, or decided, by an accident of timing or of space."""

from tests.browser.playing import guess, online_pair, posts_of, press, slow_link, start, tap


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


def start_match(page, *names, dice="1"):
    page.goto("/dados/")
    for seat, name in enumerate(names, 1):
        page.fill(f"[name=player{seat}]", name)
    page.select_option("[name=dice]", dice)
    with page.expect_navigation():
        press(page, "Jugar")


def test_quick_picks_on_a_slow_link_all_count_in_order(page, expect):
    start_match(page, "Ana", "Luis", "Eva", dice="2")
    with slow_link(page):
        for number in ("9", "9", "11", "4", "5"):
            page.locator(f"[name=bet][value='{number}']").click(force=True)
    expect(page.locator(".scores i")).to_have_text(["Apuesta 9", "Apuesta 11", "Apuesta 4"])
    expect(page.locator("[data-early]")).to_have_count(0)
    expect(page.get_by_role("alert")).to_have_count(0)


CLIPPED = """() => [...document.querySelectorAll("#status, #status bdi, .scores bdi")]
  .filter((n) => n.scrollWidth > n.clientWidth + 1 || n.scrollHeight > n.clientHeight + 3)
  .map((n) => n.textContent)"""


def test_long_names_leave_the_turn_readable_and_still_differ(new_page, expect):
    page = new_page(viewport={"width": 360, "height": 640})
    start_match(page, "María del Carmen López", "María del Carmen Ruiz", "W" * 24)
    expect(page.locator(".scores bdi")).to_have_text(["María López", "María Ruiz", "W" * 11 + "…"])
    for number in "123":
        press(page, number)
    page.wait_for_selector("#roll .main")
    press(page, "Lanzar dado")
    expect(page.locator("#status")).to_contain_text("Elige María Ruiz.")
    assert page.evaluate(CLIPPED) == []
