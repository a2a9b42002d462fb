"""A pupil who is elsewhere on the site is called to the next round, whatever fails on the way."""

import pytest

from tests.rooms import begin


@pytest.mark.parametrize("source", ["stream", "hx-get"])
def test_a_gateway_error_does_not_keep_a_pupil_out_of_the_round(page, server, expect, source):
    host = server.visitor()
    host.post("/sala/")
    page.goto(host.path)
    page.fill("[name=nickname]", "Ana")
    page.keyboard.press("Enter")
    expect(page.locator("body")).to_contain_text("Juegas como")
    page.goto("/perfil/")
    address = page.get_attribute("#lesson", "data-stream" if source == "stream" else source)
    failed = []
    page.route(server.url + address, lambda r: failed.append(r.fulfill(status=502)), times=1)
    page.reload()
    begin(host, [], "claveseccreta")
    page.wait_for_url("**/clave-secreta/*/")
    assert failed
