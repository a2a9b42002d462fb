"""What a player says about themselves."""

from django import forms
from django.utils.translation import gettext_lazy as _

from config.core.fields import NameField


class NameForm(forms.Form):
    """The name that others see. Nobody has to give one."""

    name = NameField(
        label=_("Tu nombre"),
        required=False,
        widget=forms.TextInput({"autocomplete": "nickname", "translate": "no"}),
    )


class NewPlayerForm(forms.Form):
    """Another player for this device, who needs a name to be told from the rest."""

    newcomer = NameField(label=_("Nombre de otro jugador"))
