"""A first minute and a win: what moves, what sounds, and what must not."""

import pytest

from tests.browser.playing import (
    bet,
    create_dice,
    guess,
    online_pair,
    press,
    roll_to_the_end,
    start,
    start_by_form,
    tap,
)
from tests.browser.test_problems import read
from tests.keys import wrong_guesses
from tests.problems.solving import PROBLEMS, RIDDLES, key_of, quickest

RECORD = """
window.moved = [];
window.notes = 0;
addEventListener("animationstart", (event) => moved.push(event.animationName), true);
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (time) { notes += 1; start.call(this, time); };
"""
FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def win_clave(page, server):
    start(page, "/clave-secreta/")
    guess(page, "01234", server.secret(page.url))


def win_tres(page, server):
    start(page, "/tres-en-raya/")
    tap(page, 0, 3, 1, 4, 2)


def win_dados(page, server):
    create_dice(page)
    bet(page, bet1="1", bet2="2", bet3="3")
    page.wait_for_selector("[data-focus]")
    roll_to_the_end(page)
    page.wait_for_url("**/winner")


def win_riddle(page, server):
    start(page, RIDDLES, rung="1")
    page.keyboard.type(f"{key_of(read(page))}\n")
    page.wait_for_selector("[data-secret]")


def win_problem(page, server):
    start(page, PROBLEMS, rung="6")
    for _turn in range(2):
        tap(page, quickest(read(page))[0])


WINS = {
    win_clave: ("jump", 5),
    win_tres: ("swell", 3),
    win_dados: ("jump", 2),
    win_riddle: ("jump", 3),
    win_problem: ("swell", 3),
}


def is_still(page):
    page.evaluate(FRAMES)
    return page.evaluate("!moved.length && !document.getAnimations().length")


@pytest.mark.parametrize("win", WINS)
def test_what_won_celebrates_and_a_reload_does_not_repeat_it(page, server, win):
    page.add_init_script(RECORD)
    win(page, server)
    page.wait_for_selector("#confetti")
    page.wait_for_function(
        "([name, count]) => moved.filter((one) => one === name).length === count", arg=WINS[win]
    )
    page.wait_for_selector("#confetti", state="detached")
    assert page.evaluate("notes") == 0
    page.reload()
    assert is_still(page)


@pytest.mark.parametrize("win", [win_clave, win_tres, win_dados])
def test_nothing_plays_under_reduced_motion(new_page, server, win):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(f"{RECORD} localStorage.sound = true")
    win(page, server)
    assert is_still(page) and page.evaluate("notes") == 0


def test_a_celebration_moves_no_board_and_takes_no_tap(page, server, new_page):
    start_by_form(page, "/clave-secreta/")
    secret = server.secret(page.url)
    guess(page, secret)
    friend = new_page()
    start_by_form(friend, page.get_attribute("[data-invite]", "data-invite"))
    before = friend.locator(".guesses").bounding_box()
    guess(friend, secret)
    friend.evaluate("document.getAnimations().forEach((animation) => animation.pause())")
    assert friend.locator(".guesses").bounding_box() == before
    press(friend, "Reiniciar")
    assert friend.get_by_role("dialog").is_visible() and friend.locator("#confetti").count()


def test_only_the_winner_gets_confetti(new_page):
    x, o = online_pair(new_page)
    for page, number in zip((x, o, x, o, x), (0, 3, 1, 4, 2), strict=True):
        page.wait_for_selector("[name=cell]:not([aria-disabled])")
        tap(page, number)
    x.wait_for_selector("#confetti")
    o.wait_for_selector("[data-moment=lost] .won")
    assert not o.locator("#confetti").count()


def test_the_podium_rises_from_third_to_first(page, server):
    page.add_init_script(RECORD)
    page.goto("/sala/")
    with page.expect_navigation():
        press(page, "Crear sala")
    path, pupils = page.url.removeprefix(server.url), [server.visitor() for _ in range(4)]
    for number, pupil in enumerate(pupils):
        pupil.post(f"{path}join", nickname=f"Peque {number}")
    page.locator("[data-pupil]").nth(3).wait_for()
    page.click("#start button")
    page.wait_for_selector("#game.playing")
    for misses, pupil in enumerate(pupils):
        secret = server.secret(pupil.get(path).path)
        pupil.guess(*wrong_guesses(secret, misses), secret)
    page.wait_for_selector("#game.results")
    assert not page.locator("#confetti").count()
    page.evaluate("""() => addEventListener("animationstart", ({ target }) =>
      (window.risen ??= []).push(target.className))""")
    press(page, "Podio")
    page.wait_for_function("() => window.risen?.length === 3")
    assert page.evaluate("risen") == ["place-3", "place-2", "place-1"]
    page.reload()
    assert is_still(page)


def test_sounds_load_only_once_turned_on_and_the_choice_is_kept(page, server, expect):
    page.add_init_script(RECORD)
    asked = []
    page.on("request", lambda request: "/sounds." in request.url and asked.append(request.url))
    win_tres(page, server)
    assert not asked
    press(page, "Sonido")
    page.wait_for_function("() => notes === 2")
    start(page, "/tres-en-raya/")
    expect(page.get_by_role("button", name="Sonido")).to_have_attribute("aria-pressed", "true")
    tap(page, 0, 3, 1, 4, 2)
    page.wait_for_function("() => notes === 4 + 5")
    press(page, "Sonido")
    win_tres(page, server)
    assert page.evaluate("notes") == 0


def test_the_worked_row_goes_at_the_first_tap_and_lets_it_through(new_page, expect):
    page = new_page(has_touch=True)
    page.goto("/")
    press(page, "Fácil")
    expect(page.locator("#example")).to_be_in_viewport(ratio=1)
    page.tap("[data-key='7']")
    expect(page.locator("#example")).to_have_count(0)
    expect(page.locator(".active td")).to_have_text(["7", "", ""])
    page.reload()
    expect(page.locator("#example")).to_have_count(0)


def test_facil_asks_first_where_jugar_would(page, expect):
    start(page, "/clave-secreta/")
    guess(page, "01234")
    page.goto("/")
    press(page, "Fácil")
    expect(page.get_by_role("dialog")).to_contain_text("contará como derrota")
    press(page, "Sí, empezar otra")
    expect(page.locator(".guesses")).to_have_attribute("data-digits", "3")
