"""What a browser with an empty cache downloads."""

from collections import Counter

from tests.browser.playing import press


def first_visit(browser, server, game):
    """The bytes from each address, headers included, from the home page to a game's board."""
    with browser.new_context(locale="es-ES") as context:
        page, urls, sizes = context.new_page(), {}, Counter()
        network = context.new_cdp_session(page)
        network.send("Network.enable")
        network.on(
            "Network.requestWillBeSent",
            lambda e: urls.update({e["requestId"]: e["request"]["url"]}),
        )
        network.on(
            "Network.loadingFinished",
            lambda e: sizes.update({urls[e["requestId"]]: e["encodedDataLength"]}),
        )
        page.goto(server.url, wait_until="networkidle")
        press(page.locator(".card", has_text=game), "Jugar")
        page.wait_for_selector("#game")
        page.wait_for_load_state("networkidle")
        return dict.fromkeys(urls.values(), 0) | sizes
