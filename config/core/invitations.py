"""The three forms of an invitation: a link, its QR code, and a short code to type."""

import os
import secrets
from datetime import timedelta
from io import BytesIO
from typing import Any

import segno
from django.conf import settings
from django.db import models
from django.http import HttpRequest
from django.utils import timezone
from django.utils.encoding import iri_to_uri
from django.utils.translation import gettext_lazy as _

from config.core.apps import game_models
from config.core.fields import squeeze
from config.core.models import Versioned

# No look-alikes (0 O, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), and no vowels with which to spell words.
ALPHABET = "CDFHJKMNPRTWXY3479"
CODE_LENGTH = 6
# A code as an address. With its hyphen it can be no page's name, so a mistyped one is told why.
TYPED_CODE = rf"[A-Za-z0-9]{{3}}-[A-Za-z0-9]{{3}}|[{ALPHABET}{ALPHABET.lower()}]{{{CODE_LENGTH}}}"
CODE_LIFETIME = timedelta(hours=3)
LONGEST_PATH = 100
# `serve --lan` and `open` tell the site the machine's address through this variable.
LAN_URL = "RECREO_LAN_URL"


class Invitable(Versioned):
    """A game or a room that others can find by a short code."""

    code = models.CharField(_("código"), max_length=CODE_LENGTH, null=True, unique=True, blank=True)
    code_expires_at = models.DateTimeField(_("caducidad del código"), null=True)

    class Meta:
        abstract = True

    @property
    def shown_code(self) -> str:
        """The code in two halves, or "" once it has expired."""
        if self.code and self.code_expires_at and self.code_expires_at > timezone.now():
            return f"{self.code[:3]}-{self.code[3:]}"
        return ""


def invitable_models() -> list[type[Invitable]]:
    """The models that a code can lead to."""
    return [model for model in game_models() if issubclass(model, Invitable)]


def new_code() -> dict[str, Any]:
    """The fields that give a game a code which no other stored game has."""
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))
        if not any(model.objects.filter(code=code).exists() for model in invitable_models()):
            return {"code": code, "code_expires_at": timezone.now() + CODE_LIFETIME}


def with_code(typed: str) -> Invitable | None:
    """The game with this code, however it was spaced, hyphenated or cased."""
    code = squeeze(typed)
    for model in invitable_models():
        if game := model.objects.filter(code=code, code_expires_at__gt=timezone.now()).first():
            return game
    return None


def lan_url() -> str:
    """Where other devices reach this machine now, or "" if they cannot."""
    return os.environ.get(LAN_URL, "")


def address(request: HttpRequest, path: str) -> str:
    """Where other people reach a path, even when the host is browsing on localhost."""
    origin = settings.PUBLIC_URL
    if not origin and request.get_host().startswith(("localhost", "127.", "[::1]")):
        origin = lan_url()
    return (origin or f"{request.scheme}://{request.get_host()}") + iri_to_uri(path)


def qr_svg(url: str) -> bytes:
    """A QR code, dark on light in every theme, because not every camera reads the reverse."""
    image = BytesIO()
    segno.make_qr(url).save(image, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return image.getvalue()
