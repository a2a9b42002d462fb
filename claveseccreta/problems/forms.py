"""What a solver of riddles sends."""

import string
from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from claveseccreta.solver.riddles import Fact
from config.core.fields import OptionField
from config.core.names import plain_digits

LEVELS = {
    1: _("Tres cifras, fila a fila"),
    2: _("Tres cifras, comparando filas"),
    3: _("Cuatro cifras, comparando filas"),
    4: _("Cuatro cifras, con suposiciones"),
    5: _("Cinco cifras, con suposiciones"),
}


class LevelForm(forms.Form):
    """How hard a riddle is."""

    level = OptionField(
        label=_("Nivel"),
        choices=[(n, format_lazy("{} · {}", n, label)) for n, label in LEVELS.items()],
        initial=1,
    )

    def clean_level(self) -> int:
        """The level's number."""
        return int(self.cleaned_data["level"])


class NotesForm(forms.Form):
    """The digits that a player has crossed out and circled, which the page's script sends."""

    crossed = forms.Field(required=False)
    circled = forms.Field(required=False)

    def clean(self) -> dict[str, Any]:
        """The notes as facts. Whatever is no digit is no note."""
        notes = [
            Fact(digit, holds=holds)
            for name, holds in (("crossed", False), ("circled", True))
            for digit in set(plain_digits(self.cleaned_data[name] or "")) & set(string.digits)
        ]
        return {"notes": notes}
