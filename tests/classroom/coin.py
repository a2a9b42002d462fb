"""A fourth game, as small as one can be: everyone gets the points that the host chose."""

from django import forms

from config.classroom.models import Activity, Result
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

    def deal(self, entries):
        for entry in entries:
            entry.url = "/?moneda"
        return []

    def close(self, moment):
        return {one.pk: Result(self.round.options["prize"], {}) for one in self.round.entries.all()}
