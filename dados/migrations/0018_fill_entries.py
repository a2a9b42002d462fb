"""A game of a round belongs to an entry, which says whose it is."""

from django.db import migrations

from config.classroom.migrations._entries import Entries


def fill(apps, schema_editor):
    entries = Entries(apps, schema_editor)
    for trial in entries.rows("dados.Trial").select_related("experiment__round"):
        has_begun = bool(trial.prediction or sum(trial.counts))
        trial.entry = entries.of(
            trial.experiment.round,
            trial.pupil_id,
            trial.visitor,
            f"/dados/experimento/{trial.pk}/",
            note=str(sum(trial.counts)) if has_begun else "?",
            has_begun=has_begun,
            is_over=bool(trial.outcome),
        )
        trial.save(update_fields=["entry"])


class Migration(migrations.Migration):
    dependencies = [("dados", "0017_entries")]

    operations = [migrations.RunPython(fill)]
