"""Choosing a rung."""

from typing import TYPE_CHECKING, Any, ClassVar

from django import forms
from django.utils.translation import gettext_lazy as _

from config.core.fields import OptionField

if TYPE_CHECKING:
    from config.problems.ladders import Ladder


class RungForm(forms.Form):
    """One rung of a ladder, by its number. Blank means the initial one, or else the first."""

    ladder: ClassVar["Ladder"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["rung"] = OptionField(
            label=_("Peldaño"),
            choices=[
                (rung.number, f"{rung.number} · {rung.name}") for rung in self.ladder.numbered
            ],
            initial=self.initial.get("rung", 1),
        )

    def clean(self) -> dict[str, Any]:
        """Add the rung's level, which keeps its meaning if a ladder gains rungs."""
        if self.errors:
            return {}
        number = int(self.cleaned_data["rung"])
        return {"rung": number, "level": self.ladder.rung(number).level}
