"""What a solver of riddles sends."""

import string
from typing import Any

from django import forms

from claveseccreta.solver.riddles import Fact
from config.core.names import plain_digits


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
