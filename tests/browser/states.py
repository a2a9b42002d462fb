"""The tours of the site, and the screens on which their states are looked at."""

from importlib import import_module
from pkgutil import iter_modules

from tests.browser import tours

TOURS = {
    module.name: import_module(f"{tours.__name__}.{module.name}").tour
    for module in iter_modules(tours.__path__)
}
SCREENS = {
    "small": {"width": 320, "height": 568},
    "phone": {"width": 390, "height": 844},
    "desktop": {"width": 1280, "height": 800},
}
TIGHT = {
    "narrow": (320, 568, ""),
    "sideways": (667, 375, ""),
    "sideways-wide": (844, 390, ""),
    "large-font": (360, 640, "32px"),
}
SET_FONT = "size => { document.documentElement.style.fontSize = size; scrollTo(0, 0); }"


def looks(page):
    """Put a page in each size and theme, giving the name of each."""
    for screen, size in SCREENS.items():
        page.set_viewport_size(size)
        for theme in ("dark", "light"):
            page.emulate_media(color_scheme=theme)
            yield f"{screen}-{theme}"


def fits(page):
    """Put a page on each screen that is hard to fit, giving the name of each."""
    for name, (width, height, font) in TIGHT.items():
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SET_FONT, font)
        yield name
    page.evaluate(SET_FONT, "")
    page.set_viewport_size(SCREENS["phone"])
