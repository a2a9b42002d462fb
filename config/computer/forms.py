"""What the owner types."""

from typing import Any

from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.forms import UsernameField
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.utils.translation import gettext_lazy as _


class AdminForm(forms.Form):
    """An account for the admin. A name that exists gets the new password, for one forgotten."""

    username = UsernameField(
        label=_("Usuario"), max_length=150, validators=[User.username_validator]
    )
    password = forms.CharField(
        label=_("Contraseña"),
        strip=False,
        validators=[password_validation.validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    def save(self) -> User:
        """Make the account, or renew it."""
        rights: dict[str, Any] = {"is_active": True, "is_staff": True, "is_superuser": True}
        password = make_password(self.cleaned_data["password"])
        return User.objects.update_or_create(
            rights | {"password": password}, username=self.cleaned_data["username"]
        )[0]
