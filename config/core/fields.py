"""Form fields that read what people really type."""

import re
import unicodedata
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from config.core.names import DIRECTION_MARKS, INVISIBLE, plain_digits

LONGEST_NAME = 24


def squeeze(text: str) -> str:
    """The letters and digits of a code, in plain capitals."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", plain_digits(text)))).upper()


class NumberField(forms.Field):
    """A whole number within a range."""

    def __init__(self, allowed: range, **options: Any) -> None:
        super().__init__(**options)
        self.allowed = allowed

    def to_python(self, value: Any) -> int | None:
        """The number, or a message that says what is wrong with it."""
        text = plain_digits(value or "")
        ends = {"low": self.allowed[0], "high": self.allowed[-1]}
        if not text:
            return None
        if not re.fullmatch(r"[-+]?[0-9]+", text):
            raise ValidationError(_("Escribe un número entero, de %(low)d a %(high)d.") % ends)
        if len(text) > 20 or int(text) not in self.allowed:
            raise ValidationError(_("Tiene que estar entre %(low)d y %(high)d.") % ends)
        return int(text)


class OptionField(forms.ChoiceField):
    """One of a few words, in any case. Blank means the initial one."""

    widget = forms.RadioSelect

    def to_python(self, value: Any) -> str:
        """The choice as the site spells it."""
        choices: Any = self.choices
        spellings = {squeeze(str(choice)): str(choice) for choice, _label in choices}
        return spellings.get(squeeze(value or "") or squeeze(str(self.initial)), value) or ""


class NameField(forms.CharField):
    """A player's name, in any script. It is kept as typed, less stray spaces and bidi marks."""

    def __init__(self, *, longest: int = LONGEST_NAME, **options: Any) -> None:
        super().__init__(**options)
        self.longest = longest

    def to_python(self, value: Any) -> str:
        """The name, or a message that says what is wrong with it."""
        name = " ".join(unicodedata.normalize("NFC", DIRECTION_MARKS.sub("", value or "")).split())
        if not (name or self.required):
            return ""
        kinds = [unicodedata.category(char) for char in INVISIBLE.sub("", name)]
        if not any(kind[0] in "LNPS" or kind == "Cn" for kind in kinds):
            raise ValidationError(_("Escribe un nombre."))
        if {"Cc", "Cs"} & set(kinds):
            raise ValidationError(_("El nombre lleva caracteres de control. Escríbelo de nuevo."))
        if len(name) > self.longest:
            raise ValidationError(_("Usa como mucho %(most)d caracteres.") % {"most": self.longest})
        return name
