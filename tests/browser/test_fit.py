"""Every state fits a narrow phone, one held sideways, and one with large text."""

from pathlib import Path

import pytest

from tests.browser.states import SCREENS, TOURS, fits

FAULTS = Path(__file__).with_name("geometry.js").read_text()
WALL = """(least) => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const faults = scrollWidth > innerWidth || scrollHeight > innerHeight ? ["scrolls"] : [];
  const within = (inner, outer) => inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  const box = (node) => node.getBoundingClientRect(), wall = box(document.querySelector(".wall"));
  for (const node of document.querySelectorAll(".wall :is([data-pupil], .invite, .bars)")) {
    if (!within(box(node), wall)) faults.push(`${node.className} ${node.id} leaves the wall`);
  }
  for (const name of document.querySelectorAll("[data-pupil] bdi")) {
    const isSmall = parseFloat(getComputedStyle(name).fontSize) < least;
    if (isSmall || !within(box(name), box(name.closest("li")))) faults.push(name.textContent);
  }
  return document.querySelector("[data-code]").checkVisibility() ? faults : [...faults, "no code"];
}"""


@pytest.mark.parametrize("tour", TOURS)
def test_nothing_overlaps_overflows_or_is_out_of_sight(new_page, server, tour):
    faults = [
        f"{state}, {screen}: {fault}"
        for state, page in TOURS[tour](new_page, server)
        for screen in fits(page)
        for fault in page.evaluate(FAULTS)
    ]
    assert not faults, "\n".join(faults)


def test_the_geometry_check_sees_a_control_that_is_covered(page):
    page.goto("/")
    assert page.evaluate(FAULTS) == []
    page.evaluate("document.querySelector('.join button').style.translate = '-80px'")
    assert "overlaps" in page.evaluate(FAULTS)[0]


@pytest.mark.parametrize("size", [5, 30, 60])
def test_the_projector_is_read_from_the_back_row(new_page, server, size):
    faults = []
    for state, page in TOURS["room"](new_page, server, size):
        for width, height in ((1024, 768), (1920, 1080)) if state.startswith("projector") else ():
            page.set_viewport_size({"width": width, "height": height})
            found = page.evaluate(WALL, 24 if size <= 30 else 16)
            faults += [f"{state}, {width}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def in_english(route):
    route.fulfill(response=route.fetch(headers=route.request.headers | {"accept-language": "en"}))


@pytest.mark.parametrize("tour", TOURS)
def test_every_page_fits_in_english_too(new_page, server, tour):
    faults = []
    for state, page in TOURS[tour](new_page, server):
        if state == "offline":
            continue  # no other page can load
        english = page.context.new_page()
        english.set_viewport_size(SCREENS["small"])
        english.route(page.url, in_english)
        english.goto(page.url)
        assert english.get_attribute("html", "lang") == "en"
        faults += [f"{state}: {fault}" for fault in english.evaluate(FAULTS)]
        english.close()
    assert not faults, "\n".join(faults)
