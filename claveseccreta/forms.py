"""What a player of Clave Secreta sends."""

from typing import Any, Self

from django import forms
from django.utils.translation import gettext_lazy as _

from claveseccreta import rules
from claveseccreta.models import MODES, Board
from claveseccreta.rules import Mode
from config.core.fields import NameField, NumberField, OptionField
from config.core.names import plain_digits

DIGITS = rules.ALLOWED_DIGITS[Mode.COLORS]


class OptionsForm(forms.Form):
    """A new game's or room's options. Each has a default."""

    mode = OptionField(
        label=_("Modo"),
        choices=MODES,
        initial=Mode.COLORS.value,
        help_text=_("En picas y fijas sabes cuántas cifras aciertas, pero no cuáles."),
    )
    digits = NumberField(
        DIGITS,
        label=_("Cifras"),
        required=False,
        initial=rules.DEFAULT_DIGITS,
        widget=forms.Select(choices=[(n, n) for n in DIGITS]),
    )
    attempts = NumberField(
        rules.ALLOWED_ATTEMPTS,
        label=_("Intentos"),
        help_text=_("Lo habitual son 6, o 10 en picas y fijas."),
        required=False,
        widget=forms.Select(
            choices=[
                ("", _("Los habituales")),
                *((n, n) for n in rules.ALLOWED_ATTEMPTS),
            ]
        ),
    )
    strict = forms.BooleanField(
        label=_("Estricto"),
        help_text=_("Cada intento debe respetar todas las pistas. Sí puede empezar por cero."),
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        usual = rules.DEFAULT_ATTEMPTS[self.initial.get("mode", Mode.COLORS)]
        if self.initial.get("attempts") == usual:
            self.initial = {**self.initial, "attempts": ""}  # so that it follows a change of mode

    @classmethod
    def like(cls, board: Board | None) -> Self:
        """The form, filled in with a board's options."""
        return cls(initial=board.puzzle.options if board else {})

    def clean(self) -> dict[str, Any]:
        """Fill in the mode's defaults, and keep to its limits."""
        data = self.cleaned_data
        if not self.errors:
            allowed = rules.ALLOWED_DIGITS[data["mode"]]
            data["digits"] = data["digits"] or rules.DEFAULT_DIGITS
            data["attempts"] = data["attempts"] or rules.DEFAULT_ATTEMPTS[data["mode"]]
            if data["digits"] not in allowed:
                ends = {"low": allowed[0], "high": allowed[-1]}
                self.add_error("digits", _("Este modo admite de %(low)d a %(high)d cifras.") % ends)
        return data


class RaceForm(OptionsForm):
    """A round's options in a room."""

    field_order = ["keys"]

    keys = OptionField(
        label=_("Claves"),
        choices=[("own", _("Una para cada cual")), ("same", _("La misma para todos"))],
        initial="own",
        help_text=_("Con una para cada cual, soplar la clave no sirve de nada."),
    )


class GuessForm(forms.Form):
    """A guess, which the rules judge once its digits are plain."""

    guess = forms.Field(required=False)

    def clean_guess(self) -> str:
        """The guess without spaces, in the digits 0 to 9."""
        return plain_digits(self.cleaned_data["guess"] or "")


class JoinForm(forms.Form):
    """The name by which a player goes in a room."""

    nickname = NameField()
