from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("dados", "0009_number_stored_bets")]
    operations = [
        migrations.AddField(
            "experiment",
            "revealed_counts",
            models.JSONField(default=list, verbose_name="recuento al mostrarla"),
        ),
        migrations.AddField("trial", "visitor", models.UUIDField(db_index=True, null=True)),
    ]
