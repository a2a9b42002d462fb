"""Any screen, any input device, with or without JavaScript."""

import pytest

from tests.browser.playing import (
    bet,
    cell,
    create_dice,
    create_dice_by_form,
    guess,
    join_room,
    join_room_by_form,
    online_pair,
    press,
    start,
    start_by_form,
    status,
    tap,
)
from tests.browser.states import SCREENS
from tests.browser.traffic import first_visit
from tests.keys import wrong_guesses
from tests.rooms import begin, lobby

OVERFLOWS = "document.documentElement.scrollWidth > innerWidth"
WATCH = """() => {
  window.shifts = [];
  new PerformanceObserver((list) => shifts.push(...list.getEntries().flatMap(({ sources }) =>
    sources.filter(({ node }) => node?.matches?.(".screen *, .table *")
      && node.matches("button, td, input, .die"))
      .map(({ node }) => node.outerHTML)))).observe({ type: "layout-shift" });
  window.spoken = [];
  new MutationObserver(() => spoken.push(document.querySelector("#status").textContent))
    .observe(document.querySelector("#status"),
      { subtree: true, childList: true, characterData: true });
}"""


def test_the_largest_board_and_its_keypad_fit_the_smallest_screen(new_page, server, expect):
    page = new_page(viewport=SCREENS["small"])
    start(page, "/clave-secreta/", digits="10", attempts="12")
    for digits in wrong_guesses(server.secret(page.url), 11):
        for part in ("tr.active", ".keypad"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        guess(page, digits)
    last, keypad = page.locator("tr.active").bounding_box(), page.locator(".keypad").bounding_box()
    assert last["y"] + last["height"] <= keypad["y"]


def test_quick_taps_do_not_zoom_but_pinching_may(page, expect):
    start(page, "/clave-secreta/")
    expect(page.locator("#erase")).to_have_css("touch-action", "manipulation")
    assert page.get_attribute("[name=viewport]", "content") == "width=device-width, initial-scale=1"


def test_clues_differ_without_colour_at_double_zoom(new_page, server):
    page = new_page(
        forced_colors="active", viewport={"width": 640, "height": 400}, device_scale_factor=2
    )
    start(page, "/clave-secreta/")
    secret = server.secret(page.url)
    guess(
        page, secret[0] + secret[2] + secret[1] + secret[3] + min(set("0123456789") - set(secret))
    )
    symbols = page.eval_on_selector_all(
        "[data-clue]", "tiles => tiles.map(t => getComputedStyle(t, '::after').content)"
    )
    assert len(set(symbols)) == 3
    assert not page.evaluate(OVERFLOWS)


def test_clave_by_keyboard_shifts_nothing_and_tells_each_clue_once(new_page, server, expect):
    page = new_page(viewport=SCREENS["small"])
    start(page, "/clave-secreta/")
    secret = server.secret(page.url)
    page.evaluate(WATCH)
    guess(page, *wrong_guesses(secret, 2))
    expect(page.locator("#guess")).to_be_focused()
    assert page.evaluate("shifts") == []
    guess(page, secret)
    expect(page.locator("#status")).to_be_focused()
    spoken = page.evaluate("spoken")
    assert len(spoken) == 3
    assert f"{secret[0]} acierto, {secret[1]} acierto" in spoken[-1]


def test_tres_by_arrow_keys_shifts_nothing_and_tells_each_move_once(new_page, expect):
    x, o = online_pair(new_page, viewport=SCREENS["small"])
    x.evaluate(WATCH)
    while not x.evaluate("document.activeElement.name === 'cell'"):
        x.keyboard.press("Tab")
    for keys, mine, answer in (
        ((), 0, 1),
        (("ArrowDown", "ArrowRight"), 4, 2),
        (("ArrowRight", "ArrowDown", "ArrowDown"), 8, None),
    ):
        for key in (*keys, "Enter"):
            x.keyboard.press(key)
        expect(cell(x, mine)).to_have_attribute("data-mark", "X")
        if answer:
            assert x.evaluate("shifts") == []
            tap(o, answer)
            expect(cell(x, answer)).to_have_attribute("data-mark", "O")
        expect(cell(x, mine)).to_be_focused()
    spoken = x.evaluate("spoken")
    assert (status(x), len(spoken)) == ("won", 5)
    assert "O: fila 1, columna 2" in spoken[1]


def test_dados_by_keyboard_shifts_nothing_and_tells_each_roll_once(new_page, expect):
    page = new_page(viewport=SCREENS["small"])
    create_dice(page)
    page.evaluate(WATCH)
    page.focus("#bet1")
    for key in ("1", "Tab", "1", "Tab", "2", "Enter"):
        page.keyboard.press(key)
    rolls = 0
    while status(page) == "playing":
        expect(page.get_by_role("button", name="Lanzar dado")).to_be_focused()
        assert page.evaluate("shifts") == []
        page.keyboard.press("Enter")
        expect(page.locator("[data-roll]")).to_have_count(rolls := rolls + 1)
    assert len(page.evaluate("spoken")) == 1 + rolls


def test_every_game_can_be_finished_without_javascript(new_page, server, expect):
    page = new_page(java_script_enabled=False, reduced_motion="reduce")
    start_by_form(page, "/clave-secreta/")
    expect(page.locator("#guess")).to_have_css("opacity", "1")
    for digits in ("11111", server.secret(page.url)):
        page.fill("#guess", digits)
        with page.expect_navigation():
            press(page, "Probar")
    assert status(page) == "won"
    press(page, "Reiniciar")
    press(page, "Sí, reiniciar")
    expect(page.locator("#game")).to_have_attribute("data-status", "playing")

    start_by_form(page, "/tres-en-raya/")
    tap(page, 0, 3, 1, 4, 2)
    assert status(page) == "won"

    create_dice_by_form(page)
    bet(page, bet1="1", bet2="2", bet3="3")
    page.wait_for_selector("[data-focus]")
    while not page.url.endswith("/winner"):
        with page.expect_navigation():
            press(page, "Lanzar dado")
    expect(page.locator("[data-winner]")).to_be_visible()


def test_a_match_and_an_experiment_by_keyboard_keep_the_focus_and_tell_each_step(
    new_page, server, expect
):
    page = new_page(viewport=SCREENS["small"])
    page.goto("/dados/")
    page.focus("[name=player1]")
    page.keyboard.type("Ana")
    page.keyboard.press("Tab")
    with page.expect_navigation():
        page.keyboard.type("Luis\n")
    page.evaluate(WATCH)
    page.focus("[name=bet][value='1']")
    for keys, said in ((["Enter"], "Elige Luis"), (["ArrowRight", "Enter"], "A lanzar")):
        for key in keys:
            page.keyboard.press(key)
        expect(page.locator("#status")).to_contain_text(said)
    page.press("#roll button", "Enter")
    expect(page.locator("#status")).to_contain_text("punto para")
    expect(page.locator("#roll button")).to_be_focused()
    assert (len(page.evaluate("spoken")), page.evaluate("shifts")) == (3, [])

    host, _ = lobby(server.visitor, 1)
    join_room(page, host.path, "Ana")
    begin(host, [], "dados")
    page.press("[name=prediction][value='7']", "Enter")
    expect(page.get_by_role("button", name="Lanzar 1", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("status").last).to_contain_text("Quedan 199")


def test_a_lesson_a_match_and_a_link_need_no_javascript(new_page, expect):
    host, pupil, phone = (
        new_page(java_script_enabled=False, reduced_motion="reduce") for _ in range(3)
    )

    def submit(page, *labels):
        for label in labels[:-1]:
            press(page, label)
        with page.expect_navigation():
            press(page, labels[-1])

    host.goto("/sala/")
    submit(host, "Crear sala")
    join_room_by_form(pupil, host.url, "Caca")
    host.get_by_role("link", name="Recarga").click()
    host.get_by_role("link", name="Caca").click()
    host.fill("[name=name]", "Ana")
    submit(host, "Renombrar")
    host.get_by_role("link", name="Opciones").click()
    host.click("summary:has-text('Dados')")
    host.select_option("details[open] [name=dice]", "2")
    submit(host, "Empezar ronda")
    pupil.reload()
    submit(pupil, "7")
    submit(pupil, "Lanzar 100")
    submit(host, "Terminar ronda", "Sí, terminar")
    press(host, "Más")
    host.get_by_role("link", name="Resultados").click()
    expect(host.locator("[data-pupil=Ana]")).to_have_attribute("data-points", "10")

    pupil.goto("/dados/")
    pupil.fill("[name=player2]", "Luis")
    pupil.select_option("[name=target]", "1")
    for label in ("Jugar", "1", "2", "Lanzar dado"):
        submit(pupil, label)
    expect(pupil.locator("[data-winner]")).to_be_visible()
    pupil.goto("/perfil/")
    submit(pupil, "Vincular otro dispositivo")
    phone.goto(pupil.url)
    submit(phone, "Vincular")
    expect(phone.locator("[data-game]")).to_have_count(2)


@pytest.mark.parametrize("game", ["Clave Secreta", "Tres en raya", "Dados"])
def test_a_first_visit_is_light_and_stays_on_this_host(browser, server, game):
    sizes = first_visit(browser, server, game)
    assert all(url.startswith(server.url) for url in sizes)
    assert 20_000 < sum(sizes.values()) <= 80_000
