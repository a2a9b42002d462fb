"""The system's Chromium, driven by Playwright."""

import os
import shutil
from contextlib import contextmanager

# A name other than localhost, so that pages get no clipboard API, as on a school's network.
PLAIN_HOST = "recreo.test"


def executable():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        rules = f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=executable(), args=[rules])
        yield browser
        browser.close()
