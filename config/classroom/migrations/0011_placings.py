from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0010_drop_scores"),
    ]

    operations = [
        migrations.AddField(
            model_name="pupil",
            name="placings",
            field=models.JSONField(default=dict, verbose_name="peldaños puestos"),
        ),
    ]
