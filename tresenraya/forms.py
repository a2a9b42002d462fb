"""What a player of Tres en raya sends."""

from typing import Any, Self

from django import forms
from django.utils.translation import gettext_lazy as _

from config.core.fields import NameField, NumberField, OptionField
from config.core.names import name_key
from tresenraya import rules
from tresenraya.machine import Level
from tresenraya.models import MARKS, Match, Opponent

LINES = range(rules.SHORTEST_LINE, max(rules.SIZES) + 1)


class BoardForm(forms.Form):
    """A board's size, and the line to make on it."""

    size = OptionField(
        label=_("Tablero"), choices=[(size, f"{size}×{size}") for size in rules.SIZES], initial=3
    )
    line = NumberField(
        LINES,
        label=_("Fichas en raya para ganar"),
        help_text=_("Lo habitual son 3 en el tablero pequeño y 4 en los demás."),
        required=False,
        widget=forms.Select(
            choices=[
                ("", _("Las habituales")),
                *((n, n) for n in LINES),
            ]
        ),
    )

    def clean(self) -> dict[str, Any]:
        """Fit the line to the board."""
        data = self.cleaned_data
        if not self.errors:
            size = data["size"] = int(data["size"])
            data["line"] = data["line"] or rules.default_line(size)
            if data["line"] > size:
                self.add_error("line", _("En este tablero caben %(size)d como mucho.") % data)
        return data


class OptionsForm(BoardForm):
    """A new game's options. Each has a default."""

    field_order = ["opponent"]

    opponent = OptionField(label=_("Rival"), choices=Opponent.choices, initial=Opponent.LOCAL)
    side = OptionField(label=_("Tu ficha (empieza X)"), choices=MARKS, initial="X")
    x_name = NameField(label=_("Nombre de X"), required=False)
    o_name = NameField(label=_("Nombre de O"), required=False)

    @classmethod
    def like(cls, match: Match | None) -> Self:
        """The form, filled in with a game's options."""
        if not match:
            return cls()
        line = "" if match.line == rules.default_line(match.size) else match.line
        return cls(
            initial={
                "opponent": match.opponent,
                "size": match.size,
                "line": line,
                "side": match.side,
                "x_name": match.x_name,
                "o_name": match.o_name,
            }
        )

    def clean(self) -> dict[str, Any]:
        """Refuse two names that could be taken for one. They count only where they are on show."""
        if self.cleaned_data.get("opponent") != Opponent.LOCAL:
            for field in ("x_name", "o_name"):
                self.errors.pop(field, None)
                self.cleaned_data[field] = ""
        data = super().clean()
        if data.get("x_name") and name_key(data["x_name"]) == name_key(data.get("o_name", "")):
            self.add_error("o_name", _("Ese nombre está repetido. Elige otro."))
        return data


class TournamentForm(BoardForm):
    """A round's options in a room."""

    level = OptionField(
        label=_("Quien quede sin pareja juega con"),
        choices=[(level, Opponent(level).label) for level in Level],
        initial=Opponent.MEDIUM.value,
    )


class MoveForm(forms.Form):
    """The cell that was tapped."""

    cell = NumberField(range(max(rules.SIZES) ** 2))
