from datetime import timedelta
from io import StringIO

import pytest
from django.core import serializers
from django.core.management import call_command
from django.utils import timezone

from config.core.apps import game_models
from config.people.models import Person
from tests.config.test_admin import MODELS
from tests.rooms import begin, finish_round, lobby, totals


def anonymise(*arguments):
    call_command("anonymise", "--older-than", "30", *arguments, stdout=(output := StringIO()))
    return output.getvalue().splitlines()


def stored():
    return str([serializers.serialize("json", m.objects.all()) for m in (Person, *MODELS)])


@pytest.fixture
def host(new_visitor, ana, luis):
    """A month after a lesson, when only Luis has played again."""
    host, pupils = lobby(new_visitor, 2)
    begin(host, pupils, "dados")
    for pupil in pupils:
        pupil.act("predict", prediction=4)
    finish_round(host)
    host.act("nicknames")
    ana.dados("Zenobia", "Zoe", "Zacarías")
    ana.tres(x_name="Zenobia")
    luis.post("/perfil/", name="Luis")
    for model in (Person, *game_models()):
        model.objects.update(active_at=timezone.now() - timedelta(days=31))
    luis.clave()
    return host


@pytest.mark.both
def test_idle_peoples_names_go_from_everywhere_and_results_stay(host):
    assert anonymise("--noinput") == ["3 people anonymised"]
    assert [name for name in ("Peque", "Zenobia", "Zoe", "Luis") if name in stored()] == ["Luis"]
    assert totals(host) == {"Anónimo 1": 5, "Anónimo 2": 5}
    assert anonymise("--noinput") == ["0 people anonymised"]


def test_a_dry_run_or_a_no_changes_nothing(host, monkeypatch):
    before = stored()
    monkeypatch.setattr("builtins.input", lambda prompt: "no")
    said = ["3 people would be anonymised", "Nothing was changed."]
    assert anonymise("--dry-run") == anonymise() == said
    assert stored() == before
