"""WebKit and Firefox, as Debian builds them, behind the few verbs that a player needs."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from tests.servers import eventually, free_port

SIZE = {"width": 450, "height": 800}
FIND = """
const [selector, text] = arguments;
const isReady = document.readyState === "complete" && !document.querySelector("#shield");
return isReady && [...document.querySelectorAll(selector)].find(
  (node) => node.getClientRects().length && node.textContent.includes(text)
);"""


class Window:
    """Selenium and Marionette both speak WebDriver, and differ only in two calls."""

    def __init__(self, go, run, failure):
        self.go, self.run, self._failure = go, run, failure

    def find(self, selector, text=""):
        """Wait for an element to be on show, and give it."""

        def look():
            try:
                return self.run(FIND, selector, text)
            except self._failure:  # one page is giving way to the next
                return None

        try:
            return eventually(look)
        except AssertionError:
            words = self.run("return document.body.innerText")
            raise AssertionError(f"No {selector} {text!r} in: {words}") from None

    def tap(self, selector, text=""):
        self.find(selector, text).click()

    def press(self, label):
        self.tap("button, a", label)

    def type(self, selector, text):
        self.find(selector).send_keys(text)

    def value(self, expression):
        return self.run(f"return {expression}")


@contextmanager
def webkit(folder):
    """Safari's engine, on a virtual screen, since WebKitGTK has no headless mode."""
    selenium = pytest.importorskip("selenium.webdriver")
    from selenium.common import WebDriverException

    if not (shutil.which("Xvfb") and shutil.which("WebKitWebDriver")):
        pytest.skip("needs Debian's webkit2gtk-driver and xvfb")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(folder)}
            service = selenium.WebKitGTKService(
                shutil.which("WebKitWebDriver"), env=os.environ | display
            )
            with selenium.WebKitGTK(service=service) as driver:
                driver.set_window_size(**SIZE)
                yield Window(driver.get, driver.execute_script, WebDriverException)
        finally:
            screen.terminate()


@contextmanager
def firefox(folder):
    """Firefox, through Mozilla's own client: Debian has no geckodriver."""
    marionette = pytest.importorskip("marionette_driver.marionette")
    from marionette_driver.errors import MarionetteException

    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("needs Debian's firefox-esr")
    client = marionette.Marionette(
        bin=program, port=free_port(), headless=True, gecko_log=str(folder / "firefox.log")
    )

    def run(script, *arguments):
        return client.execute_script(script, arguments, sandbox=None)

    try:
        client.start_session()
        client.set_window_rect(**SIZE)
        yield Window(client.navigate, run, MarionetteException)
    finally:
        client.cleanup()
