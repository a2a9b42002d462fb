import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0010_drop_scores"),
        ("dados", "0016_problems"),
    ]

    operations = [
        migrations.AddField(
            model_name="dadosattempt",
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
            model_name="trial",
            name="entry",
            field=models.OneToOneField(
                default=None,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="classroom.entry",
                verbose_name="participación",
            ),
        ),
        migrations.AlterField(
            model_name="trial",
            name="experiment",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="trials",
                to="dados.experiment",
                verbose_name="experimento",
            ),
        ),
    ]
