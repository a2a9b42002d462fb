"""What a solver of problems sends."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from config.core.fields import OptionField
from tresenraya.machine import problems


class LevelForm(forms.Form):
    """How hard a problem is. Its two choices together make a level."""

    moves = OptionField(
        label=_("Jugadas para ganar"), choices=[(2, _("En 2")), (3, _("En 3"))], initial=2
    )
    size = OptionField(label=_("Tablero"), choices=[(3, "3×3"), (5, "5×5")], initial=3)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if level := problems.LEVELS.get(self.initial.get("level", 0)):
            self.initial = {"moves": level.turns, "size": level.size}

    def clean(self) -> dict[str, Any]:
        """Add the level."""
        data = self.cleaned_data
        if not self.errors:
            levels = {(one.size, one.turns): number for number, one in problems.LEVELS.items()}
            data["level"] = levels[int(data["size"]), int(data["moves"])]
        return data
