"""What a player of Dados sends."""

from collections.abc import Collection
from typing import Any, Self

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from config.core.fields import NameField, NumberField, OptionField
from config.core.names import name_key
from dados.models import Table
from dados.models.experiments import BATCHES, OTHER_DICE
from dados.models.races import Machine
from dados.rules import DEFAULT_TARGET, FACES, MATCH_SEATS, SEATS, TARGETS, Face
from dados.solver import COUNTERS, ORDINARY_PAIR


class PlayersForm(forms.Form):
    """Three different names."""

    player1 = NameField(label=_("Jugador 1"))
    player2 = NameField(label=_("Jugador 2"))
    player3 = NameField(label=_("Jugador 3"))

    def clean(self) -> dict[str, Any]:
        """Refuse a name that could be taken for an earlier one."""
        taken = set()
        for field, name in list(self.cleaned_data.items()):
            if not (field.startswith("player") and name):
                continue
            if name_key(name) in taken:
                self.add_error(field, _("Ese nombre está repetido. Elige otro."))
            taken.add(name_key(name))
        return self.cleaned_data


class BetsForm(forms.Form):
    """A bet for each seat that is due, and the order in which they were typed."""

    def __init__(self, data: QueryDict, due: Collection[int]) -> None:
        super().__init__(data)
        blank = {"required": _("Falta la apuesta: elige un número del 1 al 6.")}
        for seat in SEATS:
            self.fields[f"bet{seat}"] = NumberField(
                FACES, required=seat in due, error_messages=blank
            )

    def clean(self) -> dict[str, Any]:
        """Gather the bets by seat under `bets`: as `order` lists them, then top to bottom."""
        typed = [
            seat for digit in self.data.get("order", "") for seat in SEATS if digit == str(seat)
        ]
        faces: dict[int, Face | None] = {
            s: self.cleaned_data.get(f"bet{s}") for s in (*typed, *SEATS)
        }
        return {"bets": {seat: face for seat, face in faces.items() if face}}


class SeatForm(forms.Form):
    """The seat whose button was pressed."""

    seat = NumberField(MATCH_SEATS)


class RenameForm(SeatForm):
    """A seat's corrected name."""

    nickname = NameField()


def _dice_field() -> NumberField:
    """One die or two."""
    choices = [(1, _("Un dado")), (2, _("Dos dados: cuenta la suma"))]
    return NumberField(
        range(1, 3),
        label=_("Dados"),
        required=False,
        initial=1,
        widget=forms.Select(choices=choices),
    )


class _WithDefaults(forms.Form):
    """Options that are left blank take their initial values."""

    def clean(self) -> dict[str, Any]:
        """Fill in the defaults."""
        return {
            name: value or self.fields[name].initial for name, value in self.cleaned_data.items()
        }


class ExperimentForm(_WithDefaults):
    """A round's options in a room."""

    dice = OptionField(
        label=_("Dados"),
        choices=[
            (OTHER_DICE, _("Dos dados con otras caras en cada ronda")),
            ("2", _("Dos dados normales")),
            ("1", _("Un dado normal, sin puntos")),
        ],
        required=False,
        initial=OTHER_DICE,
        widget=forms.Select,
    )
    limit = NumberField(
        range(1, 1001),
        label=_("Tiradas por persona"),
        required=False,
        initial=200,
        widget=forms.Select(choices=[(n, n) for n in (20, 50, 100, 200, 500, 1000)]),
    )


class PredictionForm(forms.Form):
    """The result that a pupil expects most."""

    prediction = NumberField(range(1, 13))


class BatchForm(forms.Form):
    """How many times to roll."""

    times = OptionField(choices=[(n, n) for n in BATCHES], initial=1)


class _PartyForm(PlayersForm, _WithDefaults):
    """Two to six different names, and then any options."""

    field_order = [f"player{seat}" for seat in MATCH_SEATS]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for seat in MATCH_SEATS:
            label = _("Jugador %(number)d") % {"number": seat}
            self.fields[f"player{seat}"] = NameField(label=label, required=False)
        self.order_fields(self.field_order)

    def clean(self) -> dict[str, Any]:
        """Gather the names under `names`, leaving blank ones out."""
        PlayersForm.clean(self)
        data = _WithDefaults.clean(self)
        names = [name for field in self.field_order if (name := data.pop(field, ""))]
        if len(names) < 2 and not self.errors:
            blank = next(field for field in self.field_order if not self.cleaned_data[field])
            self.add_error(blank, _("Hacen falta al menos dos jugadores."))
        return data | {"names": names}


class MatchForm(_PartyForm):
    """A match's players, the dice, and the rounds to win."""

    dice = _dice_field()
    target = NumberField(
        TARGETS,
        label=_("Rondas para ganar"),
        required=False,
        initial=DEFAULT_TARGET,
        widget=forms.Select(choices=[(n, n) for n in TARGETS]),
    )

    @classmethod
    def like(cls, match: Table | None, name: str) -> Self:
        """The form, filled in as a match was, or else with the player's own name."""
        if not match:
            return cls(initial={"player1": name})
        names = {f"player{seat}": player.name for seat, player in match.seats.items()}
        return cls(initial={"dice": match.dice, "target": match.target, **names})


class PickForm(forms.Form):
    """The number that whoever picks next takes."""

    bet = NumberField(range(1, 13))


def _pair_field() -> OptionField:
    """Two ordinary dice, or two with other faces."""
    choices = [("ordinary", _("Normales")), ("other", _("Con otras caras"))]
    return OptionField(label=_("Dados"), choices=choices, initial="ordinary")


class MachineRaceForm(forms.Form):
    """A race against the machine."""

    opponent = OptionField(label=_("Rival"), choices=Machine.choices, initial=Machine.MEDIUM.value)
    dice = _pair_field()


class PeopleRaceForm(_PartyForm):
    """A race between people."""

    dice = _pair_field()


class HeatForm(forms.Form):
    """A race in a room."""

    dice = _pair_field()


def race_options(earlier: QuerySet[Table], name: str) -> dict[str, str]:
    """What both forms are filled in with: the options of the latest race, and the player's name."""
    if not (latest := earlier.order_by("created_at").last()):
        return {"player1": name}
    dice = "ordinary" if latest.race.dice == ORDINARY_PAIR else "other"
    if latest.level:
        return {"player1": name, "dice": dice, "opponent": latest.level}
    return {"dice": dice} | {f"player{seat}": player.name for seat, player in latest.seats.items()}


class PlacingForm(SeatForm):
    """A seat's counters, as six values of `bet`."""

    bet = forms.Field(widget=forms.MultipleHiddenInput, required=False)

    def clean_bet(self) -> list[int]:
        """The sums, if there is one for each counter."""
        sent = [text for text in self.cleaned_data["bet"] or () if text.strip()]
        if len(sent) != COUNTERS:
            words = _("Hay que colocar seis fichas, y llevas %(count)d.")
            raise forms.ValidationError(words % {"count": len(sent)})
        return list(map(NumberField(range(2, 13)).clean, sent))
