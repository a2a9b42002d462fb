import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0009_fill_lessons"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="classroom",
            name="classroom_classroom_ends_with_an_outcome",
        ),
        migrations.RemoveField(
            model_name="classroom",
            name="ended_at",
        ),
        migrations.RemoveField(
            model_name="classroom",
            name="outcome",
        ),
        migrations.RemoveField(
            model_name="pupil",
            name="former_visitor",
        ),
        migrations.RemoveField(
            model_name="pupil",
            name="has_left",
        ),
        migrations.RemoveField(
            model_name="pupil",
            name="missed_round",
        ),
        migrations.RemoveField(
            model_name="pupil",
            name="plays_with",
        ),
        migrations.RemoveField(
            model_name="pupil",
            name="present_on",
        ),
        migrations.RemoveField(
            model_name="pupil",
            name="seen_round",
        ),
        migrations.RemoveField(
            model_name="round",
            name="present",
        ),
        migrations.RemoveField(
            model_name="round",
            name="teams",
        ),
        migrations.AlterField(
            model_name="round",
            name="lesson",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rounds",
                to="classroom.lesson",
                verbose_name="clase",
            ),
        ),
        migrations.DeleteModel(
            name="Score",
        ),
    ]
