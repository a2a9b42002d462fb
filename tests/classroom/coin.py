"""A fourth game, as small as one can be: everyone gets the points that the host chose."""

from types import SimpleNamespace

from django import forms

from config.classroom.activities import Activity, Result
from config.core.apps import GameConfig


class CoinConfig(GameConfig):
    name = "tests.classroom"
    label = "coin"
    verbose_name = "Moneda"
    has_card = False
    activity_class = "tests.classroom.coin.Toss"


class PrizeForm(forms.Form):
    prize = forms.IntegerField(required=False)


class Toss(Activity):
    form_class = PrizeForm
    rule = "Gana todo el mundo."

    def admit(self, pupil):
        self.round.options.setdefault("players", []).append(pupil.pk)
        self.round.save()

    def games(self):
        game = SimpleNamespace(is_over=False, get_absolute_url=lambda: "/?moneda")
        return dict.fromkeys(self.round.options["players"], game)

    def close(self, moment):
        return dict.fromkeys(self.games(), Result(self.round.options["prize"], {}))
