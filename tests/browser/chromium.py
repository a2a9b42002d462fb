"""The system's Chromium, driven by Playwright."""

import os
import shutil
from contextlib import contextmanager

# A name other than localhost, so that pages get no clipboard API, as on a school's network.
PLAIN_HOST = "recreo.test"


def executable():
    # The headless shell opens a page for a third of the whole browser's work.
    first = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = (first, "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        rules = f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"
        # The shell would round each letter's width, as no phone does, and emulate a GPU.
        options = [rules, "--font-render-hinting=none", "--disable-gpu"]
        # The tabs of a context share one process, where each would start its own.
        options += ["--renderer-process-limit=1", "--disable-site-isolation-trials"]
        browser = playwright.chromium.launch(executable_path=executable(), args=options)
        yield browser
        browser.close()
