"""Safari's engine sizes grids and drawings differently from Chromium."""

import os
import shutil
import subprocess

import pytest

# The warning is Selenium's, about its own call.
pytestmark = [pytest.mark.once, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]


@pytest.fixture(scope="module")
def display():
    """A virtual screen, since WebKitGTK has no headless mode."""
    if not (shutil.which("Xvfb") and shutil.which("WebKitWebDriver")):
        pytest.skip("needs Debian's webkit2gtk-driver and xvfb")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture(scope="module")
def webkit(display):
    selenium = pytest.importorskip("selenium.webdriver")
    service = selenium.WebKitGTKService(
        shutil.which("WebKitWebDriver"), env=os.environ | {"DISPLAY": display}
    )
    with selenium.WebKitGTK(service=service) as driver:
        driver.implicitly_wait(15)
        driver.set_window_size(450, 800)
        yield driver


def find(webkit, selector):
    return webkit.find_element("css selector", selector)


def test_a_drawing_stays_beside_the_name_of_its_game(webkit, server):
    webkit.get(server.url)
    drawing, name = find(webkit, ".card > svg").rect, find(webkit, ".card h2").rect
    assert drawing["x"] + drawing["width"] <= name["x"]


def test_a_dialog_does_not_stretch_its_rows(webkit, server):
    webkit.get(f"{server.url}/clave-secreta/")
    find(webkit, "[popovertarget=rules]").click()
    assert 40 < find(webkit, "#rules:modal > button").rect["height"] < 50
