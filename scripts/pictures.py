"""Remake the README's picture and the icons: `python -m scripts.pictures`."""

from base64 import b64encode
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tests.browser.chromium import chromium
from tests.browser.playing import press
from tests.browser.states import TOURS
from tests.servers import ROOT, Server

ICONS = ROOT / "config/site/static/recreo"
PHONE, WALL = {"width": 360, "height": 700}, {"width": 1024, "height": 700}
# The tour, its state, the theme and the size of each screen in the README.
SHOTS = (
    (partial(TOURS["room"], size=24), "projector-experiment", "light", WALL),
    (TOURS["clave"], "won", "light", PHONE),
    (TOURS["tres"], "won", "dark", PHONE),
    (TOURS["match"], "scored", "light", PHONE),
)
STYLE = """<style>body { display: flex; gap: 10px; width: max-content; margin: 0; padding: 8px }
img { border: 5px solid #1f2a44; border-radius: 24px }</style>"""


def shot(browser: Any, server: Server, tour: Any, state: str, theme: str, size: Any) -> str:
    """One state of the site, as an image tag."""
    options = {"base_url": server.url, "locale": "es-ES", "color_scheme": theme, "viewport": size}
    page = next(
        page for name, page in tour(lambda: browser.new_page(**options), server) if name == state
    )
    if size is WALL:
        press(page, "Más")
        page.get_by_role("link", name="Alumnos").click()
        press(page, "Apodos al azar")
        page.wait_for_selector("[data-pupil^=María]", state="detached")
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    image = b64encode(page.screenshot(animations="disabled")).decode()
    return f'<img src="data:image/png;base64,{image}">'


def main() -> None:
    """Write docs/recreo.png and the icons."""
    with (
        TemporaryDirectory() as scratch,
        Server(Path(scratch) / "data") as server,
        chromium() as browser,
    ):
        page = browser.new_page()
        page.set_content(STYLE + "".join(shot(browser, server, *chosen) for chosen in SHOTS))
        page.locator("body").screenshot(path=ROOT / "docs/recreo.png", omit_background=True)
        for size in (192, 512):
            page.set_viewport_size({"width": size, "height": size})
            page.goto((ICONS / "icon.svg").as_uri())
            # Phones round an icon's corners themselves.
            page.evaluate("document.querySelector('rect').removeAttribute('rx')")
            page.screenshot(path=ICONS / f"icon-{size}.png")


if __name__ == "__main__":
    main()
