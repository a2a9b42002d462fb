"""Every state fits a narrow phone, one held sideways, and one with large text."""

from pathlib import Path

import pytest

from tests.browser.states import TOURS, fits

pytestmark = pytest.mark.once

FAULTS = Path(__file__).with_name("geometry.js").read_text()


@pytest.mark.parametrize("tour", TOURS)
def test_nothing_overlaps_overflows_or_is_out_of_sight(new_page, server, tour):
    faults = [
        f"{state}, {screen}: {fault}"
        for state, page in TOURS[tour](new_page, server)
        for screen in fits(page)
        for fault in page.evaluate(FAULTS)
    ]
    assert not faults, "\n".join(faults)
