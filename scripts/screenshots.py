"""Pictures of every page and state, to look at: `python -m scripts.screenshots [TOUR]...`."""

import sys
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.chromium import chromium
from tests.browser.states import SCREENS, TOURS, fits, looks
from tests.servers import ROOT, Server

FOLDER = ROOT / "screenshots"


def main() -> None:
    """Write each state at each size, light and dark, into `screenshots/`."""
    with (
        TemporaryDirectory() as scratch,
        Server(Path(scratch) / "data") as server,
        chromium() as browser,
    ):

        def new_page():
            return browser.new_page(base_url=server.url, locale="es-ES", viewport=SCREENS["phone"])

        for tour in sys.argv[1:] or TOURS:
            for number, (state, page) in enumerate(TOURS[tour](new_page, server)):
                for look in chain(looks(page), fits(page)):
                    path = FOLDER / look / f"{tour}-{number:02}-{state}.png"
                    page.screenshot(path=path, animations="disabled")
    print(f"Wrote {FOLDER}")


if __name__ == "__main__":
    main()
