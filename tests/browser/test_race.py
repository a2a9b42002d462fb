"""The race of sums, as it is tapped and watched."""

from tests.browser.playing import press, start
from tests.browser.tours.race import put

# When each counter starts to fly, by the roll that took it off.
FLIGHTS = """() => [...document.querySelectorAll("[data-off]")]
  .map((one) => [+one.dataset.off, one.firstElementChild.flight]).sort((a, b) => a[0] - b[0])"""
NOTE_FLIGHTS = """() => {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (keyframes, timing) {
    this.flight = timing.delay;
    return animate.call(this, keyframes, timing);
  };
}"""


def test_counters_outlast_a_rivals_move_and_come_off_one_by_one_on_both_phones(new_page, expect):
    ana, luis = new_page(), new_page()
    start(ana, "/dados/carrera/", player1="Ana", player2="Luis", apart="1")
    put(ana, 5, 6, 7)
    luis.goto(ana.url)
    press(luis, "Unirse como Luis")
    put(luis, *[7] * 6)
    press(luis, "Guardar apuestas")
    expect(ana.locator("#game")).to_have_attribute("data-version", "3")
    press(ana, "Guardar apuestas")
    expect(ana.get_by_role("alert")).to_contain_text("llevas 3")
    put(ana, 7, 8, 9)
    ana.get_by_role("button", name="Guardar apuestas").press("Enter")
    expect(luis.locator(".lane-1 b")).to_have_text(list("567789"))
    luis.emulate_media(reduced_motion="no-preference")
    luis.evaluate(NOTE_FLIGHTS)
    ana.get_by_role("button", name="Hasta el final").press("Enter")
    expect(luis.locator(".duel")).to_contain_text("pierden 87,6")
    delays = list(dict(luis.evaluate(FLIGHTS)).values())
    assert len(delays) >= 6 and delays == sorted(set(delays)) and delays[-1] < 3100
