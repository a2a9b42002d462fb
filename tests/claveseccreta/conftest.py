import pytest
from django.utils import timezone

from claveseccreta import rules


@pytest.fixture
def known_secret(monkeypatch):
    """Every secret is 10345, or as much of 1034567892 as it has digits."""
    monkeypatch.setattr(rules, "new_secret", lambda digits, rng: "1034567892"[:digits])
    monkeypatch.setattr(
        rules, "new_secrets", lambda count, digits, *_: ["1034567892"[:digits]] * count
    )


@pytest.fixture
def set_clock(monkeypatch):
    return lambda moment: monkeypatch.setattr(timezone, "now", lambda: moment)
