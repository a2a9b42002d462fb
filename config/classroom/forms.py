"""What a room's host and pupils send."""

from datetime import timedelta
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from config.classroom.models.activities import activities
from config.classroom.roster.class_list import ClassList
from config.classroom.roster.names import LONGEST_FULL_NAME
from config.core.fields import NameField, NumberField, OptionField

MINUTES = (1, 2, 3, 5, 10, 15)


class RoomForm(forms.Form):
    """A room's name."""

    title = NameField(
        label=_("Nombre de la sala"), help_text=_("Opcional. Por ejemplo, 5.º B."), required=False
    )


class JoinForm(forms.Form):
    """The name by which a pupil goes. A room that generates them needs none."""

    nickname = NameField(required=False)


class RenameForm(forms.Form):
    """A corrected nickname."""

    name = NameField()


class NicknameForm(forms.Form):
    """The nickname whose seat someone asks for."""

    nickname = NameField()


class PartnerForm(forms.Form):
    """Who shares a pupil's device."""

    partner = NameField()


class FullNameForm(forms.Form):
    """A pupil's name in the host's table."""

    full_name = NameField(longest=LONGEST_FULL_NAME)


class ClassListForm(forms.Form):
    """A pasted list of pupils."""

    names = forms.Field(
        label=_("Pega tu lista de clase"),
        help_text=_(
            "Un alumno por línea. Para que la revises se verán los nombres completos: hazlo sin "
            "proyectar. Después, las pantallas solo muestran un apodo corto."
        ),
        widget=forms.Textarea(
            {"rows": 4, "translate": "no", "spellcheck": "false", "autocomplete": "off"}
        ),
        required=False,
    )

    def clean_names(self) -> ClassList:
        """The list's rows."""
        pasted = ClassList(self.cleaned_data["names"] or "")
        if not pasted.body:
            raise ValidationError(_("Escribe al menos un nombre."))
        return pasted


class RoundForm(forms.Form):
    """A round's game and time limit. The game's own form has its options."""

    activity = OptionField(initial="", required=False)
    minutes = NumberField(range(1, 121), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["activity"].choices = [(name, name) for name in activities()]  # type: ignore[attr-defined]

    def clean_minutes(self) -> timedelta | None:
        """The limit as a length of time."""
        minutes = self.cleaned_data["minutes"]
        return timedelta(minutes=minutes) if minutes else None
