"""Every state meets WCAG, and fits each screen in each language. A tour is walked once for all."""

from importlib.resources import files
from itertools import cycle
from pathlib import Path

import pytest

from tests.browser.playing import open_as
from tests.browser.states import SCREENS, TOURS, fits
from tests.browser.tours import NAMES
from tests.keys import wrong_guesses
from tests.rooms import begin, finish_round, lobby, paste

FAULTS = Path(__file__).with_name("geometry.js").read_text()
AXE = """async (runOnly) => {
  document.getAnimations().forEach((animation) => animation.finish());
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  const faults = violations.flatMap(({ id, nodes }) => nodes.map((one) => `${id} ${one.target}`));
  if (document.documentElement.scrollWidth > innerWidth) faults.push("sideways scroll");
  return faults;
}"""
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# A theme changes only colours, and the two extremes of size show all that any size does.
LOOKS = [("small", "dark"), ("desktop", "light"), ("small", "light"), ("desktop", "dark")]
WALL = """(least) => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const faults = scrollWidth > innerWidth || scrollHeight > innerHeight ? ["scrolls"] : [];
  const within = (inner, outer) => inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  const box = (node) => node.getBoundingClientRect(), wall = box(document.querySelector(".wall"));
  for (const node of document.querySelectorAll(".wall :is([data-pupil], .invite, .bars)")) {
    if (!within(box(node), wall)) faults.push(`${node.className} ${node.id} leaves the wall`);
  }
  for (const name of document.querySelectorAll("[data-pupil] > bdi")) {
    const isSmall = parseFloat(getComputedStyle(name).fontSize) < least;
    if (isSmall || !within(box(name), box(name.closest("li")))) faults.push(name.textContent);
  }
  const code = document.querySelector("[data-code]"), isOn = !document.getElementById("to-results");
  return Boolean(code?.checkVisibility()) === isOn ? faults : [...faults, "the code"];
}"""


pytestmark = pytest.mark.once


def wcag_faults(page, looks):
    if not page.evaluate("'axe' in window"):
        page.evaluate((files("axe_playwright_python") / "axe.min.js").read_text())
    for screen, theme in looks:
        page.set_viewport_size(SCREENS[screen])
        page.emulate_media(color_scheme=theme)
        yield from (f"{screen}-{theme}: {fault}" for fault in page.evaluate(AXE, WCAG))


def geometry_faults(page):
    for screen in fits(page):
        yield from (f"{screen}: {fault}" for fault in page.evaluate(FAULTS))


def projector_faults(page, least_font=24):
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    # The low ones are small projectors, less the browser's bars, on which names get what fits.
    for width, height in ((1024, 768), (1920, 1080), (1280, 585), (800, 470)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        least = least_font * (1 if height > 700 else height / 1000)
        yield from (f"{width}: {fault}" for fault in page.evaluate(WALL, least))


@pytest.fixture
def english(new_page):
    """A page in which to open others' addresses. As a hidden tab, it follows no game."""
    page = new_page(viewport=SCREENS["small"], locale="en-GB")
    page.add_init_script("Object.defineProperty(document, 'hidden', { value: true })")
    return page


def english_faults(page, english):
    english.context.clear_cookies()
    english.context.add_cookies(page.context.cookies())
    english.goto(page.url)
    assert english.get_attribute("html", "lang") == "en"
    return [f"English: {fault}" for fault in english.evaluate(FAULTS)]


@pytest.mark.parametrize("tour", TOURS)
def test_every_state_meets_wcag_and_fits_each_screen_in_each_language(
    new_page, english, server, tour, pytestconfig
):
    """Axe is costly, so the states take the looks in turn. With --full, each gets them all."""
    faults, turns = [], cycle(LOOKS)
    for state, page in TOURS[tour](new_page, server):
        looks = [*LOOKS, ("phone", "light")] if pytestconfig.option.full else [next(turns)]
        found = [*wcag_faults(page, looks)]
        if state.startswith("projector"):
            found += projector_faults(page)
        found += geometry_faults(page)
        found += english_faults(page, english)
        faults += [f"{state}, {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def lesson(server, size):
    """A class without browsers. At each stage, gives its host and what the projector must show."""
    host, _ = lobby(server.visitor, 0)
    paste(host, "Beto Ruiz", "Vega Sol, Carla", "Dani Paz")
    names = [f"{NAMES[number % len(NAMES)]} {number}" for number in range(1, size)]
    pupils = [server.visitor() for _ in range(size)]
    for pupil, name in zip(pupils, ["María del Carmen López", *names], strict=True):
        pupil.post(f"{host.path}join", nickname=name)
    assert pupils[0].post(f"{host.path}partner", partner="Beto").status == 200
    yield host, f"[data-pupil] >> nth={size - 1}"

    busy = pupils[:8]  # more than the results name
    begin(host, busy, "claveseccreta", minutes=10)
    for number, pupil in enumerate(busy):
        secret = server.secret(pupil.path)
        pupil.guess(*[*wrong_guesses(secret, number % 5), secret][:4])
    server.visitor().post(f"{host.path}ask", nickname=names[-1])
    yield host, ".request"
    finish_round(host)
    yield host, "#commonest"

    begin(host, pupils, "tresenraya", minutes=10)
    yield host, "#game.playing"
    tables = {pupil.path for pupil in busy}
    for cell in (4, 1, 0, 2, 8):
        for pupil in (pupil for pupil in pupils if pupil.path in tables):
            if "Tu turno" in pupil.reload().words and cell not in pupil.page.marks:
                pupil.play(cell)
    finish_round(host)
    yield host, "#commonest"

    begin(host, busy, "dados", minutes=10)
    for number, pupil in enumerate(busy):
        pupil.act("predict", prediction=4 + number % 5)
        pupil.act("roll", times=100)
    yield host, "text=Tiradas de la clase: 800"
    host.reload()
    host.act("reveal")
    finish_round(host)
    yield host, "#game.results"
    host.act("podium")
    yield host, "#podium"


@pytest.mark.parametrize(("size", "least_font"), [(30, 24), (57, 16)])
def test_the_projector_is_read_from_the_back_row(page, server, size, least_font):
    """The list has three more, so 57 devices fill a room."""
    faults = []
    for stage, (host, shown) in enumerate(lesson(server, size)):
        open_as(page, host)
        page.wait_for_selector(shown)
        faults += [f"{stage} {shown}, {fault}" for fault in projector_faults(page, least_font)]
    assert not faults, "\n".join(faults)


def test_the_geometry_check_sees_a_control_that_is_covered(page):
    page.goto("/")
    assert page.evaluate(FAULTS) == []
    page.evaluate("document.querySelector('.join button').style.translate = '-80px'")
    assert "overlaps" in page.evaluate(FAULTS)[0]


def test_the_wcag_check_sees_a_colour_that_fails_in_one_theme(page):
    page.goto("/")
    faint = {"color": "#ddd", "background": "light-dark(white, black)"}
    page.locator(".join button").evaluate("(node, css) => Object.assign(node.style, css)", faint)
    assert {fault.partition(" color-contrast")[0] for fault in wcag_faults(page, LOOKS)} == {
        "small-light:",
        "desktop-light:",
    }
