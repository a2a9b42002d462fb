from django.db import migrations, models


def fill(apps, schema_editor):
    """Tell the stored attempts that move no rung from those that do."""
    attempts = apps.get_model("tresenraya.TresAttempt").objects.using(
        schema_editor.connection.alias
    )
    attempts.exclude(problem__day=None).update(purpose="daily")
    attempts.exclude(problem__round=None).update(purpose="race")


class Migration(migrations.Migration):
    dependencies = [
        ("tresenraya", "0009_problems_in_rounds"),
    ]

    operations = [
        migrations.AddField(
            model_name="tresattempt",
            name="mistake",
            field=models.CharField(blank=True, max_length=40, verbose_name="primer fallo"),
        ),
        migrations.AddField(
            model_name="tresattempt",
            name="purpose",
            field=models.CharField(
                choices=[
                    ("ladder", "escalera"),
                    ("team", "en equipo"),
                    ("daily", "del día"),
                    ("sent", "de otra persona"),
                    ("race", "por puntos"),
                ],
                default="ladder",
                max_length=6,
                verbose_name="motivo",
            ),
        ),
        migrations.RunPython(fill, migrations.RunPython.noop),
    ]
