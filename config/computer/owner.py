"""Whoever can read the data folder owns the site, and hands that to a browser with a link.

A request's address proves nothing: a proxy, or a pupil at this computer, also comes from loopback.
"""

import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.http import HttpResponse
from django.urls import reverse
from django.utils.crypto import constant_time_compare

from config import environment
from config.core.visitors import LIFETIME

LINK_SECONDS = 5 * 60
# Not the site's secret key, which a restore replaces and every copy holds.
_KEY_FILE = "owner_key"


def new_link() -> str:
    """The path of a link that is good once, and for a few minutes."""
    if not _key():
        environment.keep_key(settings.DATA_DIR / _KEY_FILE, secrets.token_hex(32))
    path = _link_file(token := secrets.token_urlsafe(24))
    path.parent.mkdir(exist_ok=True)
    for other in path.parent.iterdir():
        if not _is_fresh(other):
            other.unlink(missing_ok=True)
    path.touch()
    return reverse("computer:enter", args=[token])


def use_link(token: str) -> bool:
    """Spend a link, and say whether it was good. Of two who try at once, one removes its file."""
    with suppress(OSError):
        if _is_fresh(path := _link_file(token)):
            path.unlink()
            return True
    return False


def admit(response: HttpResponse) -> None:
    """Make the browser that gets this reply an owner."""
    key = _key()
    response.set_cookie(
        _cookie_name(key),
        key,
        max_age=LIFETIME,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def is_owner(cookies: Mapping[str, str]) -> bool:
    """Whether these are the cookies of a browser that came by a link."""
    if not any(name.startswith("owner_") for name in cookies) or not (key := _key()):
        return False
    return constant_time_compare(cookies.get(_cookie_name(key), ""), key)


def _key() -> str:
    """What an owner's cookie holds, or "" if there is none. A power cut can leave only zeros."""
    try:
        key: str = (settings.DATA_DIR / _KEY_FILE).read_text(errors="replace").strip()
    except FileNotFoundError:
        return ""
    return key if key.isalnum() else ""


def _cookie_name(key: str) -> str:
    """A host's ports share cookies, so each data folder has a name of its own."""
    return f"owner_{sha256(key.encode()).hexdigest()[:8]}"


def _link_file(token: str) -> Path:
    """The empty file that stands for a link, from whose name the link cannot be found."""
    folder: Path = settings.DATA_DIR / "links"
    return folder / sha256(token.encode()).hexdigest()


def _is_fresh(path: Path) -> bool:
    """Whether a link is unspent and recent, whichever way the clock has been set since."""
    try:
        return abs(time.time() - path.stat().st_mtime) < LINK_SECONDS
    except FileNotFoundError:
        return False
