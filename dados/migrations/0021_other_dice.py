from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("dados", "0020_heats")]

    operations = [
        migrations.AddField(
            model_name="experiment",
            name="faces",
            field=models.JSONField(default=list, verbose_name="caras"),
        ),
    ]
