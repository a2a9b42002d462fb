import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0010_drop_scores"),
        ("tresenraya", "0010_purposes"),
    ]

    operations = [
        migrations.AddField(
            model_name="pairing",
            name="o_entry",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="classroom.entry",
                verbose_name="O",
            ),
        ),
        migrations.AddField(
            model_name="pairing",
            name="x_entry",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="classroom.entry",
                verbose_name="X",
            ),
        ),
        migrations.AddField(
            model_name="tresattempt",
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
