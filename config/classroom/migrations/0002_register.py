import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0001_initial"),
        # Format 1's rooms become classrooms there.
        ("claveseccreta", "0006_rooms_are_classrooms"),
    ]

    operations = [
        migrations.AddField(
            model_name="classroom",
            name="is_archived",
            field=models.BooleanField(default=False, verbose_name="archivada"),
        ),
        migrations.AddField(
            model_name="classroom",
            name="minutes",
            field=models.PositiveSmallIntegerField(null=True, verbose_name="minutos"),
        ),
        migrations.AddField(
            model_name="pupil",
            name="missed_round",
            field=models.PositiveIntegerField(default=0, verbose_name="última ronda sin jugar"),
        ),
        migrations.AddField(
            model_name="pupil",
            name="name",
            field=models.CharField(blank=True, max_length=80, verbose_name="nombre completo"),
        ),
        migrations.AddField(
            model_name="pupil",
            name="plays_with",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="partners",
                to="classroom.pupil",
                verbose_name="juega con",
            ),
        ),
        migrations.AddField(
            model_name="pupil",
            name="present_on",
            field=models.DateField(null=True, verbose_name="último día presente"),
        ),
        migrations.AddField(
            model_name="round",
            name="present",
            field=models.JSONField(default=list, verbose_name="presentes"),
        ),
        migrations.AddField(
            model_name="round",
            name="teams",
            field=models.JSONField(default=dict, verbose_name="equipos"),
        ),
        migrations.AddField(
            model_name="score",
            name="lead",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="classroom.pupil",
                verbose_name="equipo de",
            ),
        ),
        migrations.AddField(
            model_name="score",
            name="reasoning",
            field=models.JSONField(null=True, verbose_name="razonamiento"),
        ),
        migrations.AlterField(
            model_name="pupil",
            name="visitor",
            field=models.UUIDField(db_index=True, null=True),
        ),
        migrations.CreateModel(
            name="SeatRequest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("nickname", models.CharField(blank=True, max_length=24, verbose_name="apodo")),
                ("visitor", models.UUIDField(db_index=True)),
                ("mark", models.CharField(max_length=3, verbose_name="marca")),
                ("is_denied", models.BooleanField(default=False, verbose_name="rechazada")),
                (
                    "pupil",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="classroom.pupil",
                        verbose_name="alumno",
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="requests",
                        to="classroom.classroom",
                        verbose_name="sala",
                    ),
                ),
            ],
            options={
                "verbose_name": "petición de sitio",
                "verbose_name_plural": "peticiones de sitio",
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("room", "visitor"), name="classroom_asks_once")
                ],
            },
        ),
    ]
