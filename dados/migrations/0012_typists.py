from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("dados", "0011_fill_trials")]
    operations = [
        migrations.AddField("player", "typist_visitor", models.UUIDField(null=True, db_index=True)),
        migrations.AddField(
            "player",
            "freed_seated_at",
            models.DateTimeField("llegada de quien lo dejó", null=True),
        ),
    ]
