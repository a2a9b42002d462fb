"""A bar chart, as `_chart.html` draws it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _


class Bar(NamedTuple):
    """One bar. Lengths are hundredths of the chart's height, from its top."""

    label: str
    text: str
    top: str
    height: str
    expected: str
    line: str
    is_chosen: bool

    @property
    def peak(self) -> str:
        """Where its number stands: on the bar, or on the mark if that is higher."""
        return min(self.top, self.line, key=int)

    @property
    def reading(self) -> str:
        """All that it shows, in words."""
        parts = [f"{self.label}: {self.text}"]
        if self.expected:
            parts.append(_("lo esperado es %(count)s") % {"count": self.expected.lstrip("≈")})
        if self.is_chosen:
            parts.append(_("barra destacada"))
        return "; ".join(parts)


class Chart(NamedTuple):
    """Some bars and what they show."""

    caption: str
    bars: list[Bar]


def _about(mark: float) -> str:
    """What was expected, with a decimal where a whole number would hide it."""
    return f"≈{floatformat(mark, -1 if mark < 10 else 0)}"


def chart(
    caption: str,
    values: Mapping[Any, int],
    expected: Mapping[Any, float] | None = None,
    chosen: Any = None,
    ceiling: int = 1,
) -> Chart:
    """A bar for each value, with a mark at what was expected of it if that is given."""
    marks = expected or {}
    tallest = max(ceiling, *values.values(), *marks.values(), 1)
    heights = {label: round(100 * value / tallest) for label, value in values.items()}
    return Chart(
        caption,
        [
            Bar(
                label=str(label),
                text=str(value),
                top=str(100 - heights[label]),
                height=str(heights[label]),
                expected=_about(marks[label]) if marks else "",
                line=str(100 - round(100 * marks.get(label, 0) / tallest)),
                is_chosen=label == chosen,
            )
            for label, value in values.items()
        ],
    )
