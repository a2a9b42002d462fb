"""Choosing a plan."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from config.core.fields import NumberField
from config.course.plans import plans


class PlanForm(forms.Form):
    """A plan, and the step to begin at: by default the first."""

    plan = forms.TypedChoiceField(
        choices=lambda: [(key, key) for key in plans()],
        coerce=lambda key: plans()[key],
        error_messages=dict.fromkeys(["required", "invalid_choice"], _("Esa lección no existe.")),
    )
    step = NumberField(range(1, 100), required=False)

    def clean(self) -> dict[str, Any]:
        """Keep to the plan's steps."""
        data = self.cleaned_data
        if not self.errors:
            data["step"] = data["step"] or 1
            if data["step"] > len(data["plan"].steps):
                self.add_error("step", _("Esa lección no tiene tantos pasos."))
        return data
