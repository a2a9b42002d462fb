"""Remake the README's picture and the icons: `python -m scripts.pictures`."""

from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tests.browser.chromium import chromium
from tests.browser.states import SCREENS, TOURS
from tests.servers import ROOT, Server

ICONS = ROOT / "config/static/recreo"
# The tour, its state and the theme of each phone in the README.
SHOTS = (
    ("site", "home", "light"),
    ("clave", "won", "light"),
    ("tres", "won", "dark"),
    ("dados", "ready", "light"),
)
STYLE = """<style>body { display: flex; gap: 16px; width: max-content; margin: 0; padding: 8px }
img { border: 5px solid #1f2a44; border-radius: 28px }</style>"""


def shot(browser: Any, server: Server, tour: str, state: str, theme: str) -> str:
    """One state of the site on a phone, as an image tag."""
    options = {"base_url": server.url, "locale": "es-ES", "color_scheme": theme}
    states = TOURS[tour](lambda: browser.new_page(viewport=SCREENS["phone"], **options), server)
    page = next(page for name, page in states if name == state)
    page.evaluate("document.activeElement.blur()")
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
