import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0002_register"),
        ("claveseccreta", "0008_problems"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="puzzle",
            name="claveseccreta_one_key_a_round",
        ),
        migrations.AlterField(
            model_name="board",
            name="member",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="boards",
                to="classroom.pupil",
                verbose_name="jugador",
            ),
        ),
        migrations.AlterField(
            model_name="puzzle",
            name="room",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="puzzles",
                to="classroom.classroom",
                verbose_name="sala",
            ),
        ),
        migrations.AddIndex(
            model_name="puzzle",
            index=models.Index(
                condition=models.Q(("room__isnull", False)),
                fields=["room", "round"],
                name="claveseccreta_by_round",
            ),
        ),
    ]
