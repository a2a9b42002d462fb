import django.core.serializers.json
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0007_host_version"),
        ("claveseccreta", "0012_purposes"),
        ("dados", "0016_problems"),
        ("tresenraya", "0010_purposes"),
    ]

    operations = [
        migrations.CreateModel(
            name="Cohost",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("visitor", models.UUIDField(db_index=True)),
                ("came_by_key", models.BooleanField(verbose_name="entró con la llave")),
            ],
            options={
                "verbose_name": "codirección",
                "verbose_name_plural": "codirecciones",
            },
        ),
        migrations.CreateModel(
            name="Correction",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=8, verbose_name="tipo")),
                ("pupils", models.JSONField(default=list, verbose_name="alumnos")),
                ("round", models.PositiveIntegerField(null=True, verbose_name="ronda")),
                (
                    "changes",
                    models.JSONField(
                        default=list, encoder=django.core.serializers.json.DjangoJSONEncoder
                    ),
                ),
                (
                    "made_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="creación"
                    ),
                ),
            ],
            options={
                "verbose_name": "corrección",
                "verbose_name_plural": "correcciones",
                "ordering": ["-pk"],
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("visitor", models.UUIDField(null=True)),
                ("former_visitor", models.UUIDField(null=True)),
                ("url", models.CharField(blank=True, max_length=100, verbose_name="partida")),
                ("note", models.CharField(blank=True, max_length=12, verbose_name="nota")),
                ("has_begun", models.BooleanField(default=False, verbose_name="empezada")),
                ("is_over", models.BooleanField(default=False, verbose_name="terminada")),
                ("points", models.PositiveSmallIntegerField(null=True, verbose_name="puntos")),
                ("detail", models.JSONField(default=dict, verbose_name="detalle")),
                ("reasoning", models.JSONField(null=True, verbose_name="razonamiento")),
                ("is_cleared", models.BooleanField(default=False, verbose_name="sin efecto")),
            ],
            options={
                "verbose_name": "participación",
                "verbose_name_plural": "participaciones",
            },
        ),
        migrations.CreateModel(
            name="Lesson",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "began_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="comienzo"
                    ),
                ),
                ("ended_at", models.DateTimeField(null=True, verbose_name="fin")),
            ],
            options={
                "verbose_name": "clase",
                "verbose_name_plural": "clases",
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Presence",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_present", models.BooleanField(default=True, verbose_name="presente")),
                ("is_set_by_host", models.BooleanField(default=False, verbose_name="corregida")),
                ("visitor", models.UUIDField(db_index=True, null=True)),
                ("is_partner", models.BooleanField(default=False, verbose_name="en equipo")),
                ("has_left", models.BooleanField(default=False, verbose_name="se fue")),
                ("former_visitor", models.UUIDField(null=True)),
                (
                    "missed_round",
                    models.PositiveIntegerField(default=0, verbose_name="última ronda sin jugar"),
                ),
                (
                    "seen_round",
                    models.PositiveIntegerField(default=0, verbose_name="última ronda vista"),
                ),
            ],
            options={
                "verbose_name": "asistencia",
                "verbose_name_plural": "asistencias",
                "ordering": ["pk"],
            },
        ),
        migrations.RemoveConstraint(
            model_name="pupil",
            name="classroom_joins_once",
        ),
        migrations.RenameField(
            model_name="pupil",
            old_name="visitor",
            new_name="last_visitor",
        ),
        migrations.AddField(
            model_name="classroom",
            name="is_racing",
            field=models.BooleanField(default=False, verbose_name="ronda en marcha"),
        ),
        migrations.AddField(
            model_name="classroom",
            name="key_digest",
            field=models.CharField(blank=True, max_length=64, null=True, unique=True),
        ),
        migrations.AddField(
            model_name="classroom",
            name="paused_at",
            field=models.DateTimeField(null=True, verbose_name="en pausa desde"),
        ),
        migrations.AddField(
            model_name="classroom",
            name="seats_version",
            field=models.PositiveIntegerField(default=0, verbose_name="cambios de sitio"),
        ),
        migrations.AddField(
            model_name="classroom",
            name="title_visitor",
            field=models.UUIDField(null=True),
        ),
        migrations.AddField(
            model_name="pupil",
            name="lister_visitor",
            field=models.UUIDField(db_index=True, null=True),
        ),
        migrations.AddField(
            model_name="pupil",
            name="merged_into",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="merged",
                to="classroom.pupil",
                verbose_name="unido a",
            ),
        ),
        migrations.AddConstraint(
            model_name="pupil",
            constraint=models.UniqueConstraint(
                fields=("room", "last_visitor"), name="classroom_joins_once"
            ),
        ),
        migrations.AddField(
            model_name="cohost",
            name="room",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="cohosts",
                to="classroom.classroom",
                verbose_name="sala",
            ),
        ),
        migrations.AddField(
            model_name="correction",
            name="room",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="corrections",
                to="classroom.classroom",
                verbose_name="sala",
            ),
        ),
        migrations.AddField(
            model_name="entry",
            name="lead",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="partners",
                to="classroom.entry",
                verbose_name="equipo de",
            ),
        ),
        migrations.AddField(
            model_name="entry",
            name="round",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="entries",
                to="classroom.round",
                verbose_name="ronda",
            ),
        ),
        migrations.AddField(
            model_name="lesson",
            name="room",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="lessons",
                to="classroom.classroom",
                verbose_name="sala",
            ),
        ),
        migrations.AddField(
            model_name="correction",
            name="lesson",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="classroom.lesson",
                verbose_name="clase",
            ),
        ),
        migrations.AddField(
            model_name="classroom",
            name="lesson",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="classroom.lesson",
                verbose_name="clase",
            ),
        ),
        migrations.AddField(
            model_name="round",
            name="lesson",
            field=models.ForeignKey(
                default=None,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rounds",
                to="classroom.lesson",
                verbose_name="clase",
            ),
        ),
        migrations.AddField(
            model_name="presence",
            name="lesson",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="presences",
                to="classroom.lesson",
                verbose_name="clase",
            ),
        ),
        migrations.AddField(
            model_name="presence",
            name="pupil",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="presences",
                to="classroom.pupil",
                verbose_name="alumno",
            ),
        ),
        migrations.AddField(
            model_name="entry",
            name="presence",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="entries",
                to="classroom.presence",
                verbose_name="alumno",
            ),
        ),
        migrations.AddConstraint(
            model_name="cohost",
            constraint=models.UniqueConstraint(
                fields=("room", "visitor"), name="classroom_hosts_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="lesson",
            constraint=models.UniqueConstraint(
                condition=models.Q(("ended_at", None)),
                fields=("room",),
                name="classroom_one_lesson_on",
            ),
        ),
        migrations.AddConstraint(
            model_name="presence",
            constraint=models.UniqueConstraint(
                fields=("lesson", "pupil"), name="classroom_comes_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="presence",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_partner", False)),
                fields=("lesson", "visitor"),
                name="classroom_one_seat_a_device",
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                condition=models.Q(("points__isnull", False), ("reasoning__isnull", True)),
                fields=["round"],
                name="classroom_ungraded",
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                fields=("round", "presence"), name="classroom_one_entry_each"
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                fields=("round", "visitor"), name="classroom_one_game_a_device"
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.CheckConstraint(
                condition=models.Q(("points__lte", 10)), name="classroom_entry_points_in_range"
            ),
        ),
    ]
