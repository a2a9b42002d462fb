"""Each tap does what it looks like, and only that."""

from urllib.parse import urlsplit

import pytest

from tests.browser.playing import (
    bet,
    cell,
    create_dice,
    guess,
    posts_of,
    press,
    settle,
    slow_link,
    start,
    tap,
)

CLAVE, TRES = "/clave-secreta/", "/tres-en-raya/"
TRANSLATE = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
  while (texts.nextNode()) found.push(texts.currentNode);
  for (const text of found.filter(({ data }) => data.trim())) {
    const font = document.createElement("font");
    text.replaceWith(font);
    font.append(text);
  }
}"""


@pytest.fixture
def phone(new_page):
    return new_page(has_touch=True)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, label, answer):
    """Two taps on one spot, between which the answer to the first comes into view."""
    spot = centre(page.get_by_role("button", name=label, exact=True).first)
    # The page's clock is held, so that the taps are 200 ms apart however busy the machine is.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.touchscreen.tap(*spot)
    page.wait_for_selector(answer, state="attached")
    page.wait_for_load_state()
    page.clock.run_for(200)
    page.touchscreen.tap(*spot)
    settle(page)
    page.clock.resume()


def typed(page):
    return "".join(page.locator("tr.active td").all_inner_texts())


def test_a_tap_outside_a_dialog_only_closes_it(phone, expect):
    start(phone, CLAVE)
    phone.keyboard.type("01234")
    press(phone, "Reiniciar")
    posts = posts_of(phone)
    phone.keyboard.press("Backspace")
    phone.keyboard.type("9")
    phone.touchscreen.tap(*centre(phone.locator("#try")))
    expect(phone.locator("dialog[open]")).to_have_count(0)
    assert (posts, typed(phone)) == ([], "01234")
    start(phone, TRES)
    press(phone, "Cómo se juega")
    posts.clear()
    corner = cell(phone, 0).bounding_box()
    phone.touchscreen.tap(corner["x"] + 20, corner["y"] + 5)
    expect(phone.locator("dialog[open]")).to_have_count(0)
    assert posts == []


def test_enter_after_cancelling_sends_the_guess(page, expect):
    start(page, CLAVE)
    page.keyboard.type("01234")
    press(page, "Reiniciar")
    press(page, "Cancelar")
    page.keyboard.press("Enter")
    expect(page.locator("tr.played")).to_have_count(1)
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_a_guess_whose_answer_is_lost_counts_once(page, expect):
    start(page, CLAVE)
    page.route("**/guess", lambda route: (route.fetch(), route.abort()), times=1)
    page.keyboard.type("01234\n")
    expect(page.locator("tr.played")).to_have_count(1)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert typed(page) == ""


def test_a_repeated_guess_is_not_sent(page, expect):
    start(page, CLAVE)
    guess(page, "01234")
    posts = posts_of(page)
    page.keyboard.type("01234\n")
    expect(page.get_by_role("alert")).to_contain_text("Ya has probado")
    assert (posts, typed(page)) == ([], "01234")


def test_two_guesses_on_a_slow_link_both_count_in_order(page, expect):
    start(page, CLAVE)
    with slow_link(page):
        page.keyboard.type("01234\n05678\n")
    expect(page.locator("tr.played td")).to_have_text(list("0123405678"))


def test_a_double_tap_is_one_action(phone, server, expect):
    phone.clock.install()
    phone.goto(TRES)
    double_tap(phone, "Jugar", "#game")
    expect(phone.locator("#game")).to_have_attribute("data-version", "0")
    tap(phone, 0, 1, 2)
    double_tap(phone, "Deshacer", "#game[data-version='4']")
    expect(phone.locator("[data-mark]")).to_have_count(2)
    double_tap(phone, "Reiniciar", "dialog[open]")
    expect(phone.locator("dialog[open]")).to_have_count(1)
    create_dice(phone)
    bet(phone, bet1="1", bet2="1", bet3="1")
    phone.wait_for_selector("[data-focus]")
    posts = posts_of(phone)
    double_tap(phone, "Lanzar dado", "[data-roll]")
    assert len(posts) == 1


def test_what_would_be_lost_is_asked_about_and_nothing_else(page, server, expect):
    def play(game):
        page.goto("/")
        press(page.locator(".card", has_text=game), "Jugar")

    for _ in range(2):
        play("Clave Secreta")
        page.wait_for_selector(".keypad")
    guess(page, "01234")
    play("Clave Secreta")
    expect(page.get_by_role("dialog")).to_contain_text("derrota")
    press(page, "Sí, empezar otra")
    page.wait_for_selector(".keypad")

    create_dice(page)
    press(page, "Invitar a los otros dos")
    guest = server.visitor()
    guest.get(page.get_attribute("[data-invite]", "data-invite").removeprefix(server.url))
    guest.act("join", seat=2)
    page.goto("/createGame")
    page.press("[name=player3]", "Enter")
    expect(page.get_by_role("dialog")).to_contain_text("apuestas de los demás")


def test_two_tabs_keep_each_others_notes(page, expect):
    start(page, CLAVE, mode="counts")
    other = page.context.new_page()
    other.goto(page.url)
    for tab, digit in ((page, "1"), (other, "2")):
        press(tab, "Notas")
        tab.click(f"[data-key='{digit}']")
    for tab in (page, other):
        expect(tab.locator("[data-note=crossed]")).to_have_text(["1", "2"])


def test_with_storage_blocked_and_the_page_translated_all_works(page, expect):
    page.add_init_script("""for (const area of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, area, { get() { throw new DOMException("blocked") } })""")
    start(page, CLAVE, mode="counts")
    guess(page, "01234")
    page.evaluate(TRANSLATE)
    page.click(".played td font >> nth=1")
    page.click("#notes font")
    page.click("[data-key='7'] font")
    guess(page, "05678")
    expect(page.locator("[data-note=crossed]")).to_have_text(["1", "7", "1", "7"])
    assert page.locator("[data-key], td").evaluate_all("all => all.every((one) => !one.translate)")


def test_digits_arrive_by_input_method_and_by_pasting(page, expect):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    start(page, CLAVE)
    page.wait_for_load_state()
    composition = {"text": "１２", "selectionStart": 2, "selectionEnd": 2}
    page.context.new_cdp_session(page).send("Input.imeSetComposition", composition)
    assert typed(page) == "12"
    page.keyboard.insert_text("１２３")
    assert typed(page) == "123"
    page.evaluate("navigator.clipboard.writeText('5 6 7 8 9')")  # alone, so that it is awaited
    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("Control+v")
    expect(page.locator("tr.active td")).to_have_text(list("56789"))


@pytest.mark.parametrize("has_game", [True, False])
def test_the_offline_notice_goes_when_the_link_is_back(page, expect, has_game):
    start(page, TRES) if has_game else page.goto("/")
    page.context.set_offline(True)
    cell(page, 4).click() if has_game else press(page, "Jugar")
    expect(page.get_by_role("alert")).to_contain_text("No hay conexión")
    page.context.set_offline(False)
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator("h1")).to_have_count(1)


def test_the_review_keeps_its_board_in_sight_and_its_step(page, expect):
    start(page, TRES)
    tap(page, 0, 1, 2, 4, 3, 5, 7, 6, 8)
    page.get_by_role("link", name="Repaso").click()
    page.locator(".remarks a").nth(7).click()
    expect(page.locator("[data-mark]")).to_have_count(8)
    expect(page.locator(".board")).to_be_in_viewport(ratio=1)
    page.reload()
    expect(page.locator("[data-mark]")).to_have_count(8)


def test_the_state_page_is_live_and_typed_bets_wait(page, expect):
    create_dice(page)
    page.fill("#bet3", "4")
    page.fill("#bet1", "2")
    page.get_by_role("link", name="Ver estado del juego").click()
    page.get_by_role("link", name="Volver al juego").click()
    expect(page.locator(".order")).to_have_text(["2.º", "", "1.º"])
    state = page.context.new_page()
    state.goto("/game/fffff-ggg-jjjjj")
    bet(page, bet2="6")
    expect(state.locator("tbody td:nth-child(3)")).to_have_text(["2", "6", "4"])


def test_a_rounds_options_open_at_the_game_and_time_chosen(page, server, expect):
    page.goto("/sala/")
    with page.expect_navigation():
        press(page, "Crear sala")
    server.visitor().post(f"{urlsplit(page.url).path}join", nickname="Ana")
    page.wait_for_selector("[data-pupil]")
    press(page, "Empezar ronda")
    press(page, "Terminar ronda")
    press(page, "Sí, terminar")
    page.select_option("#start [name=minutes]", "5")
    page.get_by_role("link", name="Opciones").click()
    options = page.locator("dialog details[open]")
    options.locator("[name=mode][value=counts]").check()
    expect(options.locator("[name=attempts]")).to_have_value("")
    press(options, "Empezar ronda")
    assert 240 < int(page.get_attribute("[data-countdown]", "data-countdown")) <= 300
    expect(page.locator("#game")).to_contain_text("10 intentos")
