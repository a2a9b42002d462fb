from tests.browser.chromium import PLAIN_HOST
from tests.browser.playing import guess, join_room, posts_of, press, slow_link, start, start_by_form
from tests.keys import wrong_guesses
from tests.rooms import begin, lobby

OPTIONS = "/clave-secreta/"
LISTEN = """window.heard = [];
for (const name of ["clave:victoria", "clave:derrota"])
  document.addEventListener(name, () => heard.push(name));"""


def row(page, index):
    return page.locator(".guesses tr").nth(index).locator("td")


def click_keys(page, digits):
    for digit in digits:
        page.click(f"[data-key='{digit}']")


def test_a_whole_game_is_won_and_says_so_once(page, server, expect):
    page.add_init_script(LISTEN)
    start(page, OPTIONS)
    secret = server.secret(page.url)
    click_keys(page, "012345")
    press(page, "Borrar")
    expect(row(page, 0)).to_have_text(["0", "1", "2", "3", ""])
    click_keys(page, "9")
    press(page, "Probar")
    expect(page.locator("td[data-clue]")).to_have_count(5)
    guess(page, secret)
    expect(page.locator("[data-secret]")).to_have_text(secret)
    assert page.evaluate("heard") == ["clave:victoria"]
    page.reload()
    assert page.evaluate("heard") == []


def test_a_whole_game_is_lost(page, server):
    page.add_init_script(LISTEN)
    start(page, OPTIONS)
    guess(page, *wrong_guesses(server.secret(page.url), 6))
    assert page.evaluate("heard") == ["clave:derrota"]


def test_enter_after_clicking_keys_sends_one_guess_and_presses_no_key(page, expect):
    start(page, OPTIONS)
    posts = posts_of(page)
    click_keys(page, "01234")
    page.keyboard.press("Enter")
    expect(page.locator("tr.played td")).to_have_text(list("01234"))
    expect(row(page, 1)).to_have_text([""] * 5)
    assert len(posts) == 1
    page.focus("[data-key='1']")
    for key in ("Tab", "Enter", "ArrowDown", "Space"):
        page.keyboard.press(key)
    expect(row(page, 1)).to_have_text(["2", "7", "", "", ""])


def test_on_a_slow_link_typing_is_instant_and_a_guess_counts_once(page, expect):
    start(page, OPTIONS)
    posts = posts_of(page)
    with slow_link(page):
        page.keyboard.type("01234\n\n567")
        assert page.locator(".guesses td").all_inner_texts()[:9] == [*"01234567", ""]
        assert page.locator("[data-clue]").count() == 0
    expect(page.locator("td[data-clue]")).to_have_count(5)
    expect(row(page, 1)).to_have_text(["5", "6", "7", "", ""])
    assert len(posts) == 1
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_refused_guess_stays_to_be_mended(page, expect):
    start(page, OPTIONS)
    page.keyboard.type("0 1 2 3 3\n")
    expect(page.get_by_role("alert")).to_contain_text("el 3 está repetido")
    page.keyboard.press("Backspace")
    expect(page.get_by_role("alert")).to_have_count(0)
    guess(page, "4")
    expect(row(page, 0)).to_have_text(list("01234"))


def test_restarting_asks_first(page, expect):
    start(page, OPTIONS)
    guess(page, "01234")
    press(page, "Reiniciar")
    press(page, "Cancelar")
    expect(page.locator("tr.played")).to_have_count(1)
    press(page, "Reiniciar")
    press(page, "Sí, reiniciar")
    expect(page.locator("#status")).to_have_text("Quedan 6 intentos")


def test_notes_outlive_guesses_and_reloads(page, expect):
    start(page, OPTIONS, mode="counts")
    press(page, "Notas")
    click_keys(page, "122")
    press(page, "Notas")
    guess(page, "01234")
    page.reload()
    expect(page.locator("[data-note=crossed]")).to_have_text(["1", "1"])
    expect(page.locator("[data-note=circled]")).to_have_text(["2", "2"])


def test_sharing_over_plain_http_shows_the_text_selected(new_page, new_server, expect):
    server = new_server()
    server.environment["RECREO_URL"] = url = f"http://{PLAIN_HOST}:{server.port}"
    server.start()
    page = new_page(base_url=url)
    start_by_form(page, OPTIONS)
    guess(page, server.secret(page.url))
    assert page.evaluate("navigator.clipboard") is None
    press(page, "Compartir")
    expect(page.locator("#grid")).to_be_visible()
    page.wait_for_function("() => grid.selectionEnd - grid.selectionStart === grid.value.length")
    assert "🟩🟩🟩🟩🟩" in page.input_value("#grid")


def test_a_partners_name_is_typed_in_its_own_field_digits_and_all(page, server, expect):
    host, _ = lobby(server.visitor, 0)
    join_room(page, host.path, "Ana")
    begin(host, [], "claveseccreta")
    page.wait_for_selector(".keypad")
    page.click("#team summary")
    page.click("#partner")
    page.keyboard.type("Eva 23")
    page.keyboard.press("Backspace")
    expect(page.locator("#partner")).to_have_value("Eva 2")
    click_keys(page, "7")
    page.keyboard.type("8")
    expect(row(page, 0)).to_have_text(["7", "8", "", "", ""])
