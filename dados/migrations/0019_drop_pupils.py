import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("dados", "0018_fill_entries"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="trial",
            name="dados_one_trial_each",
        ),
        migrations.RemoveField(
            model_name="dadosattempt",
            name="pupil",
        ),
        migrations.RemoveField(
            model_name="trial",
            name="pupil",
        ),
        migrations.AlterField(
            model_name="trial",
            name="entry",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="classroom.entry",
                verbose_name="participación",
            ),
        ),
    ]
