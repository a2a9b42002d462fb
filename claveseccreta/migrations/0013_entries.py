import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0010_drop_scores"),
        ("claveseccreta", "0012_purposes"),
    ]

    operations = [
        migrations.AddField(
            model_name="board",
            name="entry",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="classroom.entry",
                verbose_name="participación",
            ),
        ),
        migrations.AddField(
            model_name="riddleattempt",
            name="entry",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="classroom.entry",
                verbose_name="participación",
            ),
        ),
    ]
